"""A record's `start`: any position at the start of a turn, as JSON."""

from collections import Counter
from typing import Any

from .cards import RED_THREES, Cards, parse_card
from .laying import is_second_set
from .meld_faults import read_meld
from .melds import Meld
from .position import TEAMS, Position
from .refusals import MoveError
from .ruleset import Rules
from .variants import OPEN


class RecordError(Exception):
    """A record, or one hand of it, that cannot be read. The message names the cause."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message


def write_start(position: Position) -> dict[str, Any]:
    start: dict[str, Any] = {
        "hands": [list(hand) for hand in position.hands],
        "stock": list(position.stock),
        "pile": list(position.pile),
        "mortos": [list(morto) for morto in position.mortos],
        "melds": [[list(meld.cards) for meld in melds] for melds in position.melds],
        "took_morto": list(position.took_morto),
        "turn": position.turn,
    }
    if position.rules.special_threes:
        start["threes"] = [list(threes) for threes in position.threes]
    if position.rules.opening:
        start["vulnerable"] = list(position.vulnerable)
    return start


def read_start(start: object, rules: Rules = OPEN) -> Position:
    if not isinstance(start, dict):
        raise _bad('"start" must be an object with "hands" and "stock".')
    hands = tuple(_some_cards(hand, "hands") for hand in _list(start.get("hands"), "hands"))
    if len(hands) not in (2, 4):
        raise _bad(f'"hands" must hold 2 or 4 hands, not {len(hands)}.')
    turn = start.get("turn", 0)
    if type(turn) is not int or not 0 <= turn < len(hands):
        raise _bad(f'"turn" must be a seat from 0 to {len(hands) - 1}.')
    position = Position(
        hands=hands,
        stock=_some_cards(start.get("stock"), "stock"),
        pile=_cards(start.get("pile", []), "pile"),
        mortos=tuple(
            _some_cards(morto, "mortos") for morto in _list(start.get("mortos", []), "mortos")
        ),
        melds=tuple(
            tuple(_meld(cards, rules) for cards in _list(melds, "melds"))
            for melds in _by_team(start.get("melds") or [[], []], "melds")
        ),
        took_morto=_flags(start, "took_morto"),
        turn=turn,
        rules=rules,
        threes=_threes(start, rules),
        vulnerable=_flags(start, "vulnerable") if rules.opening else (False, False),
    )
    for melds in position.melds:
        if any(is_second_set(position, meld, melds[:index]) for index, meld in enumerate(melds)):
            raise _bad("A team has two sets of one rank, which these rules do not allow.")
    in_deck = Counter(rules.deck)
    for card, copies in Counter(cards_in_play(position)).items():
        if card not in in_deck:
            raise _bad(f"There is a {card}, and these rules play without it.")
        if copies > in_deck[card]:
            raise _bad(f"There are {copies} copies of {card}; the deck has {in_deck[card]}.")
    return position


def cards_in_play(position: Position) -> Cards:
    melds = (meld.cards for melds in position.melds for meld in melds)
    groups = (
        *position.hands,
        *position.mortos,
        *melds,
        *position.threes,
        position.stock,
        position.pile,
    )
    return tuple(card for group in groups for card in group)


def _bad(message: str) -> RecordError:
    return RecordError("bad_start", message)


def _list(value: object, key: str) -> list[Any]:
    if not isinstance(value, list):
        raise _bad(f'"{key}" is missing, or holds something else where a list belongs.')
    return value


def _by_team(value: object, key: str) -> list[Any]:
    entries = _list(value, key)
    if len(entries) != len(TEAMS):
        raise _bad(f'"{key}" must have one entry for each of the two teams.')
    return entries


def _flags(start: dict[str, Any], key: str) -> tuple[bool, ...]:
    flags = _by_team(start.get(key) or [False, False], key)
    if not all(isinstance(flag, bool) for flag in flags):
        raise _bad(f'"{key}" must hold true or false for each team.')
    return tuple(flags)


def _threes(start: dict[str, Any], rules: Rules) -> tuple[Cards, ...]:
    by_team = _by_team(start.get("threes") or [[], []], "threes")
    threes = tuple(_cards(each, "threes") for each in by_team)
    if any(threes) and not rules.special_threes:
        raise _bad('"threes" has cards, and under these rules no red 3 goes down.')
    if not all(map(RED_THREES.issuperset, threes)):
        raise _bad('"threes" can hold only red 3s.')
    return threes


def _cards(value: object, key: str) -> Cards:
    cards = []
    for name in _list(value, key):
        try:
            cards.append(parse_card(name if isinstance(name, str) else ""))
        except MoveError:
            raise _bad(f'"{key}" holds {name!r:.20}, which is not a card.') from None
    return tuple(cards)


def _some_cards(value: object, key: str) -> Cards:
    cards = _cards(value, key)
    if not cards:
        raise _bad(f'"{key}" has an empty list where cards are needed.')
    return cards


def _meld(value: object, rules: Rules) -> Meld:
    cards = _cards(value, "melds")
    try:
        return read_meld(cards, rules)
    except MoveError as error:
        raise _bad(f"The meld {' '.join(cards):.60} is illegal. {error}") from None
