"""Each game is played to its end on a small phone, in Portuguese, from a shuffled deal."""

import pytest
from playwright.sync_api import expect

from .table_page import TablePage

FAR_AHEAD = [[4000, 0]]
"""Whatever the next hand brings, it ends the match."""

RANKS = {"A": "ás", "T": "10", "J": "valete", "Q": "dama", "K": "rei"}
SUITS = {"S": "espadas", "H": "copas", "D": "ouros", "C": "paus"}
LOG = """import(document.querySelector("script[src*='games/table']").src)
  .then(({ table }) => table.state.log)"""


def name_of(card):
    return "curingão" if card == "JK" else f"{RANKS.get(card[0], card[0])} de {SUITS[card[1]]}"


def choose_move(snapshot):
    """Take when possible, add what fits, and discard what raises no question."""
    view, options = snapshot["view"], snapshot.get("options", {})
    if view["phase"] == "draw":
        if view["rules"]["closed_pile"]:
            return next(iter(snapshot.get("takes", [])), "draw")
        return "take" if view["may_take"] and view["pile_size"] > 3 else "draw"
    if view.get("may_redraw"):
        return "redraw"
    for card, places in options.items():
        if melds := set(places.get("add", [])) - set(places.get("dirties", [])):
            return f"add {min(melds)} {card}"
    allowed = [card for card in view["hand"] if not options.get(card, {}).get("barred")]
    return f"discard {allowed[0]}"


def check_buried(table):
    """No discard is anywhere in the page unless it, or its twin, is in sight. Returns how many."""
    view, page = table.snapshot["view"], table.page
    melded = [card for melds in view["melds"] for meld in melds for card in meld["cards"]]
    moves = [entry["move"].split() for entry in page.evaluate(LOG)]
    hidden = {move[1] for move in moves if move[0] == "discard"}
    hidden -= {*view["hand"], *view["pile"], *melded}
    page.keyboard.press("j")
    expect(page.locator("#moves")).to_be_visible()
    html = page.content()
    page.keyboard.press("Escape")
    assert [card for card in hidden if f'"{card}"' in html or name_of(card) in html] == []
    return len(hidden)


def play_to_the_end(table):
    hidden = []
    while (state := table.catch_up()) != "match-over":
        if state == "draw" and table.snapshot["view"]["rules"]["closed_pile"]:
            hidden.append(check_buried(table))
        table.play(choose_move(table.snapshot))
    expect(table.sheet).to_be_visible()
    expect(table.page.locator("#deal-check")).to_have_attribute("data-finding", "verified")
    assert any(hidden) == table.snapshot["view"]["rules"]["closed_pile"]
    assert table.errors == []


def phone(browser):
    return TablePage.new(browser, touch=True, locale="pt-BR", preferences={"confirm": False})


@pytest.mark.parametrize(
    ("game", "house", "label"),
    [
        ("stbl", {"redraw": True}, "STBL · regras da casa"),
        ("tranca", {"opening": 75}, "Tranca · regras da casa"),
        ("burraco", {}, "Burraco"),
        ("open", {"jokers": 0, "throw_back": False, "sets": True}, "Aberto · regras da casa"),
    ],
)
def test_against_the_computer(site, browser, game, house, label):
    seats = ("Ana", "medium", "medium", "medium")
    staged = site.stage(None, seats, rules=game, house=house, scores=FAR_AHEAD)
    table = phone(browser).sit(staged)
    expect(table.page.locator(".totals .game")).to_have_text(label)
    play_to_the_end(table)
    expect(table.page.locator("#review-link")).to_be_visible()


def test_in_a_room_and_then_in_a_shared_replay(site, browser):
    host = site.guest(language="pt-br")
    room = host.post("/rooms/", mode="2v2", name="Ana", rules="closed", jokers=0).location
    address = host.post(f"{room}deal/").location
    match = f"Match.objects.filter(pk='{address.split('/')[2]}')"
    assert site.manage("shell", "-c", f"{match}.update(scores={FAR_AHEAD})").returncode == 0
    table = phone(browser)
    page = table.page
    page.context.add_cookies(host.cookies)
    page.goto(site.url + address)
    play_to_the_end(table)

    moves = [entry["move"].split() for entry in page.evaluate(LOG)]
    pile, deepest = [], ([], 0)
    for played, (verb, *cards) in enumerate(moves, 1):
        pile = {"discard": pile + cards, "take": []}.get(verb, pile)
        deepest = max(deepest, (pile, played), key=lambda each: len(each[0]))
    pile, played = deepest
    host.post(f"{address}share/")
    page.goto(f"{site.url}{address}replay/")
    link = page.locator("#share input[readonly]").input_value()
    visitor = phone(browser)
    visitor.page.goto(f"{link}?move={played}")
    expect(visitor.page.locator(".pile-size")).to_contain_text(f"{len(pile)} cartas")
    assert visitor.cards(".pile") == pile[-1:]
    visitor.page.locator("#open-cards").tap()
    assert (visitor.cards(".pile"), visitor.errors) == (pile, [])
