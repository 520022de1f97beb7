"""The move played is the move chosen. tests/js/offers.test.js has the cases one by one."""

from playwright.sync_api import expect

from .positions import SIMPLE, SPADES, cards, run

NINE_TO_QUEEN = run("9", "Q", "S")


def test_cards_that_fit_and_also_form_a_sequence_go_where_the_player_says(sit):
    table = sit(SPADES, touch=True, locale="pt-BR")
    buttons, keys = table.page.locator(".major"), table.page.keyboard
    table.play("draw")
    ways = [
        lambda: buttons.first.tap(),
        lambda: buttons.last.tap(),
        lambda: keys.press("e"),
        lambda: keys.press("b"),
    ]
    for play in ways:
        table.select(*NINE_TO_QUEEN)
        expect(buttons).to_have_text(["Encaixar", "Baixar"])
        table.moving(play)
        table.play("undo")
    assert table.moves_sent[1::2] == ["add 0 9S TS JS QS", "lay 9S TS JS QS"] * 2


def test_a_drop_or_a_tap_on_a_meld_adds_or_says_why_not(sit):
    table = sit(SPADES, touch=True)
    theirs = table.page.locator(".is-theirs .meld")
    table.play("draw")
    table.select("TS", "JS", "QS")
    attempts = [
        (lambda: table.drag("JS", table.our_melds.first), "must be in a row"),
        (lambda: table.drag("JS", table.page.locator(".is-theirs .melds")), "That side is theirs"),
        (table.our_melds.first.tap, "must be in a row"),
        (theirs.tap, "That side is theirs"),
        (lambda: table.page.keyboard.press("a"), "fits none of your sequences"),
    ]
    for attempt, reason in attempts:
        attempt()
        expect(table.bubble).to_contain_text(reason)
    assert table.moves_sent == ["draw", "add 0 TS JS QS", "add 0 TS JS QS"]
    expect(table.our_melds).to_have_count(1)


def test_a_card_that_fits_but_must_be_kept_is_told_so(sit):
    start = SIMPLE | {
        "hands": [["8S"], cards("3C 9D")],
        "stock": cards("KC TD 6C"),
        "melds": [[run("5", "7", "S")], []],
        "mortos": [],
        "took_morto": [True, True],
    }
    table = sit(start)
    table.play("draw")
    table.select("8S")
    table.action("add").click(force=True)
    expect(table.bubble).to_contain_text("You need a clean canastra")
