"""A press that comes twice, or late, never plays a move that was not meant."""

from playwright.sync_api import expect

from .line import Line
from .positions import CROWDED, LAST_TURN, SIMPLE, run
from .table_page import DESKTOP, TablePage

COMPUTER = ("", "easy")


def test_a_double_tap_plays_once(sit):
    table = sit()
    table.select("KD", "9C")
    table.action("take").dblclick(delay=60)
    table.wait_for("play")
    table.play("lay 5H 6H 7H")
    assert table.moves_sent == ["take", "lay 5H 6H 7H"]


def test_quick_presses_of_undo_all_count_however_slow_the_line(site, browser):
    table = TablePage.new(browser)
    line, undo = Line(table), table.page.locator("#undo")
    table.sit(site.stage(SIMPLE, ("Ana", "Bia")))
    for move in ("draw", "lay 5H 6H 7H", "add 0 8S", "add 0 2C"):
        table.play(move)
    line.muted = True
    undo.dblclick()
    line.unmute()
    expect(table.page.locator(".hand .card")).to_have_count(6)
    table.play("add 0 8S")

    line.muted = True
    undo.click(click_count=3)
    line.unmute()
    expect(table.page.locator(".hand .card")).to_have_count(9)
    table.play("discard KD")
    assert table.moves_sent.count("undo") == 4


def test_enter_held_or_pressed_again_does_not_carry_into_the_next_turn(sit):
    table = sit(seats=COMPUTER, size=DESKTOP)
    keys = table.page.keyboard
    table.play("draw")
    for target in (table.action("discard"), table.pile):
        table.select("KD")
        target.focus()
        table.moving(lambda: keys.down("Enter"))
        table.wait_for("draw")
        keys.up("Enter")
        keys.press("Enter")
        keys.press("Escape")
        # Held down, it does nothing even on a button.
        table.action("draw").focus()
        table.moving(lambda: keys.down("Enter"))
        table.action("discard").focus()
        keys.down("Enter")
        keys.up("Enter")
        assert table.bubble.text_content() == ""
    assert table.moves_sent == ["draw", *["discard KD", "draw"] * 2]


def test_a_key_pressed_twice_does_not_answer_the_question_that_it_raises(sit):
    table = sit(size=DESKTOP)
    table.play("draw")
    table.select("2C")
    table.action("discard").focus()
    keys = table.page.context.new_cdp_session(table.page)
    enter = {"key": "Enter", "text": "\r", "windowsVirtualKeyCode": 13}
    for at in (1e9, 1e9 + 0.2):
        for kind in ("keyDown", "keyUp"):
            keys.send("Input.dispatchKeyEvent", {"type": kind, "timestamp": at, **enter})
        expect(table.page.locator("#confirm")).to_be_visible()


def double_tap(table, x, y, between):
    """Two taps a fifth of a second apart, however long `between` takes. Each counts itself as a
    first tap, as in browsers that do not count touches."""
    for at in (0, 200):
        table.page.evaluate(
            """([clientX, clientY, timeStamp]) => {
              const init = {clientX, clientY, detail: 1, bubbles: true, cancelable: true};
              for (const type of ["pointerdown", "pointerup", "click"]) {
                const event = new PointerEvent(type, {...init, pointerType: "touch"});
                Object.defineProperty(event, "timeStamp", {value: timeStamp});
                document.elementFromPoint(clientX, clientY).dispatchEvent(event);
              }
            }""",
            [x, y, at],
        )
        between()


def test_a_double_tap_does_not_answer_the_question_that_it_raises(sit):
    melds = [run("5", "7", "S"), run("J", "K", "C"), run("3", "Q", "D")]
    table = sit(SIMPLE | {"melds": [melds, []]}, touch=True)
    question, canastra = table.page.locator("#confirm"), table.our_melds.last
    table.play("draw")
    table.select("2C")
    canastra.tap()
    yes, meld = question.locator("[value=yes]").bounding_box(), canastra.bounding_box()
    table.page.keyboard.press("Escape")
    x, y = max(yes["x"], meld["x"]) + 5, max(yes["y"], meld["y"]) + 5
    assert y < min(box["y"] + box["height"] for box in (yes, meld)), "Add is not over the canastra"

    double_tap(table, x, y, between=expect(question).to_be_visible)
    assert table.moves_sent == ["draw"]


def sit_with_a_clock(site, browser, start):
    """With motion reduced, as in all tests that do not ask for it."""
    table = TablePage.new(browser)
    table.page.clock.install()
    table.sit(site.stage(start, COMPUTER)).play("draw")
    return table


def test_a_tap_to_skip_that_comes_late_does_not_take_the_pile(site, browser):
    table = sit_with_a_clock(site, browser, SIMPLE)
    table.select("KD")
    table.stop_time()
    table.moving(table.action("discard").click)
    assert table.catch_up() == "draw"
    table.tap_through(table.pile)
    table.tap_through(table.action("take"))
    table.page.clock.run_for(1000)
    assert table.moves_sent == ["draw", "discard KD"]
    table.moving(table.pile.click)
    assert table.moves_sent[-1] == "take"


def test_a_tap_to_skip_does_not_also_enlarge_the_melds_that_it_falls_on(site, browser):
    table = TablePage.new(browser, touch=True, preferences={"confirm": False})
    table.page.clock.install()
    staged = site.stage(CROWDED, ("Ana", "Bia", "Caio", "Davi"))
    bia = staged.guests[1].sit(staged.id)
    table.sit(staged).play("draw")
    table.stop_time()
    table.play("discard AS")
    bia.until(lambda now: now["view"]["turn"] == 1)
    bia.move("draw")
    table.page.wait_for_selector(".is-behind")
    table.tap_through(table.page.locator(".is-ours.is-small header"))
    expect(table.root).to_have_attribute("data-version", str(bia.version))
    assert table.page.locator(".is-enlarged").count() == 0


def test_taps_to_skip_a_hands_ending_open_the_score_sheet_and_leave_it_open(site, browser):
    table = sit_with_a_clock(site, browser, LAST_TURN)
    next_hand = table.page.locator("#next-hand")
    table.play("lay 5H 6H 7H")
    table.select("KC")
    table.stop_time()
    table.moving(table.action("discard").click)
    table.tap_through(table.action("next"))
    expect(table.sheet).to_be_visible()
    table.tap_through(next_hand)
    table.page.clock.run_for(1000)
    table.page.mouse.click(1, 1)
    expect(table.sheet).to_be_visible()
    assert "ready" not in [message["type"] for message in table.sent]
    table.moving(next_hand.click)
