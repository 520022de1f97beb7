"""`manage.py bot`: one of our levels as an outside bot."""

import io
import json
import shlex
import sys

import pytest
from django.core.management import CommandError, call_command

from bots.arena import Contest, run_contest
from bots.arena.players import BOTS
from bots.mind import choose_move
from games import rules
from tests.site import ROOT

from .seats import LEVELS, bot_view

VIEW = {
    "seat": 0,
    "turn": 0,
    "phase": "play",
    "hand": ["7s", "10d", "KC", "4H"],
    "hand_sizes": [4, 11],
    "pile": [],
    "may_take": False,
    "stock": 40,
    "mortos": 0,
    "took_morto": [True, True],
    "melds": [[{"cards": ["8S", "4S", "6S", "JK", "3S", "9S", "5S"]}], []],
    "log": [{"seat": 0, "move": "draw"}],
}
"""No rules, a meld in no order, and cards as people spell them."""


@pytest.fixture
def answers(monkeypatch):
    def run(level, text):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        output = io.StringIO()
        call_command("bot", level, stdout=output)
        return output.getvalue().splitlines()

    return run


@pytest.mark.parametrize("level", LEVELS)
def test_it_answers_each_line_of_another_programs_views(answers, level):
    view = VIEW | {"hand": ["10s", "4h", "9d"], "hand_sizes": [3, 11], "stock": 0}
    line = json.dumps(view)
    assert answers(level, f"\ufeff{line}\r\n\r\n{line}") == ["add 0 TS"] * 2


def views_of_a_hand(game):
    position = rules.deal(bytes([5]) * 32, [""] * 4, 0, rules.GAMES[game])
    while not position.over:
        yield position, bot_view(position)
        position = rules.play(position, rules.parse_move(choose_move("easy", bot_view(position))))


@pytest.mark.parametrize("game", rules.GAMES)
@pytest.mark.parametrize("level", BOTS)
def test_a_view_with_no_log_gets_a_legal_move_in_either_phase(answers, level, game):
    positions, views = zip(*list(views_of_a_hand(game))[::5], strict=True)
    assert {position.phase for position in positions} == {"draw", "play"}
    for view in views:
        del view["log"]
    moves = answers(level, "\n".join(map(json.dumps, views)))
    for position, view, move in zip(positions, views, moves, strict=True):
        rules.play(position, rules.parse_move(move))
        rules.play(position, rules.parse_move(BOTS[level].choose(view)))


@pytest.mark.parametrize(
    ("game", "house"),
    [("tranca", {"opening": 75}), ("burraco", {}), ("stbl", {"opening": 75, "redraw": True})],
)
def test_a_view_that_names_only_its_house_rules_gets_the_levels_own_move(answers, game, house):
    position = rules.deal(bytes([3]) * 32, [""] * 2, 0, rules.read_rules(game, house), [True] * 2)
    match = {"target": 3000} if house else {"target": None, "hands": 2, "played": 1}
    lines, moves = [], []
    while not position.over:
        view = bot_view(position, match | {"totals": [1500, 1900]})
        lines.append(json.dumps(view | {"rules": {"name": game, **house}}))
        moves.append(choose_move("medium", view))
        position = rules.play(position, rules.parse_move(moves[-1]))
    assert answers("medium", "\n".join(lines)) == moves
    assert any("/" in move for move in moves) == bool(house)


def test_it_plays_in_the_arena_as_the_level_itself_does():
    def hands(side):
        contest = Contest((side, "easy"), 4, 1, keep_records=True, timeout=60, rules=closed)
        return run_contest(contest, jobs=1).records

    closed = rules.GAMES["closed"]
    command = shlex.join([sys.executable, str(ROOT / "manage.py"), "bot", "medium"])
    assert hands(f"cmd:{command}") == hands("medium")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("draw", "not JSON"),
        ("[]", "a JSON object"),
        ({"hand": None}, '"hand" must be there'),
        ({"hand": ["7S", "TD", "KC", "1H"]}, "'1H', which is no card"),
        ({"hand": ["7S"]}, "as many as"),
        ({"hand": ["7S", "7S", "7S", "4H"]}, "more copies of 7S"),
        ({"hand_sizes": [4, 11, 11]}, "2 or 4 seats"),
        ({"turn": 1}, "asked only to move"),
        ({"phase": "over"}, '"phase" must be'),
        ({"stock": "40"}, '"stock" must be a whole number'),
        ({"took_morto": [1, 0]}, "true or false"),
        ({"melds": [[["4S", "5S", "6S"]], []]}, 'objects with "cards"'),
        ({"melds": [[{"cards": ["4S", "4D", "4C"]}], []]}, "illegal meld"),
        ({"rules": "closed"}, "object of switches"),
        ({"rules": {"name": "canasta"}}, "'canasta' are unknown"),
        ({"rules": {"name": "stbl"}}, '"pile_size" must be there'),
        ({"rules": {"name": "stbl"}, "pile_size": 5}, '"pile" must show its top card'),
        ({"hand": ["KC"], "hand_sizes": [1, 11]}, "no legal move"),
        ({"rules": {"jokers": [2]}}, "Use 4 or 0"),
        ({"log": [{"seat": 0, "move": "pass"}]}, "'pass': no move"),
        ({"log": [{"seat": 0, "move": "take"}]}, '"cards" must be there'),
        ({"log": [{"seat": 0, "move": "add 3 5S"}]}, "end with this turn"),
        ({"match": {"target": 3000, "totals": [0]}}, "for each team"),
        ({"match": {"target": None, "totals": [0, 0]}}, "a target or a number of hands"),
        ({"match": {"hands": True, "totals": [0, 0]}}, "whole numbers"),
        ({"match": {"hands": 2, "played": 2, "totals": [0, 0]}}, '"played" must be'),
        ({"threes": [["3H"], []]}, '"threes" must be empty in this game'),
        ({"threes": [["3S"], []]}, "only red 3s"),
        ({"opening": 75}, '"opening" must be there, and be a list'),
        ({"opening": [0, 75]}, 'set in "rules" too'),
        ({"rules": {"name": "burraco", "redraw": True}}, "does not take redraw"),
        ({"log": [{"seat": 0, "move": "lay 3S 4S 5S / 6S 7S 8S"}]}, "end with this turn"),
    ],
)
def test_a_line_that_it_cannot_read_is_named_with_its_fault(answers, change, message):
    bad = change if isinstance(change, str) else json.dumps(VIEW | change)
    with pytest.raises(CommandError, match=f"Line 2 cannot be read.*{message}"):
        answers("medium", f"{json.dumps(VIEW)}\n{bad}\n")
