"""The way back from a view to a position, so that whoever holds a view can ask the rules."""

import json
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from .cards import Card, Cards
from .deal import HAND_SIZE
from .meld_faults import read_meld
from .moves import Add, Discard, Draw, Lay, Take, parse_move
from .position import IDLE_TAKES_ALLOWED, TEAMS, Played, Position, team_of
from .variants import OPEN, SWITCHES, Rules, read_rules
from .view import LogEntry

UNSEEN: Card = "??"
"""Stands for each card that the seat cannot see. It fits no meld, and cannot be scored."""


def position_from(view: Mapping[str, Any]) -> Position:
    """The position as one seat knows it, from its view with the hand's `log`.

    It reads only the keys that every program's views have, and of a meld only its cards.
    """
    rules, sizes, turn = _rules_of(view.get("rules")), view["hand_sizes"], view["turn"]
    log = tuple(map(_read_entry, view.get("log", ())))
    if (face_down := view.get("face_down")) is None:
        log = _with_mortos_marked(log, view["took_morto"])
        face_down = _face_down(log) - {turn}
    hands = [(UNSEEN,) * size for size in sizes]
    hands[view["seat"]] = tuple(view["hand"]) or hands[view["seat"]]
    pile = tuple(view["pile"])
    if rules.closed_pile:
        pile = (UNSEEN,) * (view["pile_size"] - len(pile)) + pile
    idle_takes = _idle_takes(log)
    if view["phase"] == "draw" and pile and not view["may_take"]:
        idle_takes[turn] = IDLE_TAKES_ALLOWED
    return Position(
        hands=tuple(hands),
        stock=(UNSEEN,) * view["stock"],
        pile=pile,
        mortos=((UNSEEN,) * HAND_SIZE,) * view["mortos"],
        melds=tuple(
            tuple(read_meld(meld["cards"], rules) for meld in melds) for melds in view["melds"]
        ),
        took_morto=tuple(view["took_morto"]),
        turn=turn,
        phase=view["phase"],
        face_down=frozenset(face_down),
        idle_takes=tuple(idle_takes),
        log=log,
        rules=rules,
        lone_card=None if rules.throw_back else _lone_card(log),
    )


def _rules_of(shown: Mapping[str, object] | None) -> Rules:
    if shown is None:
        return OPEN
    house = {switch: shown[switch] for switch in SWITCHES if switch in shown}
    return _read_rules(json.dumps([shown.get("name", OPEN.name), house]))


@lru_cache(maxsize=512)
def _read_rules(text: str) -> Rules:
    return read_rules(*json.loads(text))


def _read_entry(entry: LogEntry) -> Played:
    played = _played(entry["seat"], entry["move"])
    if len(entry) == 2:
        return played
    taken, won_morto = tuple(entry.get("cards", ())), entry.get("morto", False)
    return Played(played.seat, played.move, taken, won_morto, entry.get("count", 0))


@lru_cache(maxsize=4096)
def _played(seat: int, move: str) -> Played:
    """Cached, because a log is read again at every move of its hand."""
    return Played(seat, parse_move(move))


def _idle_takes(log: Sequence[Played]) -> list[int]:
    counts = [0, 0, 0, 0]
    for played in log:
        if not isinstance(played.move, Discard):
            counts[played.seat] = counts[played.seat] + 1 if played.taken else 0
    return counts


def _lone_card(log: Sequence[Played]) -> Card | None:
    laid: Cards = ()
    for played in reversed(log):
        if not isinstance(played.move, Lay | Add):
            alone = len(played.taken) == 1 and played.taken[0] not in laid
            return played.taken[0] if alone else None
        laid += played.move.cards
    return None


def _with_mortos_marked(log: Sequence[Played], took_morto: Sequence[bool]) -> tuple[Played, ...]:
    """Other programs' logs do not say which move won a morto, so count cards from the deal."""
    held, marked = [HAND_SIZE] * 4, []
    unmarked = {team for team in TEAMS if took_morto[team]}
    unmarked -= {team_of(played.seat) for played in log if played.won_morto}
    for played in log:
        seat, move, taken, _, pile_size = played
        laying = move.laying if isinstance(move, Take) else move
        held[seat] += isinstance(move, Draw) + len(taken) + pile_size - isinstance(move, Discard)
        held[seat] -= len(laying.cards) if isinstance(laying, Lay | Add) else 0
        ran_out = not held[seat] and team_of(seat) in unmarked
        unmarked -= {team_of(seat)} if ran_out else set()
        marked.append(played._replace(won_morto=True) if ran_out else played)
    return tuple(marked)


def _face_down(log: Sequence[Played]) -> set[int]:
    """The seats whose last move was a discard that won a morto."""
    last = {played.seat: played for played in log}.values()
    return {each.seat for each in last if each.won_morto and isinstance(each.move, Discard)}
