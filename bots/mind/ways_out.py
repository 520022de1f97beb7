"""The exact search of a turn, which every level has: for running out, and for ending the hand.

It takes the hand's cards one by one, the loneliest first, and tries every place for each. So a hand
that cannot be emptied shows it within a few cards. The rules then judge each way that it finds.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from games.rules import (
    UNSEEN,
    Add,
    Card,
    Cards,
    Discard,
    Lay,
    Move,
    Opening,
    Position,
    Take,
    is_wild,
)
from games.rules.cards import without
from games.rules.moves import lay_all

from .kin import fitting, neighbours, set_ranks_in
from .places import plays_with
from .plays import Play, out_of_cards, tried

MOST_STEPS = 3000
"""It then keeps the best that it has found. Nearly every search takes under a tenth of these."""


class WayOut(NamedTuple):
    plays: list[Play]
    """One for each meld."""
    discard: Card | None
    moves: list[Move]
    end: Position


class _Progress(NamedTuple):
    """All that the rest of the search depends on."""

    left: Cards
    closed: frozenset[object] = frozenset()
    """The team's melds that have had their play, and the ranks that may have no further set."""
    has_canastra: bool = False
    """Among the melds played to, one that lets the team go out."""
    has_discard: bool = False
    keeps_cards: bool = False


class _Layout(NamedTuple):
    worth: float
    plays: tuple[Play, ...]
    discard: Card | None


def bonus_of(step: Play) -> float:
    return step.bonus


class Search:
    """Of the rest of the turn. Before the draw, the turn begins by taking the pile."""

    def __init__(
        self,
        position: Position,
        *,
        worth: Callable[[Play], float] = bonus_of,
        allows: Callable[[Play], bool] = bool,
        last_discard: Callable[[Card], bool] = bool,
        may_keep: bool = False,
    ) -> None:
        """With `may_keep` the hand need not be emptied: the turn ends it in any case."""
        self._position, self._worth, self._allows = position, worth, allows
        self._may_discard, self._may_keep = last_discard, may_keep
        self._melds, self._rules = position.melds[position.team], position.rules
        self._best: dict[_Progress, float] = {}
        self.steps = 0

    def ways(self) -> Iterator[WayOut]:
        """Legal ways to empty the hand, the one that is worth most first."""
        position = self._position
        takes = position.phase == "draw"
        has_no_morto = not (position.took_morto[position.team] or position.mortos)
        if (takes and not position.may_take) or (has_no_morto and not self._may_keep):
            return
        held = position.hand + (position.pile if takes else ())
        layouts = self._layouts(_Progress(self._loneliest_first(held)), _Layout(0, (), None))
        for _, plays, discard in sorted(layouts, key=lambda layout: -layout.worth):
            if way := _played_out(position, plays, discard):
                yield way

    def _loneliest_first(self, held: Cards) -> Cards:
        fits, cards = fitting(self._melds), set(held)
        ranks = set_ranks_in(held, self._rules)

        def company(card: Card) -> tuple[bool, int, str, str]:
            beside, near = (len(neighbours(card, steps, self._rules) & cards) for steps in (1, 2))
            mates = max(0, ranks.count(card[0]) - 1)
            friends = 3 * (card in fits) + beside + bool(near) + mates
            return is_wild(card), min(3, friends), card[1], card[0]

        return tuple(sorted(held, key=company))

    def _layouts(self, now: _Progress, so_far: _Layout) -> Iterator[_Layout]:
        worth, plays, discard = so_far
        self.steps += 1
        if self.steps > MOST_STEPS or (now in self._best and worth <= self._best[now]):
            return
        self._best[now] = worth
        if not now.left:
            yield so_far
            return
        card, rest = now.left[0], now.left[1:]
        for step in self._plays(card, now):
            played = _Layout(worth + self._worth(step), (*plays, step), discard)
            yield from self._layouts(self._after(now, step), played)
        points = 0 if card == UNSEEN else self._rules.points[card]
        if not now.has_discard and self._can_be_thrown(card):
            after = now._replace(left=rest, has_discard=True)
            yield from self._layouts(after, _Layout(worth - points, plays, card))
        if self._may_keep:
            after = now._replace(left=rest, keeps_cards=True)
            yield from self._layouts(after, _Layout(worth - 2 * points, plays, discard))

    def _plays(self, card: Card, now: _Progress) -> list[Play]:
        """Those that spend no wild and place most cards come first."""
        found = [] if card == UNSEEN else plays_with(card, now.left, self._melds, self._rules)
        steps = [each for each in found if _target(each) not in now.closed and self._allows(each)]
        return sorted(steps, key=lambda step: (step.spends_wild, -len(step.cards), not step.old))

    def _after(self, now: _Progress, step: Play) -> _Progress:
        closes = step.old or not (step.new.suit or self._rules.second_sets)
        return now._replace(
            left=without(now.left, step.cards),
            closed=now.closed | {_target(step)} if closes else now.closed,
            has_canastra=now.has_canastra or self._position.has_canastra_to_go_out((step.new,)),
        )

    def _can_be_thrown(self, card: Card) -> bool:
        position = self._position
        if position.must_end_by_discard and is_wild(card) and not self._may_keep:
            return False
        must_go_down = position.phase == "draw" and self._rules.closed_pile
        is_the_top = must_go_down and card == position.pile[-1] and card not in position.hand
        return not is_the_top and self._may_discard(card)


def _target(step: Play) -> object:
    return step.at if step.old else (step.new.suit, step.new.low)


def _played_out(start: Position, plays: tuple[Play, ...], discard: Card | None) -> WayOut | None:
    """The canastra goes down first, since it is what allows the last cards."""
    ordered = sorted(plays, key=lambda step: not start.has_canastra_to_go_out((step.new,)))
    for moves in _orders(start, ordered):
        moves += [Discard(discard)] if discard else []
        end: Position | None = start
        for move in moves:
            end = end and tried(end, move)
        if end and moves and out_of_cards(end):
            return WayOut(ordered, discard, moves, end)
    return None


def _orders(start: Position, plays: list[Play]) -> Iterator[list[Move]]:
    opens = plays and start.opening_due(start.team)
    layings = [lay_all([step.new.cards for step in plays])] if opens else [s.move for s in plays]
    if start.phase == "play" or not start.rules.closed_pile:
        yield [*layings] if start.phase == "play" else [Take(), *layings]
        return
    for at, laying in enumerate(layings):
        if start.pile[-1] in laying.cards:
            others = layings[:at] + layings[at + 1 :]
            yield [Take(laying), *others]
            # The take may have to leave two cards, until the canastra has gone down.
            for card in () if isinstance(laying, Opening) else laying.cards:
                cards = without(laying.cards, [card])
                first = Add(laying.meld, cards) if isinstance(laying, Add) else Lay(cards)
                yield [Take(first), *others, Add(plays[at].at, (card,))]
