"""Reading a view that another program wrote, for a level that plays as an outside bot."""

import json
from collections import Counter
from typing import Any

from bots.mind import BotView, MatchScore
from bots.mind.strategy import view_in
from games import rules
from games.rules.cards import RED_THREES

MOST_CARDS = len(rules.DECK)


class UnreadableViewError(ValueError):
    """The message names what is wrong with the line."""


def read_view(line: bytes) -> BotView:
    """The view, checked and written out again with every key that our own views have."""
    try:
        given = json.loads(line)
    except (ValueError, RecursionError):
        raise UnreadableViewError("It is not JSON. Write each view on one line.") from None
    if not isinstance(given, dict):
        raise UnreadableViewError("A view is a JSON object.")
    try:
        position = rules.position_from(_checked(given))
    except rules.UnknownRulesError as error:
        raise UnreadableViewError(str(error)) from None
    except rules.MoveError as error:
        raise UnreadableViewError(f'"melds" holds an illegal meld. {error}') from None
    _need("pile_size" in given or not position.rules.closed_pile, "pile_size", "be there")
    _need(
        rules.UNSEEN not in position.pile[-1:], "pile", 'show its top card, as "pile_size" has one'
    )
    has_threes, is_vulnerable = any(position.threes), any(position.vulnerable)
    _need(position.rules.special_threes or not has_threes, "threes", "be empty in this game")
    _need(bool(position.rules.opening) or not is_vulnerable, "opening", 'be set in "rules" too')
    surplus = Counter(rules.cards_in_play(position)) - Counter(position.rules.deck)
    if cards := sorted(surplus.keys() - {rules.UNSEEN}):
        raise UnreadableViewError(f"It has more copies of {cards[0]} than the deck has.")
    _need(_log_agrees(position), "log", 'end with this turn, as "phase" and "melds" show it')
    # With two cards there is always a discard.
    if position.phase == "play" and len(position.hand) == 1 and not rules.legal_moves(position):
        raise UnreadableViewError("It has no legal move: the seat may not play its last card.")
    match = given.get("match")
    return view_in(position, None if match is None else _match(match, position.rules))


def _checked(view: dict[str, Any]) -> dict[str, Any]:
    sizes = [_count(size, "hand_sizes") for size in _list(view.get("hand_sizes"), "hand_sizes")]
    _need(len(sizes) in (2, 4), "hand_sizes", "list 2 or 4 seats")
    seat = _count(view.get("seat"), "seat", len(sizes) - 1)
    _need(view.get("turn") == seat, "turn", "be the seat's own: a bot is asked only to move")
    _need(view.get("phase") in ("draw", "play"), "phase", 'be "draw" or "play"')
    hand, pile = _cards(view.get("hand"), "hand"), _cards(view.get("pile"), "pile")
    _need(0 < len(hand) == sizes[seat], "hand", 'hold cards, as many as "hand_sizes" says')
    took_morto = _list(view.get("took_morto"), "took_morto")
    _need([*map(type, took_morto)] == [bool, bool], "took_morto", "be true or false for each team")
    may_take = view.get("may_take", None if view["phase"] == "draw" else False)
    _need(isinstance(may_take, bool), "may_take", "be true or false")
    melds = _by_team(view.get("melds"), "melds")
    threes, opening = view.get("threes", [[], []]), view.get("opening", [0, 0])
    shown = view.get("rules")
    _need(shown is None or isinstance(shown, dict), "rules", "be an object of switches")
    return {
        "seat": seat,
        "turn": seat,
        "phase": view["phase"],
        "hand": hand,
        "hand_sizes": sizes,
        "pile": pile,
        "pile_size": _count(view.get("pile_size", len(pile)), "pile_size"),
        "may_take": may_take,
        "stock": _count(view.get("stock"), "stock"),
        "mortos": _count(view.get("mortos"), "mortos", 2),
        "took_morto": took_morto,
        "melds": [[_meld(meld) for meld in _list(side, "melds")] for side in melds],
        "threes": [_red_threes(side) for side in _by_team(threes, "threes")],
        "opening": [_count(points, "opening") for points in _by_team(opening, "opening")],
        "rules": shown,
        "log": [_entry(entry, len(sizes)) for entry in _list(view.get("log", []), "log")],
    }


