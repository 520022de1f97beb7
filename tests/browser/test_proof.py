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

from .table_page import TablePage

NO_STORAGE = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied') }})"

# Shows the evidence log some of a hand's snapshots, and asks for the verdict on the last.
JUDGE = """async (hands) => {
  const {EvidenceLog} = await import("/static/games/proof/evidence.js");
  const {checkDeal} = await import("/static/games/proof/check.js");
  return JSON.parse(hands).map(({snapshots, sent}) => {
    const evidenceLog = new EvidenceLog(Math.random());
    for (const snapshot of snapshots) evidenceLog.watch(snapshot, snapshot.log, sent);
    const last = snapshots.at(-1);
    return checkDeal(last, last.log, evidenceLog.evidenceOn(last))?.finding;
  });
}"""


@pytest.fixture
def page(site, browser):
    """One in which the table's modules can be imported."""
    page = TablePage.new(browser).page
    page.goto(f"{site.url}/privacy/")
    page.add_script_tag(url="/table/catalogue.js")
    return page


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


def random_hand(chance, seats, seat, lays=True, swap=None, seeds=None):
    """What a seat is shown of a random hand, undos included. `swap` tampers with the deal."""
    secret = chance.randbytes(32)
    seeds = seeds or [chance.randbytes(8).hex() for _ in range(seats)]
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
        for lays in (True, True, False)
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


def test_a_seed_can_be_too_late_only_if_someone_else_asked_for_the_deal(page):
    hands = [random_hand(random.Random(6), 2, 0, seeds=["", other]) for other in ("b1a", "")]
    for hand in hands:
        hand["sent"] = dict.fromkeys(hand["sent"], "a0a")
    assert page.evaluate(JUDGE, json.dumps(hands)) == ["no_seed", "other_seed"]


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


def test_a_proof_that_is_missing_resealed_or_seeded_for_a_computer_is_caught(page):
    hands = [random_hand(random.Random(5), 2, 0) for _ in range(3)]
    missing, resealed, seeded = (hand["snapshots"][-1] for hand in hands)
    del missing["proof"]
    resealed["proof"] = rules.write_proof(bytes(32), resealed["proof"]["seeds"])
    seeded["seats"] = [{"level": None}, {"level": "hard"}]
    assert page.evaluate(JUDGE, json.dumps(hands)) == ["no_proof", "secret", "seed"]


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
    assert_accessible(table.page)
    assert table.errors == []

    for finding, proof in [("secret", {"secret": "0" * 64}), ("cards", {"seeds": ["0", "b1a"]})]:
        lies[0] = lambda snapshot, proof=proof: snapshot["proof"].update(proof)
        assert finding_of(table.sit(staged)) == finding
        expect(table.page.get_by_text("This deal failed the check")).to_be_in_viewport()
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
