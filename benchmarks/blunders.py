"""Hands for the review to judge: played by the levels, some with one blunder planted in them."""

import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from bots.coach import Job, hint_for
from bots.mind import choose_move, plan_turn
from bots.mind.finishing import best_finish
from bots.mind.outlook import Outlook
from bots.mind.strategy import view_in
from games import rules
from games.rules import Position, Rules
from games.rules.laying import may_lay_down
from games.rules.melds import find_longer

from .bad_players import BAD_PLAYERS

COACH = "coach"
"""In place of a level: a player who follows every hint."""

Blunder = Callable[[Position], str | None]
"""The bad move, if the position offers it."""


class Played(NamedTuple):
    job: Job
    end: Position
    planted: int | None
    """The index of the blunder among the moves."""


def seats_for(seed: int) -> int:
    return 2 if seed % 2 else 4


def after(position: Position, *moves: str) -> Position:
    for move in moves:
        position = rules.play(position, rules.parse_move(move))
    return position


def next_moves(level: str, position: Position) -> list[str]:
    if level in BAD_PLAYERS:
        return [BAD_PLAYERS[level](position)]
    view = view_in(position)
    if level == COACH:
        return [hint_for(view)["move"]]
    return [choose_move(level, view)] if position.phase == "draw" else plan_turn(level, view)


def play(
    seed: int, levels: Sequence[str], blunder: Blunder | None = None, *, game: Rules
) -> Played:
    """One hand, a level for each seat. Seat 0 makes the blunder at its first chance.

    Where the rules have an opening, both teams are vulnerable.
    """
    secret, vulnerable = random.Random(seed).randbytes(32), (bool(game.opening),) * 2
    start = position = rules.deal(secret, [""] * len(levels), 0, game, vulnerable)
    planted = None
    while not position.over:
        for move in next_moves(levels[position.turn], position):
            # A blunder takes the place of the draw or the discard, after the level's own plays.
            due = position.turn == 0 and planted is None and not move.startswith(("lay", "add"))
            if blunder and due and (bad := blunder(position)):
                planted, position = len(position.log), after(position, bad)
                break
            position = after(position, move)
    return Played(Job(hand=rules.write_hand(start, position)), position, planted)


def _can_play_on(position: Position) -> bool:
    """Whether there is a choice of discards, and the others get to answer it."""
    return position.phase == "play" and len(set(position.hand)) > 2 and position.left_to_draw > 3


def wild_onto_their_run(position: Position) -> str | None:
    """A joker, or a 2 in a game that has none."""
    wilds = {rules.JOKER} if position.rules.jokers else position.rules.wilds
    for wild in sorted(wilds.intersection(position.hand) - {position.barred}):
        taken = any(find_longer(meld, (wild,)) for meld in position.melds[1 - position.team])
        if taken and _can_play_on(position):
            return f"discard {wild}"
    return None


def dirtying_the_clean_canastra(position: Position) -> str | None:
    melds = position.melds[position.team]
    clean = [index for index, meld in enumerate(melds) if meld.is_clean_canastra]
    if len(clean) == 1 and _can_play_on(position):
        for card in filter(rules.is_wild, position.hand):
            move = rules.Add(clean[0], (card,))
            if card[1] != melds[clean[0]].suit and may_lay_down(position, move):
                return str(move)
    return None


def passing_a_canastra(position: Position) -> str | None:
    """A plain card in sight in the pile, which the hand lacks, is the seventh of a meld."""
    sixes = [meld for meld in position.melds[position.team] if len(meld.cards) == 6]
    wanted = [card for card in position.pile_in_sight if not rules.is_wild(card)]
    completes = any(
        card not in position.hand and find_longer(meld, (card,))
        for meld in sixes
        for card in wanted
    )
    return "draw" if completes and rules.legal_takes(position) else None


def losing_discard(position: Position) -> str | None:
    """With a safe card in hand, one that fits their meld, and is a canastra or the hand to them."""
    feeding, theirs = Outlook(position, None).feeding, position.melds[1 - position.team]
    safe = [card for card in position.hand if card not in feeding and not rules.is_wild(card)]
    if not _can_play_on(position) or set(safe) <= {position.barred}:
        return None
    for card in sorted(feeding.intersection(position.hand) - {position.barred}):
        longer = ((meld, find_longer(meld, (card,))) for meld in theirs)
        makes_canastra = any(new and new.bonus > old.bonus for old, new in longer)
        thrown = after(position, f"discard {card}")
        if (makes_canastra and card not in thrown.hand) or best_finish(thrown):
            return f"discard {card}"
    return None


BLUNDERS: dict[str, Blunder] = {
    "a losing discard": losing_discard,
    "discarding a wild onto their run": wild_onto_their_run,
    "dirtying the only clean canastra": dirtying_the_clean_canastra,
    "passing a pile that completes a canastra": passing_a_canastra,
}


def redealt(position: Position, seat: int, chance: random.Random) -> Position:
    """The position with every card that the seat cannot place shuffled among the hidden places."""
    known: list[Counter[str]] = [Counter() for _ in position.hands]
    for played in position.log:
        known[played.seat] += Counter(played.taken)
        known[played.seat] -= Counter(str(played.move).split())
    known[seat] = Counter(position.hands[seat])
    hidden = [*position.stock, *(card for morto in position.mortos for card in morto)]
    for hand, placed in zip(position.hands, known, strict=True):
        hidden += (Counter(hand) - placed).elements()
    chance.shuffle(hidden)
    deck: Iterator[str] = iter(hidden)

    def dealt(count: int) -> rules.Cards:
        return tuple(next(deck) for _ in range(count))

    hands = tuple(
        hand if each == seat else (*placed.elements(), *dealt(len(hand) - placed.total()))
        for each, (hand, placed) in enumerate(zip(position.hands, known, strict=True))
    )
    mortos = tuple(dealt(len(morto)) for morto in position.mortos)
    return replace(position, hands=hands, mortos=mortos, stock=dealt(len(position.stock)))
