"""A club's evening, each person on a phone of their own."""

import json
import re
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.lobby.pushing import Browser
from tests.playing import play_until

from .table_page import DESKTOP, TablePage
from .test_rooms import assert_accessible
from .test_turn_alert import PHONE


@pytest.fixture
def phone(browser):
    """Opens a page on a new phone, and fails the test if any page complains."""
    phones = []

    def open_page(url, **options):
        phones.append(TablePage.new(browser, **{"touch": True} | options))
        phones[-1].page.on("dialog", lambda question: question.accept())
        phones[-1].page.goto(url)
        return phones[-1].page

    yield open_page
    assert [error for each in phones for error in each.errors] == []


def enter(phone, url, name):
    page = phone(url)
    page.get_by_label("Your name").fill(name)
    page.locator("#join button").tap()
    expect(page.locator(".now")).to_contain_text("You are in")
    return page


def over_the_wire(site, page):
    cookies = {each["name"]: each["value"] for each in page.context.cookies()}
    return site.guest(session=cookies["sessionid"])


def at_tables(pages):
    """By table, the pages that were taken there."""
    tables = {}
    for page in pages:
        page.wait_for_selector("#table:is([data-state=draw], [data-state=watching])")
        tables.setdefault(page.url, []).append(page)
    return list(tables.values())


def play_out(site, pages):
    seats = [over_the_wire(site, page).sit(page.url.split("/")[-2]) for page in pages]
    play_until(seats, done=lambda seat: seat.match["over"])
    for seat in seats:
        seat.close()


def skip_to_the_sheet(page):
    while not page.locator("#sheet").is_visible():
        page.evaluate("document.querySelector('#table.is-behind')?.click()")
        page.wait_for_timeout(50)


def test_an_evening_on_the_same_cards_with_a_latecomer_and_a_leaver(site, phone):
    ana = phone(f"{site.url}/tournaments/")
    assert_accessible(ana)
    ana.get_by_label("The tournament’s name").fill("Quinta <i>no clube</i>")
    ana.get_by_label("1 vs 1").check()
    expect(ana.get_by_label("Fixed pairs")).to_be_hidden()
    ana.get_by_label("Rounds").fill("2")
    ana.get_by_label("1 hand").check()
    ana.get_by_label("The same cards").check()
    ana.get_by_role("button", name="Open the tournament").tap()
    expect(ana.locator("#organising")).to_contain_text("3 more entrants")
    url, television = ana.url, phone(f"{ana.url}tv/", size=DESKTOP, touch=False)
    pages = {name: enter(phone, url, name) for name in ("Bia", "Caio", "Davi", "Eva")}
    expect(television.locator(".entrants li")).to_have_count(4)

    ana.locator("#start").dblclick()
    quick, slow = at_tables(pages.values())
    pages["Zé"] = enter(phone, url, "Zé")
    expect(pages["Zé"].locator(".now")).to_contain_text("from round 2")
    play_out(site, quick)
    skip_to_the_sheet(quick[0])
    expect(quick[0].locator("#deal-check")).to_have_attribute("data-finding", "sealed")
    expect(quick[0].locator("#replay-link")).to_be_hidden()
    quick[1].goto(url)
    expect(quick[1].locator(".now")).to_contain_text("Wait for the other tables")
    assert_accessible(quick[1])
    play_out(site, slow)
    expect(quick[0].locator("#deal-check")).to_have_attribute("data-finding", "verified")
    quick[1].get_by_role("link", name="Round 1").tap()
    expect(quick[1].locator(".compared .notice")).to_contain_text("that you were dealt and drew")
    assert_accessible(quick[1])

    quick[1].goto(url)
    quick[1].get_by_text("Change phone, change name or withdraw").tap()
    quick[1].get_by_role("button", name="Withdraw").tap()
    expect(quick[1].locator(".now")).to_contain_text("You have withdrawn")
    ana.get_by_role("button", name="Start round 2").tap()
    staying, last_tables = (
        [page for page in pages.values() if page != quick[1]],
        {slow[0].url, quick[0].url},
    )
    for page in staying:
        page.wait_for_url(lambda address: "/table/" in address and address not in last_tables)
    assert list(map(len, at_tables(staying))) == [2, 2]
    pages["Zé"].go_back()
    expect(pages["Zé"].locator("#to-table")).to_be_visible()

    for points in ("1.200", "−85"):
        ana.goto(url)
        ana.get_by_role("link", name="End or correct").first.tap()
        ana.locator("[name=ours]").fill(points)
        ana.locator("[name=theirs]").fill("300")
        ana.get_by_role("button", name="Save the result").tap()
        expect(ana.locator(".notes")).to_contain_text("corrected table")
    expect(ana.locator(".notes")).to_contain_text("1,200 × 300")
    expect(television.locator("#podium")).to_be_visible()
    expect(television.locator("h1")).to_have_text("Quinta <i>no clube</i>")
    assert_accessible(television)
    with pages["Zé"].expect_download() as picture:
        pages["Zé"].locator("#picture").tap()
    assert Path(picture.value.path()).read_bytes().startswith(b"\x89PNG")


