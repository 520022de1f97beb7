"""The browser checks each deal against what it saw: no false alarm, and no false comfort."""

import hashlib
import hmac
import json
import random
from dataclasses import replace

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from games import rules
from tests.playing import play_until

from .positions import LAST_TURN
from .table_page import TablePage

NO_STORAGE = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied') }})"

# Shows a witness some of a hand's snapshots, and asks for the verdict on the last.
JUDGE = """async (hands) => {
  const {Witness} = await import("/static/games/proof/witness.js");
  const {checkDeal} = await import("/static/games/proof/check.js");
  return JSON.parse(hands).map(({snapshots, sent}) => {
    const witness = new Witness(Math.random());
    for (const snapshot of snapshots) witness.watch(snapshot, snapshot.log, sent);
    const last = snapshots.at(-1);
    return checkDeal(last, last.log, witness.evidenceOn(last))?.finding;
  });
}"""


@pytest.fixture
def page(site, browser):
    return TablePage.open(browser, site.stage(LAST_TURN, ("Ana", "Bia"))).page


def finding_of(table):
    expect(table.sheet).to_be_visible()
    return table.page.locator("#deal-check").get_attribute("data-finding")


def assert_accessible(page):
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()


def see_the_end(table):
    """Skip to the score sheet."""
    while "proof" not in table.snapshot:
        table.page.wait_for_timeout(5)
    table.catch_up()


def finish_hand(*seats):
    play_until(seats, lambda seat: bool(seat.view) and "result" in seat.view)
    for seat in seats:
        seat.close()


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


def random_hand(chance, seats, seat, lays=True, swap=None):
    """What a seat is shown of a random hand, undos included. `swap` tampers with the deal."""
    secret, seeds = chance.randbytes(32), [chance.randbytes(8).hex() for _ in range(seats)]
    position = rules.deal(secret, seeds, lead=chance.randrange(seats))
    positions = [swap(position) if swap else position]
    while not (position := positions[-1]).over:
        moves = rules.legal_moves(position)
        laying = [move for move in moves if isinstance(move, rules.Lay | rules.Add)]
        if position.before and chance.random() < 0.2:
            move = rules.Undo()
        elif position.phase == "draw":
            move = moves[-1] if lays and chance.random() < 0.2 else rules.Draw()
        else:
            move = chance.choice(laying if lays and laying else moves[len(laying) :])
        positions.append(rules.play(position, move))
    proof = rules.write_proof(secret, seeds)
    held = [each for each in positions[1:-1] if each.turn == seat and each.phase == "play"]
    shown = [positions[0], *chance.sample(held, 4), *positions[-2:]]
    snapshots = [
        {
            "seat": seat,
            "seats": [{"level": None}] * seats,
            "view": rules.view_of(each, seat),
            "log": rules.log_of(each),
            "match": {"commitment": proof["commitment"], "scores": [[0, 0]] * each.over},
        }
        for each in shown
    ]
    snapshots[-1]["proof"] = proof
    return {"snapshots": snapshots, "sent": {proof["commitment"]: seeds[seat]}}


def test_the_hashes_are_pythons(page):
    chance = random.Random(1)
    cases = [(chance.randbytes(size % 65), chance.randbytes(size)) for size in range(300)]
    digests = page.evaluate(
        """async (cases) => {
          const {hmac, sha256} = await import("/static/games/proof/sha256.js");
          const hashed = JSON.parse(cases).map(([key, text]) => [sha256(text), hmac(key, text)]);
          return JSON.stringify(hashed);
        }""",
        json.dumps([[list(key), list(text)] for key, text in cases]),
    )
    assert json.loads(digests) == [
        [list(hashlib.sha256(text).digest()), list(hmac.digest(key, text, "sha256"))]
        for key, text in cases
    ]


def test_honest_hands_are_verified_however_they_go(page):
    chance = random.Random(2)
    hands = [
        random_hand(chance, seats, seat, lays)
        for seats in (2, 4)
        for seat in range(seats)
        for lays in (True, True, True, True, False)
    ]
    views = [(each["view"], each["log"]) for hand in hands for each in hand["snapshots"]]
    assert any(view["face_down"] for view, _ in views)
    assert any(view["mortos"] + sum(view["took_morto"]) < 2 for view, _ in views)
    assert any(e.get("morto") and e["seat"] == view["seat"] for view, log in views for e in log)
    assert set(page.evaluate(JUDGE, json.dumps(hands))) == {"verified"}


