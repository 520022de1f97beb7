"""The way back from a view to a position, so that whoever holds a view can ask the rules."""

import json
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from .cards import Card, Cards
from .meld_faults import read_meld
from .moves import Add, Discard, Draw, Lay, Opening, Redraw, Take, parse_move
from .position import IDLE_TAKES_ALLOWED, TEAMS, UNSEEN, Played, Position, team_of
from .ruleset import SWITCHES, Rules
from .variants import OPEN, read_rules
from .view import LogEntry


def position_from(view: Mapping[str, Any]) -> Position:
    """The position as one seat knows it, from its view with the hand's `log`.

    It reads only the keys that every program's views have, and of a meld only its cards.
    """
    rules, sizes, turn = _rules_of(view.get("rules")), view["hand_sizes"], view["turn"]
    log = tuple(map(_read_entry, view.get("log", ())))
    if (face_down := view.get("face_down")) is None:
        log = _with_mortos_marked(log, view["took_morto"], rules.hand_size)
        face_down = _face_down(log) - {turn}
    hands = [(UNSEEN,) * size for size in sizes]
    hands[view["seat"]] = tuple(view["hand"]) or hands[view["seat"]]
    pile = tuple(view["pile"])
    if rules.closed_pile:
        pile = (UNSEEN,) * (view["pile_size"] - len(pile)) + pile
    idle_takes = _idle_takes(log)
    if view["phase"] == "draw" and pile and not view["may_take"] and not rules.closed_pile:
        idle_takes[turn] = IDLE_TAKES_ALLOWED
    return Position(
        hands=tuple(hands),
        stock=(UNSEEN,) * view["stock"],
        pile=pile,
        mortos=((UNSEEN,) * rules.hand_size,) * view["mortos"],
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
        lone_card=None if rules.throw_back else _lone_card(log, hands[turn], rules),
        threes=tuple(map(tuple, view.get("threes", ((), ())))),
        vulnerable=tuple(map(bool, view.get("opening", (0, 0)))),
    )


def _rules_of(shown: Mapping[str, object] | None) -> Rules:
    if shown is None:
        return OPEN
    house = {switch: shown[switch] for switch in SWITCHES if switch in shown}
    return _read_rules(json.dumps([shown.get("name", OPEN.name), house]))


@lru_cache(maxsize=512)
def _read_rules(text: str) -> Rules:
    name, shown = json.loads(text)
    # A view also has the switches that its game does not take, as the game has them.
    usual = read_rules(name).view()
    return read_rules(name, {each: shown[each] for each in shown if shown[each] != usual.get(each)})


def _read_entry(entry: LogEntry) -> Played:
    played = _played(entry["seat"], entry["move"])
    if len(entry) == 2:
        return played
    cards = tuple(entry.get("cards", ()))
    if isinstance(played.move, Redraw):
        return played._replace(thrown=cards[0] if cards else None)
    won_morto, threes = entry.get("morto", False), tuple(entry.get("threes", ()))
    return Played(played.seat, played.move, cards, won_morto, entry.get("count", 0), None, threes)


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


def _lone_card(log: Sequence[Played], hand: Cards, rules: Rules) -> Card | None:
    laid: Cards = ()
    for played in reversed(log):
        if not isinstance(played.move, Lay | Add | Opening):
            card = played.taken[0] if len(played.taken) == 1 else None
            is_freed = card in laid or (rules.twin_frees_lone_card and hand.count(card) > 1)
            return None if is_freed else card
        laid += played.move.cards
    return None


def _with_mortos_marked(
    log: Sequence[Played], took_morto: Sequence[bool], hand_size: int
) -> tuple[Played, ...]:
    """Other programs' logs do not say which move won a morto, so count cards from the deal."""
    held, marked = [hand_size] * 4, []
    unmarked = {team for team in TEAMS if took_morto[team]}
    unmarked -= {team_of(played.seat) for played in log if played.won_morto}
    for played in log:
        seat, move, taken, pile_size = played.seat, played.move, played.taken, played.pile_size
        laying = move.laying if isinstance(move, Take) else move
        held[seat] += isinstance(move, Draw) + len(taken) + pile_size - isinstance(move, Discard)
        held[seat] -= len(laying.cards) if isinstance(laying, Lay | Add | Opening) else 0
        ran_out = not held[seat] and team_of(seat) in unmarked
        unmarked -= {team_of(seat)} if ran_out else set()
        marked.append(played._replace(won_morto=True) if ran_out else played)
    return tuple(marked)


def _face_down(log: Sequence[Played]) -> set[int]:
    """The seats whose last move was a discard that won a morto."""
    last = {played.seat: played for played in log}.values()
    return {each.seat for each in last if each.won_morto and isinstance(each.move, Discard)}
