"""The table under the rules that open buraco lacks, from set positions."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from .positions import CLOSED, SIMPLE, cards, run
from .table_page import TablePage

FECHADO = {"rules": "closed"}


def test_the_pile_shows_its_ways_and_a_double_tap_chooses_none(sit):
    table = sit(CLOSED, fields=FECHADO, touch=True, reduced_motion="no-preference")
    page = table.page
    expect(table.pile).to_have_accessible_name("Closed pile, 6 cards. On top: 7 of hearts")
    assert table.cards(".pile") == ["7H"]
    assert table.cards() == cards("4C 5H 6H 7S 7C 9S 9D JC QS KD")
    expect(page.locator(".is-theirs .meld.is-set")).to_have_accessible_name(
        "Set: ace of spades, ace of hearts, ace of diamonds"
    )
    expect(page.locator(".is-ours [data-goal=clean].is-done")).to_contain_text("Has a canastra.")
    expect(page.locator(".totals .game")).to_have_text("Closed")

    table.tap_through(table.pile)
    table.tap_through(table.pile)
    ways = table.question.locator(".choices button")
    expect(ways).to_have_count(3)
    assert table.moves_sent == []
    assert Axe().run(page).violations_count == 0
    table.moving(lambda: table.answer(ways.filter(has=page.locator("[data-card='7S']"))))
    assert [sorted(move.split()) for move in table.moves_sent] == [cards("7C 7H 7S lay take")]
    assert sorted(table.cards(".hand")) == sorted(cards("5H 6H 9D 9S JC QS KD 4C AC 3H TS 8C 5D"))
    expect(page.locator(".hand .is-new")).to_have_count(5)

    page.locator("[data-open=moves]").tap()
    expect(page.locator("#moves li")).to_contain_text("You took the pile (6 cards) and laid")
    expect(page.locator("#moves .is-set")).to_have_count(1)


def test_a_meld_or_a_drag_offers_the_take_and_a_hint_plays_it(sit):
    table = sit(CLOSED, fields=FECHADO)
    page, hearts = table.page, table.our_melds.first

    def offered():
        expect(table.question).to_be_visible()
        way = table.cards("#confirm .strip:first-of-type")
        page.keyboard.press("Escape")
        expect(table.question.locator(".card")).to_have_count(0)
        return way

    expect(hearts).to_have_accessible_description("The pile’s top card can go here.")
    hearts.click()
    assert offered() == ["7H"]
    table.pile.locator(".card").drag_to(hearts, steps=3)
    assert offered() == ["7H"]
    table.drag("6H", hearts)
    assert offered() == ["6H", "7H"]
    table.drag("KD", table.pile)
    expect(table.bubble).to_contain_text("Draw before you discard")
    assert table.moves_sent == []

    # These cards could be laid too, so only the hint says which is meant.
    page.evaluate(
        """async () => {
          const { table } = await import(document.querySelector("script[src*='games/table']").src);
          table.controls.turn.advise("take add 0 5H 6H 7H");
        }"""
    )
    expect(page.locator(".is-hinted")).to_have_count(4)
    table.moving(lambda: page.keyboard.press("t"))
    assert table.moves_sent == ["take add 0 5H 6H 7H"]


def test_a_take_that_dirties_a_canastra_is_asked_about_and_any_canastra_goes_out(sit):
    start = {
        "hands": [cards("KD"), cards("3C 9D")],
        "stock": cards("4C TD"),
        "pile": ["JK"],
        "melds": [[run("3", "9", "D")], []],
        "took_morto": [True, True],
    }
    table = sit(start, ("Ana", "easy"), fields=FECHADO)
    expect(table.page.locator("#hint")).to_be_visible()
    table.pile.click()
    table.answer(table.question.locator("[value=yes]"))
    expect(table.question).to_contain_text("it still lets you go out")
    table.moving(lambda: table.answer(table.question.locator("[value=yes]")))
    expect(table.action("discard")).to_have_text("Discard and go out")
    table.play("discard KD")
    expect(table.sheet.locator("tr", has_text="Dirty canastra")).to_contain_text("100")
    expect(table.sheet).to_contain_text("Go out with any canastra")


def test_a_lone_card_that_may_not_go_back_says_so(sit):
    table = sit(SIMPLE | {"pile": ["QD"]}, fields={"house": {"throw_back": False}})
    table.play("take")
    table.select("QD")
    expect(table.prompt).to_contain_text("cannot go straight back")
    table.pile.click()
    expect(table.bubble).to_contain_text("By this table's rules")


def test_a_take_is_listed_as_it_lies_and_a_morto_left_face_down_is_named(site, browser):
    start = {
        "hands": [cards("5H 7H KC"), cards("3C")],
        "stock": cards("TD 6C"),
        "pile": ["6H"],
        "mortos": [cards("3S 6D")],
        "melds": [[], [run("3", "9", "D")]],
        "took_morto": [False, True],
    }
    staged = site.stage(start, ("Ana", "Bia"), **FECHADO)
    ana, bia = (guest.sit(staged.id) for guest in staged.guests)
    assert ana.move("take lay 5H 7H 6H") is ana.move("discard KC") is None
    bia.until(lambda snapshot: snapshot["view"]["turn"] == snapshot["seat"])
    assert bia.move("draw") is bia.move("add 0 TD") is bia.move("discard 3C") is None

    table = TablePage.open(browser, staged)
    for label, points in [("Morto still face down", "−100"), ("Morto not taken", "0")]:
        expect(table.sheet.locator("tr", has_text=label).locator("td")).to_have_text([points, "0"])
    table.page.keyboard.press("Escape")
    table.page.locator("[data-open=moves]").click()
    assert table.cards("#moves li:last-child p:first-child") == cards("5H 6H 7H")


def test_a_refused_take_is_given_its_own_reason(sit):
    start = {
        "hands": [cards("7H KC"), cards("3C 9D")],
        "stock": cards("4C TD"),
        "pile": ["6H"],
        "melds": [[run("8", "T", "H")], []],
        "took_morto": [True, True],
    }
    table = sit(start, fields=FECHADO)
    table.pile.click()
    expect(table.bubble).to_contain_text("You need a canastra")
    table.pile.locator(".card").drag_to(table.our_melds.first, steps=3)
    expect(table.bubble).to_contain_text("must be in a row")
    table.select("7H")
    expect(table.prompt).to_contain_text("too few cards")
    table.our_melds.first.click()
    expect(table.bubble).to_contain_text("You need a canastra")
    table.select("KC")
    table.pile.click()
    expect(table.bubble).to_contain_text("and the top card cannot be laid together. A meld is")
