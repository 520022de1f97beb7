"""The table's socket, against the real server."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed, InvalidStatus

from games import rules
from tests.playing import play_until
from tests.positions import start
from tests.strategies import json_values, mutated

POSITION = start("5D 6D 7D 8D 9C JC", "KS QS 9H")


def close_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        socket.recv(30)
    return closed.value.rcvd.code


@pytest.fixture
def pair(site):
    match = site.stage(POSITION, ["Ana", "Bia"])
    seats = [guest.sit(match.id) for guest in match.guests]
    seats[0].sync()
    yield seats
    for seat in seats:
        seat.close()


@pytest.mark.parametrize("names", [["Ana", "Bia"], ["Ana", "Bia", "Caio", "Davi"]])
def test_over_a_whole_match_each_seat_is_sent_its_own_view_and_nothing_else(site, names):
    match = site.stage(seats=names)
    seats = [guest.sit(match.id) for guest in match.guests]
    play_until(seats)

    record = json.loads(match.guests[0].get(f"/table/{match.id}/record.json").text)
    positions = [position for hand in record["hands"] for position in rules.replay(hand)]
    scores = [rules.score(position) for position in positions if position.over]
    assert record["match"]["totals"] == list(map(sum, zip(*scores, strict=True)))
    secrets = [hand["proof"]["secret"] for hand in record["hands"]]
    for number, seat in enumerate(seats):
        assert seat.match["totals"] == record["match"]["totals"]
        for message in seat.received:
            check_tells_only_what_it_may(message, number, positions, secrets)


def check_tells_only_what_it_may(message, seat, positions, secrets):
    rest = dict(message)
    finished = len(rest["match"]["scores"]) if "match" in rest else 0
    assert not any(secret in json.dumps(rest) for secret in secrets[finished:])
    if view := rest.pop("view", None):
        position = positions[rest["version"] - 1]
        assert view == rules.view_of(position, seat)
        assert rest.pop("events") == rules.log_of(position)[rest["events_from"] :]
        assert set(rest.pop("options", ())) <= set(view["hand"])
    assert not re.search(r"\b([A2-9TJQK][SHDC]|JK)\b", json.dumps(rest))


def test_the_page_and_the_record_hold_nothing_of_a_hand_in_play(site):
    guest = site.guest()
    match_id = guest.play(mode="2v2")
    seat = guest.sit(match_id)
    seat.ready("ab")
    seat.until(lambda snapshot: snapshot["view"])
    assert json.loads(guest.get(f"/table/{match_id}/record.json").text)["hands"] == []
    page = guest.get(f"/table/{match_id}/").text
    assert not any(f'"{card}"' in page for card in seat.view["hand"] if card != "JK")


def test_someone_without_a_seat_gets_nothing(site):
    match, stranger = site.stage(POSITION), site.guest()
    for _ in ("with no cookie", "with a seat elsewhere"):
        assert close_code(stranger.socket(f"/ws/table/{match.id}/")) == 4403
        assert stranger.get(f"/table/{match.id}/").status == 404
        assert stranger.get(f"/table/{match.id}/record.json").status == 404
        stranger.play()
    assert close_code(stranger.socket("/ws/nowhere/")) == 4403


@pytest.mark.parametrize("origin", ["http://localhost.invalid", "http://127.0.0.1:1"])
def test_another_site_cannot_borrow_the_cookie(site, origin):
    match = site.stage(POSITION)
    with pytest.raises(InvalidStatus, match="403"):
        match.guests[0].sit(match.id, origin=origin)


def test_a_double_tap_plays_once(pair):
    ana, _ = pair
    for _ in range(2):
        ana.send("move", version=1, move="draw")
    assert ana.next("refused")["reason"] == "stale"
    assert (ana.receive()["version"], len(ana.view["hand"])) == (2, 7)


def test_a_refusal_teaches_the_rule_in_the_visitors_language(site):
    match = site.stage(POSITION)
    match.guests[0].language = "pt-BR,pt;q=0.9"
    seat = match.guests[0].sit(match.id)
    seat.move("draw")
    assert seat.move("lay 5D 6D")["message"] == "Um jogo precisa de pelo menos três cartas."


def test_undo_takes_its_move_out_of_everyones_log(pair):
    ana, bia = pair
    for move in ("draw", "lay 5D 6D 7D", "undo"):
        assert ana.move(move) is None
    snapshot = bia.until(lambda snapshot: snapshot["version"] == 4)
    assert (snapshot["events_from"], snapshot["events"], bia.view["melds"]) == (1, [], [[], []])


def test_a_preview_answers_only_about_your_own_cards_on_your_turn(pair):
    ana, bia = pair
    ana.move("draw")
    for seat, expected in ((ana, {"lay": True}), (bia, {})):
        seat.send("preview", version=2, cards=["5D", "6D", "7D"])
        assert seat.next("preview")["options"] == expected


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("draw", "bad_message"),
        (b"\x00\x01", "bad_message"),
        ("[" * 2000, "bad_message"),
        ('{"type": "move", "version": true, "move": "draw"}', "bad_message"),
        ('{"type": "ready", "commitment": "", "seed": "XYZ"}', "bad_message"),
        ('{"type": "say", "phrase": "free text"}', "bad_message"),
        ('{"type": "move", "version": 1, "move": "fly"}', "bad_move"),
        ('{"type": "move", "version": 1, "move": "draw"}', "not_your_turn"),
        ('{"type": "move", "version": 1, "move": "draw"}' + " " * 100_000, "too_large"),
    ],
    ids=range(9),
)
def test_a_bad_message_is_refused_and_changes_nothing(pair, text, reason):
    _, bia = pair
    bia.socket.send(text)
    assert bia.next("refused")["reason"] == reason
    assert bia.sync()["version"] == 1


@settings(max_examples=300)
@given(
    json_values
    | mutated({"type": "move", "version": 1, "move": "discard KS"})
    | mutated({"type": "ready", "commitment": "ab", "seed": "cd"})
    | mutated({"type": "preview", "version": 1, "cards": ["KS", "QS"]})
    | mutated({"type": "say", "phrase": ""})
    | st.fixed_dictionaries({"type": st.just("move"), "version": st.integers(), "move": st.text()})
)
def test_fuzzed_messages_change_nothing(pair, message):
    _, bia = pair
    before = bia.snapshot
    bia.socket.send(json.dumps(message))
    bia.sync()
    assert (bia.version, bia.view, bia.match) == (1, before["view"], before["match"])


def test_a_seat_link_moves_the_seat_once(site):
    match = site.stage(POSITION)
    old, new, third = match.guests[0], site.guest(), site.guest()
    old_seat = old.sit(match.id)
    page = old.get(f"/table/{match.id}/").text
    path, token = re.search(r"(/table/\w+/seat/)#([\w-]+)", page).groups()

    old_seat.send("resign")
    old_seat.until(lambda snapshot: snapshot["match"]["winner"] == 1)
    rematch = old.post(f"/table/{match.id}/rematch/").location
    old_seat.until(lambda snapshot: snapshot["match"]["rematch"])

    assert new.post(path, token="wrong").status == 403
    assert new.post(path, token=token).location == f"/table/{match.id}/"
    assert close_code(old_seat.socket) == 4403
    assert new.sit(match.id).view["hand"] == old_seat.view["hand"]
    assert third.post(path, token=token).status == 403
    assert (new.get(rematch).status, old.get(rematch).status) == (200, 404)


def test_limits(own_site):
    site = own_site().start()
    match = site.stage(POSITION, ["Ana", "Bia"])
    ana, bia = (guest.sit(match.id) for guest in match.guests)

    for _ in range(8):
        ana.send("say", phrase="hello")
    assert ana.next("refused")["reason"] == "too_fast"
    assert bia.next("said") == {"type": "said", "seat": 0, "phrase": "hello"}

    tabs = [match.guests[1].sit(match.id) for _ in range(19)]
    assert close_code(match.guests[1].socket(f"/ws/table/{match.id}/")) == 4429

    with pytest.raises(ConnectionClosed) as closed:
        for _ in range(1000):
            ana.send("ping")
        while True:
            ana.receive()
    assert closed.value.rcvd.code == 4008
    assert tabs[0].sync()["version"] == 1


def test_before_a_closed_pile_the_seat_to_move_alone_is_told_its_ways(site):
    position = start("6H 8H KS", "5D 8H", pile="9C 7H", ours=["4H 5H 6H"])
    match = site.stage(position, ["Ana", "Bia"], rules="stbl")
    ana, bia = (guest.sit(match.id) for guest in match.guests)
    assert ana.snapshot["takes"] == ["take add 0 7H", "take lay 6H 7H 8H"]
    assert (ana.snapshot["top_options"], ana.snapshot["options"]["8H"]) == ({"add": [0]},) * 2
    ana.send("preview", version=1, cards=["6H", "8H"])
    assert ana.next("preview")["options"] == {"lay": True}
    assert not {"takes", "options", "top_options"} & bia.snapshot.keys()
    assert "9C" not in json.dumps(ana.received + bia.received)
