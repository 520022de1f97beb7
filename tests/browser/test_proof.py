"""The browser checks each deal against what it saw: no false alarm, and no false comfort."""

import json

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from .table_page import TablePage

NO_STORAGE = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied') }})"


def finding_of(table):
    expect(table.sheet).to_be_visible()
    return table.page.locator("#deal-check").get_attribute("data-finding")


def assert_accessible(page):
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()


def is_last_turn(view):
    return view["stock"] == 1 and not view["mortos"]


def draw_and_discard(players, until=lambda view: False):
    """Play on over the wire, through the stock and both mortos."""
    players[0].sync()
    players[0].until(lambda snapshot: not snapshot["match"]["waiting"])
    mover = players[0]
    while "result" not in mover.view and not until(mover.view):
        version, mover = mover.version, players[mover.view["turn"]]
        view = mover.until(lambda snapshot, version=version: snapshot["version"] >= version)["view"]
        assert not mover.move("draw" if view["phase"] == "draw" else f"discard {view['hand'][0]}")


def lie_to(table):
    """From its next load, the page gets each snapshot as the first in this list leaves it."""
    lies = [lambda snapshot: None]

    def intercept(socket):
        def forward(text):
            if (message := json.loads(text))["type"] == "view":
                lies[0](message)
            socket.send(json.dumps(message))

        socket.connect_to_server().on_message(forward)

    table.page.route_web_socket("**/ws/table/**", intercept)
    return lies


def test_a_real_deal_is_verified_and_a_tampered_secret_seed_or_card_is_not(site, browser):
    staged = site.stage(None, ("Ana", "Bia"), target=3000)
    players = [guest.sit(staged.id) for guest in staged.guests]
    players[1].ready("b1a")
    table = TablePage.new(browser)
    table.page.add_init_script("delete Crypto.prototype.subtle")
    lies = lie_to(table)
    table.sit(staged).wait_for("draw")
    table.play("draw")
    table.page.goto("about:blank")
    draw_and_discard(players, until=is_last_turn)
    table.sit(staged)
    draw_and_discard(players)

    assert finding_of(table) == "verified"
    expect(table.sheet).to_contain_text("Deal verified")
    check = table.page.locator("#deal-check")
    assert check.inner_text() == "Deal verified"
    assert_accessible(table.page)
    check.locator("summary").dblclick()
    expect(check.get_by_text("Your browser redid the shuffle")).to_be_visible()
    assert table.errors == []

    for finding, proof in [("secret", {"secret": "0" * 64}), ("cards", {"seeds": ["0", "b1a"]})]:
        lies[0] = lambda snapshot, proof=proof: snapshot["proof"].update(proof)
        assert finding_of(table.sit(staged)) == finding
        expect(table.page.get_by_text("This deal failed the check")).to_be_in_viewport()
        expect(check.locator("span")).to_be_in_viewport()
    assert_accessible(table.page)

    def change_a_card(snapshot):
        if not snapshot["match"]["waiting"]:
            hand = snapshot["view"]["hand"]
            hand[-1] = "3C" if hand[-1] == "JK" else "JK"

    lies[0] = change_a_card
    table.sit(staged).page.click("#next-hand")
    players[1].ready()
    table.wait_for("watching")
    table.page.goto("about:blank")
    draw_and_discard(players)
    lies[0] = lambda snapshot: None
    assert finding_of(table.sit(staged)) == "cards"


def test_two_tabs_a_new_browser_and_no_storage_raise_no_alarm(site, browser):
    staged = site.stage(None, ("Ana", "Bia"), target=3000)
    players = [guest.sit(staged.id) for guest in staged.guests]
    ana = TablePage.open(browser, staged)
    players[0].until(lambda snapshot: snapshot["seats"][0]["ready"])
    # As if another tab had opened at the same moment: it knows of no seed, and sends its own.
    ana.page.evaluate("localStorage.removeItem('buracowise.tables')")
    lies = lie_to(ana)
    lies[0] = lambda snapshot: snapshot["seats"][0].update(ready=False)
    ana.sit(staged)
    (kept,) = ana.page.evaluate("Object.values(JSON.parse(localStorage['buracowise.deals']))")
    assert len(kept["seeds"]) == 2
    ana.page.goto("about:blank")
    lies[0] = lambda snapshot: None

    players[1].ready("")
    draw_and_discard(players, until=is_last_turn)
    ana.sit(staged)
    bia = TablePage.new(browser)
    bia.page.add_init_script(NO_STORAGE)
    bia.sit(staged, person=1)
    draw_and_discard(players)

    assert finding_of(ana) == "verified"
    assert finding_of(bia) == "no_seed"
    assert finding_of(bia.sit(staged, person=1)) == "unseen"
    expect(bia.sheet).not_to_contain_text("verified")