def test_a_table_is_watched_from_the_tournament_unless_it_is_on_the_same_cards(site, phone):
    for same_cards in ("false", "true"):
        ana, *others = guests = [site.guest() for _ in range(4)]
        url = ana.post("/tournaments/", title="T", mode="2v2", same_cards=same_cards).location
        for number, guest in enumerate(guests):
            guest.post(f"{url}join/", name=f"P{number}")
        ana.post(f"{url}start/", round=1)
        match = json.loads(ana.get(f"{url}state.json").text)["table"].split("/")[2]
        page = phone(site.url + url)
        if same_cards == "true":
            expect(page.locator("#tables")).not_to_contain_text("Watch")
            with pytest.raises(Exception, match="4403"):
                others[0].socket(f"/ws/table/{match}/watch/").recv(10)
            continue
        for guest in guests:
            guest.sit(match).ready()
        page.get_by_role("link", name="Watch").tap()
        expect(page.locator(".stock")).to_be_visible()
        expect(page.locator(".hand .card")).to_have_count(0)
        page.locator("#first-action").tap()
        page.wait_for_url(site.url + url)


SUBSCRIBING = """Object.assign(PushManager.prototype, {
  getSubscription: async () => null,
  subscribe: async (options) => (phone.key = options.applicationServerKey, {toJSON: () => (%s)}),
});"""


def test_the_switch_subscribes_and_the_worker_shows_a_call(site, browser):
    ana = site.guest()
    url = ana.post("/tournaments/", title="T").location
    ana.post(f"{url}join/", name="Ana")
    fields = Browser().fields
    page = TablePage.new(browser, service_workers="allow").page
    page.add_init_script(
        PHONE + SUBSCRIBING % json.dumps({"endpoint": fields.pop("endpoint"), "keys": fields})
    )
    page.context.add_cookies(ana.cookies)
    page.goto(site.url + url)
    assert page.evaluate("phone.answer = 'granted', phone.asked") == 0
    for wanted in (True, False):
        with page.expect_response("**/push/*/"):
            page.get_by_label("Notify me").set_checked(wanted)
        assert ("data-subscribed" in ana.get(url).text) == wanted
    assert len(page.evaluate("phone.key")) == 87

    (worker,) = page.context.service_workers
    shown = worker.evaluate(
        """(call) => new Promise((done) => {
          registration.showNotification = async (title, options) => done([title, options]);
          const event = new PushEvent("push", {data: JSON.stringify(call)});
          dispatchEvent(Object.assign(event, {waitUntil() {}}));
        })""",
        {"title": "Your table is ready", "body": "T", "path": url},
    )
    assert (shown[0], shown[1]["data"]) == ("Your table is ready", {"address": site.url + url})


def test_a_draw_and_one_deal_take_a_rooms_people_to_their_tables(site, phone):
    host = site.guest()
    url = host.post("/rooms/", mode="1v1", name="Ana").location
    host.post(f"{url}keep/", title="Clube")
    ana = phone(site.url)
    ana.context.add_cookies(host.cookies)
    ana.goto(site.url + url)
    pages = [ana]
    for name in ("Bia", "Caio", "Davi"):
        pages.append(page := phone(site.url + url))
        page.locator("#join [name=name]").fill(name)
        page.locator("#join button").tap()
        expect(page.locator(".place.you, #leave-queue")).to_be_visible()
    expect(ana.locator("#queue")).to_contain_text("Davi")
    ana.locator("#draw-tables").tap()
    expect(ana.locator(".room-table")).to_have_count(2)
    assert_accessible(ana)
    ana.locator("#deal-all").tap()
    assert list(map(len, at_tables(pages))) == [2, 2]
    watcher = phone(site.url + url)
    names = re.findall("Ana|Bia|Caio|Davi", watcher.locator("#table-2").inner_text())
    watcher.locator("#table-2").get_by_role("link", name="Watch").tap()
    for name in names:
        expect(watcher.locator("#table")).to_contain_text(name)
    assert urlsplit(watcher.url).query == "table=2" and len(names) == 2

    # Whoever stays on the score sheet is taken on, by a new deal or by the room's tournament.
    for first, _second in at_tables(pages):
        over_the_wire(site, first).sit(first.url.split("/")[-2]).send("resign")
    for page in pages:
        expect(page.locator("#sheet")).to_be_visible()
    ended = {page.url for page in pages}
    host.post(f"{url}tables/draw/")
    host.post(f"{url}deal/?table=all")
    for page in pages:
        page.wait_for_url(lambda address: "/table/" in address and address not in ended)


def test_a_rooms_page_shows_its_tournament_and_takes_an_entrant_to_their_table(site, phone):
    ana, *others = guests = [site.guest() for _ in range(3)]
    room = ana.post("/rooms/", mode="1v1", name="Ana").location
    ana.post(f"{room}keep/", title="Clube")
    page = phone(site.url)
    page.context.add_cookies(ana.cookies)
    page.goto(site.url + room)
    url = ana.post("/tournaments/", title="Copa", mode="1v1", room=room.split("/")[2]).location
    expect(page.locator("#room-tournaments")).to_contain_text("Copa")
    for number, guest in enumerate(guests):
        guest.post(f"{url}join/", name=f"P{number}")
    ana.post(f"{url}start/", round=1)
    page.wait_for_url(site.url + json.loads(ana.get(f"{url}state.json").text)["table"])
    assert "place you" not in ana.get(room).text and "place free" in others[0].get(room).text
