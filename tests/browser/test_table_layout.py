"""The table fits every screen, and axe finds nothing on it."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from benchmarks.page_weight import first_visit

from .positions import CANASTRAS, CLOSED, CROWDED, LAST_TURN, MID_HAND, run
from .table_page import TablePage

SIZES = [(360, 640), (390, 844), (640, 360), (844, 390), (768, 1024), (1280, 720), (1920, 1080)]
LONG_NAMES = ("Ana", "Maria da Conceição", "WWWWWWWWWWWWWWWW", "hard")

# Asks the browser what is on top at each point that a player must be able to see or touch.
FAULTS = """() => {
  const faults = [];
  const all = (selector) => [...document.querySelectorAll(selector)].filter((n) => n.offsetWidth);
  const box = (node) => node.getBoundingClientRect();
  const fault = (node, what) => faults.push(`${node.dataset.card ?? node.className}: ${what}`);
  const shows = (node, x, y) => node.contains(document.elementFromPoint(x, y));

  const page = document.documentElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) fault(page, "scrolls");
  for (const node of all("#table :is(.card, button, .seat, .goal, .mortos, #prompt)")) {
    const {left, top, right, bottom} = box(node);
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) fault(node, "clipped");
  }
  for (const card of all("#table .card:not(.is-folded)")) {
    const {left, top} = box(card);
    const suit = getComputedStyle(card, "::before");
    const right = left + parseFloat(suit.left) + parseFloat(suit.width) - 1;
    const bottom = top + parseFloat(suit.top) + parseFloat(suit.height) - 1;
    if (!shows(card, right, top + 4) || !shows(card, right, bottom)) fault(card, "index covered");
    const touchable = shows(card, left + 1, top + 27) && shows(card, left + 27, top + 27);
    if (card.closest(".hand") && !touchable) fault(card, "under 28 px");
  }
  for (const seat of all(".seat")) {
    const {x, y, width, height} = box(seat);
    if (!shows(seat, x + width / 2, y + height / 2)) fault(seat, "covered");
  }
  for (const meld of all(".meld")) {
    const [{right, bottom}, zone] = [box(meld), box(meld.parentNode)];
    if (right > zone.right + 1 || bottom > zone.bottom + 1) fault(meld, "spills");
  }
  for (const button of all("#table button:not(.card, .meld)")) {
    const {x, y, width, height} = box(button);
    if (width < 44 || height < 44) fault(button, "under 44 px");
    if (!shows(button, x + width / 2, y + height / 2)) fault(button, "covered");
    if (button.scrollWidth > width + 1) fault(button, "label spills");
  }
  return faults;
}"""

COUNT_HIDDEN = """(nodes) => nodes.filter((node) => {
  const {x, y} = node.getBoundingClientRect();
  return !node.contains(document.elementFromPoint(x + 8, y + 18));
}).length"""


@pytest.mark.parametrize(
    ("start", "large"),
    [(CROWDED, False), (CROWDED, True), (CANASTRAS, False), (MID_HAND, True)],
    ids=["crowded", "crowded-large-cards", "canastras", "mid-hand-large-cards"],
)
def test_nothing_is_clipped_covered_or_too_small(site, browser, start, large):
    staged = site.stage(start, LONG_NAMES[: len(start["hands"])], scores=[[1495, -1230]])
    table = TablePage.open(browser, staged, locale="pt-BR", preferences={"largeCards": large})
    table.play("draw")
    table.select(table.cards()[-2])
    table.page.evaluate("document.fonts.ready")
    faults = {}
    for size in SIZES:
        table.resize(size)
        faults[size] = table.page.evaluate(FAULTS)
    assert faults == {size: [] for size in SIZES}


def test_cards_grow_and_canastras_unfold_where_there_is_room(site, browser):
    table = TablePage.open(browser, site.stage(CANASTRAS, ("Ana", "Bia")))
    dirty = table.page.locator(".is-theirs .meld").first
    in_sight = dirty.locator(".card:not(.is-folded)")
    expect(in_sight).to_have_text(["3", "JK", "K"])
    expect(table.our_melds.locator(".canastra")).to_have_text(["royal1000", "A–K500", "clean200"])
    dirty.click()
    expect(table.page.locator(".close-up .card")).to_have_count(11)

    on_phone = table.card("4S").bounding_box()["width"]
    table.resize((1920, 1080))
    expect(in_sight).to_have_count(11)
    assert table.card("4S").bounding_box()["width"] > 1.5 * on_phone


def test_a_folded_canastra_shows_the_natural_card_beside_a_wild_end(site, browser):
    melds = [CANASTRAS["melds"][0], [[*run("2", "Q", "C"), "JK"], *CANASTRAS["melds"][1][1:]]]
    table = TablePage.open(browser, site.stage(CANASTRAS | {"melds": melds}, ("Ana", "Bia")))
    in_sight = table.page.locator(".is-theirs .meld:first-child .card:not(.is-folded)")
    assert sorted(in_sight.all_inner_texts()) == ["2", "JK", "Q"]


def test_small_melds_open_larger_to_be_seen_or_chosen(site, browser):
    table = TablePage.open(browser, site.stage(CROWDED, LONG_NAMES), touch=True)
    enlarged = table.page.locator(".is-enlarged .meld")
    table.play("draw")
    assert table.our_melds.first.bounding_box()["height"] < 44
    pile = table.pile.bounding_box()

    table.page.locator(".is-theirs .meld").first.tap()
    expect(enlarged).to_have_count(2)
    assert table.pile.bounding_box() == pile
    table.page.locator(".enlarged-title").get_by_role("button", name="Close").tap()
    expect(enlarged).to_have_count(0)

    # The joker fits neighbouring melds, so a finger between them could mean either.
    table.select("JK")
    expect(table.page.locator(".meld.is-lit")).to_have_count(12)
    table.our_melds.nth(1).tap(position={"x": 3, "y": 15})
    expect(enlarged).to_have_count(13)
    for meld in enlarged.all():
        assert min(meld.bounding_box()["width"], meld.bounding_box()["height"]) >= 44
    assert Axe().run(table.page).violations_count == 0
    assert table.moves_sent == ["draw"]
    table.moving(enlarged.nth(4).tap)
    expect(enlarged).to_have_count(0)

    # With one place for the card, one tap is enough.
    table.select("KS")
    expect(table.page.locator(".meld.is-lit")).to_have_count(1)
    table.moving(table.our_melds.nth(3).tap)
    assert table.moves_sent == ["draw", "add 4 JK", "add 3 KS"]
    assert table.errors == []


def test_on_the_shortest_screen_hidden_melds_are_counted_and_open_larger(site, browser):
    staged = site.stage(CROWDED, ("Ana", "hard", "hard", "hard"))
    table = TablePage.open(browser, staged, size=(640, 280), touch=True, locale="pt-BR")
    table.play("draw")
    hidden = table.our_melds.evaluate_all(COUNT_HIDDEN)
    assert hidden > 0
    sign = table.page.locator(".is-ours .magnifier")
    expect(sign).to_have_text(f"+{hidden}")
    of_melds = ("index covered", "spills", "clipped")
    assert [fault for fault in table.page.evaluate(FAULTS) if not fault.endswith(of_melds)] == []
    assert (
        table.page.locator(":is(.hand, .pile) .card, .actions > :visible").evaluate_all(
            COUNT_HIDDEN
        )
        == 0
    )
    assert table.page.locator("#sort").bounding_box()["y"] >= 44
    sign.tap()
    expect(table.page.locator(".is-enlarged .meld")).to_have_count(13)
    assert table.our_melds.evaluate_all(COUNT_HIDDEN) == 0


def test_axe_finds_nothing_on_the_table_or_in_any_dialog(site, browser):
    table = TablePage.open(browser, site.stage(LAST_TURN, ("Ana", "Bia"), scores=[[1400, 0]]))
    page, checked = table.page, set()

    def check(name):
        results = Axe().run(page)
        assert results.violations_count == 0, f"{name}: {results.generate_report()}"
        checked.add(name)
        page.keyboard.press("Escape")

    table.play("draw")
    table.select("5H")
    check("table")
    for name in ("menu", "moves", "phrases"):
        page.locator(f"[data-open={name}]").first.click()
        check(name)
    for name, label in [
        ("help", "Controls"),
        ("seat-link", "Switch device"),
        ("confirm", "Resign"),
    ]:
        table.choose_from_menu(label)
        check(name)
    table.choose_from_menu("Rules")
    expect(page.locator("#rules")).to_contain_text("canastra")
    check("rules")
    for move in ("lay 5H 6H 7H", "discard KC"):
        table.play(move)
    expect(table.sheet).to_be_visible()
    check("sheet")
    assert checked == {"table", *page.locator("dialog").evaluate_all("all => all.map(d => d.id)")}
    assert table.errors == []


def test_a_first_visit_is_light_and_asks_nothing_of_third_parties(site, browser):
    table = TablePage.open(browser, site.stage(MID_HAND, LONG_NAMES), locale="pt-BR")
    sizes = first_visit(table.page)
    assert 50_000 < sum(sizes.values()) <= 150_000
    assert [address for address in sizes if not address.startswith(site.url)] == []


# Only a name may be cut short.
CUT_SHORT = """(nodes) => nodes
  .filter((node) => node.scrollWidth > node.clientWidth)
  .map((node) => node.textContent)"""


@pytest.mark.parametrize("locale", ["pt-BR", "it-IT", "en-US"])
def test_no_words_are_cut_short_on_a_small_phone(site, browser, locale):
    table = TablePage.new(browser, locale=locale, touch=True)
    words = table.page.locator(".team-points, .team header, .seat-note, .game, .actions button")
    house = {"house": {"joker_points": 20}}
    for start, seats, fields in [
        (CANASTRAS, ("Ana", "medium"), {"rules": "closed", **house}),
        (MID_HAND, ("Ana", "hard", "medium", "easy"), {"rules": "stbl", **house}),
        (MID_HAND, ("Ana", "Bia", "easy", "easy"), {"room": "Domingo", "scores": [[1495, -1230]]}),
    ]:
        table.sit(site.stage(start, seats, **fields)).wait_for("draw")
        table.page.evaluate("document.fonts.ready")
        for size in [(640, 360), (360, 640)]:
            table.resize(size)
            assert words.evaluate_all(CUT_SHORT) == table.page.evaluate(FAULTS) == [], size


def test_a_dialog_that_scrolls_has_an_arrow_that_covers_nothing(sit):
    short = (640, 260)

    def follow_the_arrow(dialog, last):
        arrow, body = dialog.locator(".more-below"), dialog.locator(".dialog-body")
        expect(arrow).to_be_visible()
        box = body.bounding_box()
        assert arrow.bounding_box()["y"] >= box["y"] + box["height"] - 1
        while arrow.is_visible():
            table.tap_through(arrow)
            table.resize(short)
        expect(last).to_be_in_viewport()

    table = sit(CLOSED, fields={"rules": "closed"}, size=short)
    table.pile.click()
    follow_the_arrow(table.question, table.question.locator(".choices button").last)
    table.resize((360, 640))
    expect(table.question.locator(".more-below")).to_be_hidden()

    table = sit(LAST_TURN, size=short)
    for move in ("draw", "lay 5H 6H 7H", "discard KC"):
        table.play(move)
    table.page.wait_for_selector("#sheet[open]:not(.is-early)")
    follow_the_arrow(table.sheet, table.sheet.locator(".in-force"))
