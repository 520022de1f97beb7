"""Others' moves never disturb what a person is doing."""

from playwright.sync_api import expect

from .positions import CROWDED, LAST_TURN, SIMPLE
from .table_page import TablePage
from .test_rooms import create_room, follow_link
from .test_table_in_a_room import open_talk, watch

PEOPLE = ("Ana", "Bia")


def bia_looks_on(site, browser, start, seats=PEOPLE, **options):
    """Bia's page, and a function that plays a move for whoever is to move and waits for it."""
    staged = site.stage(start, seats)
    players = [guest.sit(staged.id) for guest in staged.guests]
    bia = TablePage.open(browser, staged, 1, **options)

    def play(*moves, seat=0):
        for move in moves:
            players[seat].sync()
            assert players[seat].move(move) is None
        bia.page.wait_for_selector(f"#table[data-version='{players[seat].version}']")

    return bia, play


def test_a_question_outlasts_the_moves_and_the_score_waits_for_it(site, browser):
    bia, play = bia_looks_on(site, browser, LAST_TURN)
    for label, move in [("Leave the table", "draw"), ("Resign", "lay 5H 6H 7H")]:
        bia.page.keyboard.press("Escape")
        bia.choose_from_menu(label)
        play(move)
        assert bia.question.is_visible()
    play("discard KC")
    bia.page.evaluate(
        """async () => {
          const { table } = await import(document.querySelector("script[src*='games/table']").src);
          while (table.state.lingering) await new Promise(requestAnimationFrame);
        }"""
    )
    assert (bia.question.is_visible(), bia.sheet.is_visible()) == (True, False)
    bia.question.get_by_text("Cancel").click()
    expect(bia.sheet).to_be_visible()


def test_the_end_of_the_match_takes_the_question_of_resigning_away(site, browser):
    staged = site.stage(SIMPLE, PEOPLE)
    bia = TablePage.open(browser, staged, 1)
    bia.choose_from_menu("Resign")
    staged.guests[0].sit(staged.id).send("resign")
    expect(bia.sheet).to_be_visible()
    expect(bia.question).to_be_hidden()


def test_a_selection_a_drag_and_the_place_in_the_list_of_moves_stay(site, browser):
    bia, play = bia_looks_on(site, browser, SIMPLE, size=(640, 280))
    page = bia.page
    bia.select("JH")
    box = bia.card("JH").bounding_box()
    page.mouse.move(box["x"] + 14, box["y"] + 20)
    page.mouse.down()
    page.mouse.move(2, box["y"] + 20)
    play("draw", "lay 5H 6H 7H", "add 0 8S")
    expect(page.locator(".ghost")).to_be_visible()
    page.mouse.move(bia.card("QS").bounding_box()["x"] + 2, box["y"] + 20)
    page.mouse.up()
    assert bia.cards()[0] == "JH"
    expect(bia.card("JH")).to_have_attribute("aria-pressed", "true")

    play("discard KD")
    play("draw", "discard 3C", seat=1)
    page.locator("[data-open=moves]").click()
    first_turn = page.locator("#moves li").last
    first_turn.evaluate("(turn) => turn.scrollIntoView()")
    place = first_turn.bounding_box()["y"]
    play("draw", "discard KD")
    assert abs(first_turn.bounding_box()["y"] - place) < 2


def test_enlarged_melds_stay_open_and_scrolled(site, browser):
    theirs_first = CROWDED | {"melds": CROWDED["melds"][::-1]}
    bia, play = bia_looks_on(
        site, browser, theirs_first, (*PEOPLE, "Caio", "Davi"), size=(320, 300)
    )
    bia.page.locator(".is-ours header").click()
    melds = bia.page.locator(".is-enlarged .melds")
    scrolled = melds.evaluate("(zone) => (zone.scrollTop = 9, zone.scrollTop)")
    assert scrolled
    play("take")
    assert melds.evaluate("(zone) => zone.scrollTop") == scrolled


def test_what_is_half_done_in_a_room_outlasts_a_change_of_game_and_the_deal(site, browser):
    host = create_room(browser, site, "1 vs 1", "Ana")
    bia = follow_link(browser, host.page.url, "Bia", "#join .primary")
    page, message = bia.page, bia.page.get_by_label("Your message")
    page.wait_for_load_state()
    page.get_by_text("Link and QR code").click()
    message.fill("Boa noite a tod")
    page.get_by_label("Your name").fill("Beatr")

    host.page.get_by_text("Change the game or the rules").tap()
    host.page.get_by_label("STBL").check()
    host.page.reload()
    expect(host.page.get_by_label("STBL")).to_be_checked()
    host.page.get_by_role("button", name="Change the game").tap()
    expect(page.locator("#settings")).to_contain_text("STBL")
    expect(page.get_by_label("Your name")).to_be_focused()
    page.keyboard.type("iz")
    expect(page.get_by_label("Your name")).to_have_value("Beatriz")
    expect(page.locator(".qr")).to_be_visible()
    expect(host.page.get_by_label("STBL")).to_be_hidden()

    message.focus()
    page.keyboard.press("End")
    host.page.locator("#deal").tap()
    bia.wait_for("watching")
    page.keyboard.type("os")
    expect(message).to_have_value("Boa noite a todos")
    page.keyboard.press("Enter")
    expect(message).to_have_value("")
    page.reload()
    bia.wait_for("watching")
    assert (message.input_value(), message.is_visible(), bia.errors) == ("", False, [])


def test_a_watcher_s_message_follows_them_to_the_rematch(site, browser):
    staged = site.stage(SIMPLE, ("Ana", "easy"), room="")
    ana, watcher = staged.guests[0].sit(staged.id), watch(browser, staged)
    message = open_talk(watcher).get_by_label("Your message")
    message.fill("Que pen")
    ana.send("resign")
    ana.sync()
    with watcher.page.expect_navigation():
        staged.guests[0].post(f"/table/{staged.id}/rematch/")
    expect(message).to_be_focused()
    expect(message).to_have_value("Que pen")
