"""Replaying a hand, sharing it and playing it again, as a player does."""

import json
import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from games import rules

from .positions import LAST_TURN, MID_HAND, cards
from .table_page import DESKTOP, PHONE, TablePage
from .test_table_layout import FAULTS, LONG_NAMES

START = MID_HAND | {"stock": cards("9C 7S 3D"), "mortos": [], "took_morto": [True, True]}
START["melds"] = [[*MID_HAND["melds"][0], cards("4D 5D 6D 7D 8D 9D")], MID_HAND["melds"][1][1:]]
START["hands"] = [*MID_HAND["hands"][:3], cards("8H 2D 5S JD")]
TURNS = [
    ["draw", "add 3 TD", "discard 4S"],
    ["draw", "discard 9H"],
    ["take", "discard 3S"],
    ["draw", "discard 8H"],
]

TO_THE_MORTO = {
    "hands": [cards("5H 6H 7H"), cards("3C 9D")],
    "stock": cards("KC"),
    "mortos": [cards("3S 3H"), cards("QS QH")],
}


def played(site, start, turns, names):
    staged = site.stage(start, names, target=0)
    version = 1
    for guest, moves in zip(staged.guests * 2, turns, strict=False):
        seat = guest.sit(staged.id)
        seat.until(lambda snapshot, version=version: snapshot["version"] >= version)
        assert [seat.move(move) for move in moves] == [None] * len(moves)
        version = seat.version
        seat.close()
    return staged


@pytest.fixture(scope="module")
def match(site):
    return played(site, START, TURNS, (*LONG_NAMES[:3], "Davi"))


@pytest.fixture
def watch(browser):
    tables = []

    def open_replay(staged, query="", **options):
        tables.append(table := TablePage.new(browser, **options))
        table.page.context.add_cookies(staged.guests[0].cookies)
        table.page.goto(f"{staged.url}replay/{query}")
        table.page.wait_for_selector(".is-dealt")
        return table

    yield open_replay
    assert [error for table in tables for error in table.errors] == []


def test_stepping_sliding_and_playing(match, watch):
    table = watch(match, "?hand=1&move=2", size=DESKTOP)
    page, slider = table.page, table.page.locator("#slider")
    expect(table.prompt).to_contain_text("You added")
    expect(table.our_melds.last.locator(".canastra")).to_have_text("clean200")
    expect(page.locator(".plot .landmark")).to_have_attribute("data-move", "2")

    for key, move in [
        ("ArrowRight", 3),
        ("ArrowDown", 5),
        ("ArrowLeft", 4),
        ("ArrowUp", 3),
        ("End", 9),
        ("ArrowRight", 9),
        ("ArrowUp", 7),
        ("Home", 0),
        ("ArrowUp", 0),
    ]:
        page.keyboard.press(key)
        assert slider.input_value() == str(move), key
    assert sorted(table.cards()) == sorted(START["hands"][0])

    page.get_by_label("Next turn").click()
    page.get_by_label("Next move").click()
    assert "7S" not in table.cards("#prompt")
    assert table.cards(".open-hands") == []
    page.get_by_label("Show all cards").click()
    assert table.cards("#prompt") == ["7S"]
    assert sorted(table.cards(".open-hands li:first-child")) == sorted([*START["hands"][1], "7S"])
    table.stock.click()
    assert table.cards("#face-down") == ["3D"]
    page.keyboard.press("Escape")

    slider.fill("7")
    page.get_by_label("Play the moves").click()
    expect(table.prompt).to_have_text("The stock ran out")
    expect(page.get_by_label("Play the moves")).to_be_visible()
    expect(page).to_have_url(re.compile(r"\?hand=1&move=9$"))

    page.get_by_label("Menu").click()
    with page.expect_download() as download:
        page.get_by_text("Download the record").click()
    (hand,) = json.loads(download.value.path().read_text())["hands"]
    score = rules.score(rules.final_position(hand))
    expect(page.locator(".totals b")).to_have_text([f"{each:,}" for each in score])


def test_a_morto_is_marked_and_lies_face_down_unless_all_cards_are_open(site, watch):
    turns = [
        ["draw", "lay 5H 6H 7H", "discard KC"],
        ["draw", "discard QS"],
        ["draw", "discard QH"],
    ]
    table = watch(played(site, TO_THE_MORTO, turns, ("Ana", "Bia")), "?move=3")
    expect(table.page.locator(".plot [data-kind=morto]")).to_have_attribute("data-move", "3")
    assert table.cards() == []
    table.page.keyboard.press("a")
    assert table.cards() == ["3S", "3H"]


def test_it_fits_and_axe_finds_nothing(match, watch):
    table = watch(match, "?move=6", locale="pt-BR")
    table.page.keyboard.press("a")
    table.page.evaluate("document.fonts.ready")
    for size in (PHONE, PHONE[::-1], DESKTOP):
        table.resize(size)
        assert table.page.evaluate(FAULTS) == [], size
    for size, key in [(DESKTOP, None), (PHONE, None), (PHONE, ".totals")]:
        table.resize(size)
        if key:
            table.page.click(key)
        results = Axe().run(table.page)
        assert results.violations_count == 0, results.generate_report()


def test_a_link_is_made_opened_by_a_stranger_and_withdrawn(match, watch):
    page = watch(match, "?move=1").page
    page.get_by_role("button", name="Share this match").click()
    page.get_by_text("Make a link", exact=True).click()
    field = page.get_by_label("The match’s link")
    expect(field).to_have_value(re.compile(r"/\?hand=1&move=1$"))
    link = field.input_value()
    page.get_by_text("Copy link").click()
    expect(page.locator("#share [role=status]")).to_have_text("Link copied.")
    expect(page.locator("#slider")).to_have_value("1")

    stranger = page.context.browser.new_page(locale="en-US")
    stranger.goto(link)
    expect(stranger.locator("#prompt")).to_contain_text("Ana drew a card")
    page.get_by_text("Withdraw the link").click()
    expect(page.get_by_text("Make a link", exact=True)).to_be_visible()
    assert stranger.reload().status == 404


def test_a_deal_played_again_stands_beside_the_first(site, browser):
    start = LAST_TURN | {"stock": ["KC"]}
    table = TablePage.open(browser, played(site, start, [["draw", "discard KC"]], ("Ana", "easy")))
    expect(table.sheet.get_by_text("Replay hand 1")).to_have_attribute("href", re.compile("=1$"))
    expect(table.page.locator("#deal-check")).to_be_hidden()
    table.page.locator("#deal-again button").click()
    table.wait_for("draw")
    for move in ("draw", "lay 5H 6H 7H", "discard KC"):
        table.play(move)
    expect(table.sheet.locator("h2")).to_have_text("130 better than the first time")
    expect(table.page.locator("#both-results tbody td")).to_have_text(
        ["230", "−20", "250", "360", "−20", "380"]
    )
    assert table.errors == []
