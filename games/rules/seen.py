"""The way back from a view to a position, so that whoever holds a view can ask the rules."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from .cards import Card, Cards
from .deal import HAND_SIZE
from .meld_faults import read_meld
from .moves import Add, Discard, Draw, Lay, Take, parse_move
from .position import IDLE_TAKES_ALLOWED, Played, Position, team_of
from .variants import OPEN, SWITCHES, Rules, read_rules
from .view import LogEntry

UNSEEN: Card = "??"
"""Stands for each card that the seat cannot see. It cannot be laid, or scored."""

# A log is read again at every move of its hand.
_parsed = lru_cache(maxsize=4096)(parse_move)


def position_from(view: Mapping[str, Any]) -> Position:
    """The position as one seat knows it, from its view with the hand's `log`.

    It reads only the keys that every program's views have, and of a meld only its cards.
    """
    rules, sizes, turn = _rules_of(view.get("rules")), view["hand_sizes"], view["turn"]
    log = _read_log(view.get("log", ()))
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
        face_down=frozenset(view["face_down"]) if "face_down" in view else _face_down(view, log),
        idle_takes=tuple(idle_takes),
        log=log,
        rules=rules,
        lone_card=None if rules.throw_back else _lone_card(log),
    )


def _rules_of(shown: Mapping[str, object] | None) -> Rules:
    if shown is None:
        return OPEN
    house = {switch: shown[switch] for switch in SWITCHES if switch in shown}
    return _read_rules(shown.get("name", OPEN.name), **house)


@lru_cache(maxsize=256, typed=True)
def _read_rules(name: object, **house: object) -> Rules:
    return read_rules(name, house)


def _read_log(log: Sequence[LogEntry]) -> tuple[Played, ...]:
    return tuple(
        Played(
            entry["seat"],
            _parsed(entry["move"]),
            tuple(entry.get("cards", ())),
            entry.get("morto", False),
            entry.get("count", 0),
        )
        for entry in log
    )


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


def _face_down(view: Mapping[str, Any], log: Sequence[Played]) -> frozenset[int]:
    """The seats whose last move discarded the last of their cards, counted from the deal."""
    held, waiting, ran_out = [HAND_SIZE] * len(view["hand_sizes"]), set(), set()
    for seat, move, taken, _, pile_size in log:
        laying = move.laying if isinstance(move, Take) else move
        held[seat] += isinstance(move, Draw) + len(taken) + pile_size - isinstance(move, Discard)
        held[seat] -= len(laying.cards) if isinstance(laying, Lay | Add) else 0
        waiting.discard(seat)
        if not held[seat] and team_of(seat) not in ran_out:
            ran_out.add(team_of(seat))
            waiting |= {seat} if isinstance(move, Discard) else set()
    return frozenset(waiting - {view["turn"]})