def _log_agrees(position: rules.Position) -> bool:
    """Whether what the log says was laid this turn is on the table. A level goes back over it."""
    melds = [Counter(meld.cards) for meld in position.melds[position.team]]
    for played in reversed(position.log):
        move = played.move.laying if isinstance(played.move, rules.Take) else played.move
        if isinstance(move, rules.Discard):
            break
        if position.phase == "draw" or played.seat != position.turn:
            return False
        if isinstance(move, rules.Lay) and (not melds or melds.pop() != Counter(move.cards)):
            return False
        if isinstance(move, rules.Opening):
            if melds != list(map(Counter, move.melds)):
                return False
            melds.clear()
        if isinstance(move, rules.Add):
            if move.meld >= len(melds) or not Counter(move.cards) <= melds[move.meld]:
                return False
            melds[move.meld] -= Counter(move.cards)
    return all(rules.find_meld(cards.elements(), position.rules) for cards in melds)


def _meld(meld: Any) -> dict[str, Any]:
    _need(isinstance(meld, dict), "melds", 'hold objects with "cards"')
    return {"cards": _cards(meld.get("cards"), "cards")}


def _entry(entry: Any, seats: int) -> dict[str, Any]:
    has_move = isinstance(entry, dict) and isinstance(entry.get("move"), str)
    _need(has_move, "log", 'hold objects with a "seat" and a "move"')
    try:
        move = rules.parse_move(entry["move"])
    except rules.MoveError:
        raise UnreadableViewError(f'"log" holds {entry["move"]!r:.40}: no move.') from None
    return {
        "seat": _count(entry.get("seat"), "seat", seats - 1),
        "move": str(move),
        "cards": _cards(entry.get("cards", None if move == rules.Take() else []), "cards"),
        "count": _count(entry.get("count", 0), "count"),
        "morto": entry.get("morto") is True,
        "threes": _red_threes(entry.get("threes", [])),
    }


def _match(match: Any, game: rules.Rules) -> MatchScore:
    _need(isinstance(match, dict), "match", 'be an object with "target" and "totals"')
    ends = [match[key] for key in ("target", "hands") if match.get(key) is not None]
    given = (*ends, *_by_team(match.get("totals"), "totals"), match.get("played", 0))
    whole = all(type(number) is int and abs(number) < 10**9 for number in given)
    _need(whole, "match", "hold whole numbers")
    try:
        seen = rules.Match.seen(match, game)
    except rules.UnknownRulesError as error:
        raise UnreadableViewError(f'"match" is wrong. {error}') from None
    _need(not seen.hands or 0 <= seen.played < seen.hands, "played", 'be from 0 to "hands" less 1')
    return seen.view()


def _red_threes(value: Any) -> list[rules.Card]:
    cards = _cards(value, "threes")
    _need(RED_THREES.issuperset(cards), "threes", "hold only red 3s")
    return cards


def _by_team(value: Any, key: str) -> list[Any]:
    entries = _list(value, key)
    _need(len(entries) == len(rules.TEAMS), key, "hold one entry for each team")
    return entries


def _cards(value: Any, key: str) -> list[rules.Card]:
    cards = []
    for name in _list(value, key):
        try:
            cards.append(rules.parse_card(str(name)))
        except rules.MoveError:
            raise UnreadableViewError(f'"{key}" holds {name!r:.20}, which is no card.') from None
    return cards


def _list(value: Any, key: str) -> list[Any]:
    _need(isinstance(value, list), key, "be there, and be a list")
    return list(value)


def _count(value: Any, key: str, most: int = MOST_CARDS) -> int:
    _need(type(value) is int and 0 <= value <= most, key, f"be a whole number from 0 to {most}")
    return int(value)


def _need(condition: bool, key: str, requirement: str) -> None:
    if not condition:
        raise UnreadableViewError(f'"{key}" must {requirement}.')