def test_what_was_not_seen_is_not_called_verified(page):
    hand = random_hand(random.Random(3), 2, 0)
    snapshots, sent = hand["snapshots"], hand["sent"]
    cases = {
        "unseen": {"snapshots": snapshots[-1:], "sent": sent},
        "missed_cards": {"snapshots": [snapshots[0], snapshots[-1]], "sent": sent},
        "no_seed": {"snapshots": snapshots, "sent": {}},
        "other_seed": {"snapshots": snapshots, "sent": dict.fromkeys(sent, "abcd")},
    }
    assert page.evaluate(JUDGE, json.dumps(list(cases.values()))) == list(cases)


def test_a_swap_in_the_stock_a_morto_or_another_hand_is_caught(page):
    def swapping(field):
        def swap(position):
            cards = getattr(position, field)
            changed = (cards[0], *cards[:0:-1]) if field == "hands" else cards[::-1]
            return replace(position, **{field: changed})

        return swap

    chance = random.Random(4)
    fields = ("stock", "mortos", "hands")
    hands = [random_hand(chance, 4, 0, lays=False, swap=swapping(field)) for field in fields]
    assert page.evaluate(JUDGE, json.dumps(hands)) == ["cards"] * len(fields)


def test_a_real_deal_is_verified_and_each_lie_about_it_raises_the_alarm(site, browser):
    staged = site.stage(None, ("Ana", "easy"), target=3000)
    table = TablePage.new(browser)
    table.page.add_init_script("delete Crypto.prototype.subtle")
    table.sit(staged).wait_for("draw")
    table.play("draw")
    table.page.reload()
    table.wait_for("play")

    cheated = TablePage.new(browser, storage_state=table.page.context.storage_state())

    def change_a_card(snapshot):
        hand = snapshot["view"]["hand"]
        hand[-1] = "3C" if hand[-1] == "JK" else "JK"

    lies = lie_to(cheated)
    lies[0] = change_a_card
    cheated.sit(staged).wait_for("play")
    cheated.page.goto("about:blank")

    finish_hand(staged.guests[0].sit(staged.id))
    see_the_end(table)
    assert finding_of(table) == "verified"
    expect(table.sheet).to_contain_text("Deal verified")
    assert_accessible(table.page)
    assert table.errors == []

    lies[0] = lambda snapshot: None
    assert finding_of(cheated.sit(staged)) == "cards"
    expect(cheated.page.get_by_text("This deal failed the check")).to_be_in_viewport()
    assert_accessible(cheated.page)

    other = rules.write_proof(bytes(32), table.snapshot["proof"]["seeds"])
    own_seed = other["seeds"][0]
    lies = lie_to(table)
    for finding, proof in [
        ("secret", {"secret": other["secret"]}),
        ("secret", other),
        ("cards", {"seeds": ["abcd", ""]}),
        ("seed", {"seeds": [own_seed, "abcd"]}),
        ("verified", {}),
    ]:
        lies[0] = lambda snapshot, proof=proof: snapshot["proof"].update(proof)
        assert finding_of(table.sit(staged)) == finding
    lies[0] = lambda snapshot: snapshot.pop("proof")
    assert finding_of(table.sit(staged)) == "no_proof"


def test_two_tabs_another_browser_and_no_storage_raise_no_alarm(site, browser):
    staged = site.stage(None, ("Ana", "Bia"), target=3000)
    first = TablePage.open(browser, staged)
    staged.guests[0].sit(staged.id).until(lambda snapshot: snapshot["seats"][0]["ready"])
    # The second tab has not heard of the first one's seed, and sends its own.
    first.page.evaluate("localStorage.removeItem('buracowise.tables')")
    second = TablePage(first.page.context.new_page())
    lie_to(second)[0] = lambda snapshot: snapshot["seats"][0].update(ready=False)
    second.sit(staged)
    second.page.goto("about:blank")
    (kept,) = first.page.evaluate("Object.values(JSON.parse(localStorage['buracowise.deals']))")
    assert len(kept["seeds"]) == 2

    bia = TablePage.new(browser)
    bia.page.add_init_script(NO_STORAGE)
    bia.sit(staged, person=1).wait_for("watching")
    moved = TablePage.open(browser, staged)
    moved.page.goto("about:blank")
    finish_hand(*(guest.sit(staged.id) for guest in staged.guests))

    for table in (first, bia):
        see_the_end(table)
        assert finding_of(table) == "verified"
    assert finding_of(TablePage(first.page.context.new_page()).sit(staged)) == "verified"
    assert finding_of(moved.sit(staged)) == "no_seed"
    assert finding_of(bia.sit(staged, person=1)) == "unseen"
    expect(bia.sheet).not_to_contain_text("verified")
