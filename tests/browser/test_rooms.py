"""From a link to cards on the table, each person in a browser context of their own."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.site import wait_until
from tests.talk import RoomAtPlay

from .table_page import TablePage


def create_room(browser, site, mode, name):
    host = TablePage.new(browser, touch=True)
    host.page.goto(f"{site.url}/rooms/")
    host.page.get_by_label("Your name").fill(name)
    host.page.get_by_label(mode).check()
    charts = []

    def listen(socket):
        if "/ws/room/" in socket.url:
            socket.on("framereceived", lambda chart: charts.append(chart))

    host.page.on("websocket", listen)
    host.page.get_by_role("button", name="Create a room").tap()
    host.page.wait_for_selector("#deal")
    # The buttons show before the scripts have run and the socket has spoken.
    host.page.wait_for_load_state()
    wait_until(lambda: host.page.evaluate("true") and charts, what="the room's socket")
    return host


def follow_link(browser, link, name, button):
    friend = TablePage.new(browser)
    friend.page.goto(link)
    friend.page.get_by_label("Your name").fill(name)
    friend.page.locator(button).click()
    expect(friend.page.locator(".place.you")).to_contain_text(name)
    return friend


def assert_accessible(page):
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()


def test_two_friends_play_after_the_host_leaves_the_page_to_send_the_link(site, browser):
    host = create_room(browser, site, "1 vs 1", "Vó Zezé 🌻")
    link = host.page.url
    host.page.get_by_role("button", name="Copy link").tap()
    expect(host.page.locator("#copy")).to_have_text("Copied!")
    host.page.goto("about:blank")

    friend = follow_link(browser, link, "<b>Bia</b>", "#join .primary")
    expect(friend.page.locator("#place-0")).to_contain_text("away · host")
    expect(friend.page.locator("#handover")).to_contain_text("Waiting for Vó Zezé 🌻, the host")
    timer = friend.page.get_by_role("timer")
    expect(timer).not_to_have_text(timer.inner_text())
    host.page.goto(link)
    expect(friend.page.locator("#place-0")).to_contain_text("here · host")
    expect(host.page.locator("#place-1 bdi")).to_have_text("<b>Bia</b>")

    host.page.locator("#deal").tap()
    host.wait_for("draw")
    host.play("draw")
    host.page.reload()
    host.wait_for("play")
    assert len(host.cards()) == 12
    friend.wait_for("watching")
    assert len(friend.cards()) == 11
    assert host.errors == friend.errors == []


def test_four_people_pick_partners_while_the_host_arranges_the_room(site, browser):
    host = create_room(browser, site, "2 vs 2", "Ana")
    page, link = host.page, host.page.url
    page.on("dialog", lambda dialog: dialog.accept())
    page.locator("#computer-3 summary").tap()
    bia = follow_link(browser, link, "Bia", "#sit-2")
    expect(page.locator("#place-2")).to_contain_text("Bia")
    page.locator("#place-3").get_by_role("button", name="Hard").tap()
    expect(bia.page.locator("#place-3")).to_contain_text("Hard")
    assert_accessible(page)
    page.locator("#remove-3").tap()

    bia.page.locator("#sit-1").click()
    expect(page.locator("#place-1")).to_contain_text("Bia")
    caio = follow_link(browser, link, "Caio", "#sit-2")
    page.locator("#remove-2").tap()
    expect(caio.page.locator("main")).to_contain_text("You no longer have a seat")
    assert_accessible(caio.page)
    page.get_by_role("button", name="Let them back in").tap()
    expect(page.locator(".person")).to_have_count(0)
    caio.page.get_by_role("link", name="Try again").click()
    caio.page.locator("#sit-3").click()
    expect(page.locator("#place-3")).to_contain_text("Caio")
    davi = follow_link(browser, link, "Davi", "#join .primary")

    page.locator("#deal").tap()
    for seat, person in enumerate((host, bia, davi, caio)):
        person.wait_for("draw", "watching")
        assert (person.snapshot["seat"], len(person.cards())) == (seat, 11)


def test_leaving_the_room_leads_home_even_if_the_socket_is_quicker_than_the_answer(site, browser):
    page = create_room(browser, site, "1 vs 1", "Ana").page
    page.route(
        "**/leave/", lambda route: route.fulfill(status=route.fetch(max_redirects=0) and 204)
    )
    page.get_by_role("button", name="Leave the room").tap()
    expect(page).to_have_url(f"{site.url}/")


def test_the_host_changes_the_game_and_everyone_sees_it(site, browser):
    host = create_room(browser, site, "1 vs 1", "Ana")
    friend = follow_link(browser, host.page.url, "Bia", "#join .primary")
    expect(friend.page.locator("#change-settings")).to_be_hidden()
    host.page.get_by_text("Change the game or the rules").tap()
    host.page.get_by_label("STBL").check()
    host.page.get_by_text("Points, clock and house rules").tap()
    host.page.get_by_label("A joker is worth 20").check()
    expect(host.page.locator(".house summary b")).to_have_text("1")
    assert_accessible(host.page)
    host.page.get_by_role("button", name="Change the game").tap()
    expect(friend.page.locator("#settings")).to_contain_text("STBL buraco with house rules")
    expect(friend.page.locator("#settings")).to_contain_text("A joker is worth 20")


def test_a_member_on_a_new_phone_is_confirmed_and_takes_their_seat_back_to_the_old(site, browser):
    room = RoomAtPlay(site)
    room.ana.post(f"{room.url}keep/", title="Domingo")
    host, old, new = (TablePage.new(browser, touch=True).page for _ in range(3))
    host.context.add_cookies(room.ana.cookies)
    old.context.add_cookies(room.bia.cookies)
    host.on("dialog", lambda dialog: dialog.accept())
    for page in (host, new):
        page.goto(site.url + room.url)
    way_back = new.get_by_role("link", name="A member on a new phone?")
    expect(way_back).to_be_in_viewport()
    way_back.tap()
    new.get_by_label("Who are you?").fill("Bia")
    new.get_by_role("button", name="Ask a member to confirm").tap()
    expect(new.locator("#knocked")).to_be_in_viewport()
    host.locator(".knock").get_by_role("button", name="Yes, it is Bia").tap()
    expect(new.locator(".place.you")).to_contain_text("Bia")

    table = site.url + room.ana.post(f"{room.url}deal/").location
    expect(new).to_have_url(table)
    old.goto(site.url + room.url)
    old.get_by_role("button", name="Play on from this phone").tap()
    expect(old).to_have_url(table)
