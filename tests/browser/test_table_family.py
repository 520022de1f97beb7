"""Tranca, burraco, the opening, the redraw and a match of so many hands, at the table."""

from playwright.sync_api import expect

from .positions import BURRACO, SIMPLE, TRANCA, VULNERABLE
from .table_page import TablePage

OPENING = {"rules": "tranca", "house": {"opening": 75}}


def lay_in_draft(table, *cards, button="lay"):
    melds = table.our_melds.count()
    table.select(*cards)
    table.press(table.action(button))
    expect(table.our_melds).to_have_count(melds + 1)


def test_a_locked_pile_says_why_and_red_threes_lie_beside_the_melds(sit):
    table = sit(TRANCA, fields={"rules": "tranca"})
    expect(table.pile).to_contain_text("locked pile")
    table.press(table.pile)
    expect(table.bubble).to_contain_text("A black 3 on top locks the pile")
    table.play("draw")
    assert table.cards(".is-ours .threes") == ["3H", "3D"]
    assert table.page.locator(".threes-points").all_inner_texts() == ["\N{MINUS SIGN}100", "+200"]
    assert table.cards()[-2:] == ["3S", "2D"]
    table.play("lay KS KD KC")
    assert table.cards(".is-ours [data-meld='2']") == ["KS", "KD", "KC"]


def test_an_opening_is_built_taken_back_and_played_as_one_move(sit):
    table = sit(VULNERABLE, fields=OPENING)
    standing, hand = table.page.locator(".is-ours .team-points"), table.cards()
    lay_in_draft(table, "9C", "9D", button="take")
    expect(standing).to_have_text("30 of 75")
    assert table.cards(".pile") == []
    table.press(table.stock)
    expect(table.bubble).to_have_text("Finish your opening, or take it back.")
    table.select("JS")
    table.press(table.pile)
    expect(table.bubble).to_contain_text("take it back before you discard")
    table.press(table.action("undo"))
    expect(standing).to_have_text("vulnerable: 75")
    assert (table.cards(), table.cards(".pile"), table.state) == (hand, ["9H"], "draw")

    lay_in_draft(table, "9C", "9D", button="take")
    table.page.evaluate("dispatchEvent(new Event('offline'))")
    table.wait_for("offline")
    table.wait_for("play")
    lay_in_draft(table, "4H", "5H", "6H")
    expect(standing).to_have_text("60 of 75")
    table.play("lay KS KD KC")
    assert table.moves_sent == ["take lay 9H 9D 9C / 4H 5H 6H / KS KD KC"]
    assert {"AC", "7C"} < set(table.cards())


def test_a_half_made_opening_goes_when_the_match_ends(site, browser):
    staged = site.stage(VULNERABLE, ["Ana", "Bia"], **OPENING)
    table = TablePage.open(browser, staged)
    lay_in_draft(table, "9C", "9D", button="take")
    bia = staged.guests[1].sit(staged.id)
    bia.send("resign")
    table.wait_for("match-over")
    expect(table.our_melds).to_have_count(0)
    bia.close()


def test_the_redraw_is_offered_once_for_the_card_drawn(sit):
    table = sit(SIMPLE | {"pile": []}, fields={"house": {"redraw": True}})
    offer = table.page.locator("#redraw")
    table.play("draw")
    assert table.cards("#redraw") == ["4C"]
    table.select("KD")
    expect(offer).to_be_hidden()
    table.page.keyboard.press("Escape")
    table.moving(lambda: table.page.keyboard.press("r"))
    expect(offer).to_be_hidden()
    assert (table.cards(".pile"), table.page.locator(".is-new").get_attribute("data-card")) == (
        ["4C"],
        "TD",
    )


def test_burraco_has_its_own_words_and_a_match_of_hands_ends_in_victory_points(sit):
    table = sit(BURRACO, fields={"rules": "burraco", "target": None, "length": 1})
    assert table.page.locator(".canastra span").all_inner_texts() == ["pulito", "semi", "sporco"]
    expect(table.page.locator("#target")).to_have_text("hand 1 of 1")
    expect(table.stock.locator("b")).to_have_text("1")
    table.play("draw")
    expect(table.prompt).to_contain_text("Last turn")
    table.play("discard 5H")
    expect(table.sheet.locator("#victory-points td")).to_have_text(["14", "6"])
    expect(table.sheet).to_contain_text("Burraco semipulito")
    expect(table.sheet.locator("#rematch")).to_be_visible()
    words = table.page.locator("#table, #sheet .sheet-hand").all_text_contents()
    assert not any(word in str(words).lower() for word in ("morto", "canastra", "going out"))


def test_the_way_round_the_table_is_remembered(sit):
    start = SIMPLE | {"hands": [*SIMPLE["hands"], ["AS"], ["AC"]]}
    table = sit(start, ("Ana", "Bia", "Caio", "Davi"))
    left = table.page.locator("[data-side=left] .seat-name")
    expect(left).to_have_text("Bia")
    table.choose_from_menu("Anticlockwise")
    expect(left).to_have_text("Davi")
    table.page.reload()
    expect(left).to_have_text("Davi")
