"""How a team behaves: the rates behind each level's promises.

It watches through `games.rules` alone and shares nothing with the bots' own manners, so it can
catch them out.
"""

from collections import Counter
from collections.abc import Iterable
from enum import Enum
from functools import partial

from games import rules
from games.rules import Add, Card, Discard, Draw, Lay, Move, Opening, Position, Take, is_wild
from games.rules.melds import find_longer


class Rate(Enum):
    CANASTRA = "hands with a canastra"
    MORTO = "hands with the morto"
    WENT_OUT = "hands it went out of"
    TAKES = "piles taken, of those on offer"
    PASSES_BURIED = "piles passed, of those with a buried card for its melds"
    IDLE_TAKE = "turns that took the pile and laid nothing"
    IDLE_SWAP = "turns that swapped a lone card and laid nothing"
    YO_YO = "turns that took the pile, laid nothing and threw back its own earlier discard"
    HOLDS_BACK = "turns ended holding a card that fits its melds"
    HIDES_RUN = "turns ended with a natural run of four in hand"
    BUILDS = "turns that added to a meld its partner began"
    THROWS_BACK = "lone cards thrown back"
    DISCARDS_WILD = "discards of a wild"
    DISCARDS_FIT = "discards that fit its own melds"
    FEEDS = "discards that fed their melds, of those with a safe choice"
    FORGETS = "discards that made a meld with cards they took from the pile"
    WILDS_IN_CANASTRAS = "wilds on its table that ended in a canastra"
    CAUGHT = "hands they went out of that caught it with over 50 points a seat"
    DIRTIES_CANASTRA = "hands in which it dirtied a clean canastra, unexcused"
    DIRTIES_BEST_RUN = "hands in which it dirtied its best clean run, unexcused"
    STRANDS_PARTNER = "goings out on its partner's unplayed morto, unexcused"
    OUT_INTO_LOSS = "goings out that lost the match"


class Conduct:
    """For each rate, the chances that a seat or a team had, and those it took."""

    def __init__(self) -> None:
        self.chances: Counter[Rate] = Counter()
        self.times: Counter[Rate] = Counter()

    def note(self, rate: Rate, happened: object) -> None:
        self.chances[rate] += 1
        self.times[rate] += bool(happened)

    def add(self, other: "Conduct") -> None:
        self.chances.update(other.chances)
        self.times.update(other.times)

    def share(self, rate: Rate) -> float:
        return self.times[rate] / max(1, self.chances[rate])


def _plain(cards: Iterable[Card]) -> list[Card]:
    return [card for card in cards if not is_wild(card)]


def _extends(card: Card, position: Position, team: int, *, harmlessly: bool) -> bool:
    return not is_wild(card) and any(
        (longer := find_longer(meld, (card,)))
        and (longer.clean or not meld.clean or not harmlessly)
        for meld in position.melds[team]
        if (meld.suit == card[1] if meld.kind == "sequence" else meld.cards[0][0] == card[0])
    )


def _makes_a_meld(card: Card, held: list[Card], game: rules.Rules) -> bool:
    if is_wild(card):
        return False
    if card[0] in game.set_ranks and sum(each[0] == card[0] for each in _plain(held)) > 1:
        return True
    if card in held:
        return False
    row = [rank + card[1] for rank in rules.PLACES[rules.PLACES.index(game.lowest_rank) :]]
    windows = (row[low : low + 3] for low in range(len(row) - 2))
    return any(card in three and sum(each in held for each in three) == 2 for three in windows)


def _has_run_of_four(hand: Iterable[Card], game: rules.Rules) -> bool:
    ranks, held = rules.PLACES[rules.PLACES.index(game.lowest_rank) :], set(hand)
    rows = (ranks[low : low + 4] for low in range(len(ranks) - 3))
    return any(held >= {rank + suit for rank in row} for row in rows for suit in rules.SUITS)


def _nearly_over(position: Position) -> bool:
    """Too few cards are left for another round, or an opponent is two cards from going out."""
    game = position.rules
    reserve = sum(map(len, position.mortos)) if game.morto_becomes_stock else 0
    if len(position.stock) - game.dead_stock + reserve < len(position.hands):
        return True
    return _they_are_ready(position) and min(map(len, position.hands[1 - position.team :: 2])) <= 2


def _they_are_ready(position: Position) -> bool:
    them = 1 - position.team
    return position.took_morto[them] and position.has_canastra_to_go_out(position.melds[them])


def _saves_red_threes(start: Position, end: Position) -> bool:
    """The turn made the first canastra of a team with red 3s, while the other could go out."""
    had, has = (any(meld.canastra for meld in each.melds[start.team]) for each in (start, end))
    return has and not had and bool(end.threes[start.team]) and _they_are_ready(start)


class Referee:
    """Watches one hand."""

    def __init__(self, start: Position) -> None:
        self.seats = [Conduct() for _ in start.hands]
        self.teams = Conduct(), Conduct()
        """Once the hand is closed: what each did as a whole, and the sum of its seats."""
        self._taken: list[list[Card]] = [[] for _ in start.hands]
        self._thrown: list[set[Card]] = [set() for _ in start.hands]
        self._founders = [[-1] * len(melds) for melds in start.melds]
        self._lapses: set[tuple[int, Rate]] = set()
        self._turn: list[Move] = []
        self._start = start
        self._lone: Card | None = None

    def watch(self, before: Position, move: Move, after: Position) -> None:
        if isinstance(move, Draw | Take):
            self._watch_draw(before, move, after)
        self._turn.append(move)
        if isinstance(move, Take) and move.laying:
            move = move.laying
            self._turn.append(move)
        if isinstance(move, Lay | Opening | Add | Discard):
            for card in (move.card,) if isinstance(move, Discard) else move.cards:
                if card in self._taken[before.turn]:
                    self._taken[before.turn].remove(card)
            if isinstance(move, Lay | Opening):
                had, has = (len(each.melds[before.team]) for each in (before, after))
                self._founders[before.team][had:] = [before.turn] * (has - had)
            if isinstance(move, Discard):
                self._watch_discard(before, move.card, after)
            if isinstance(move, Discard) or after.over:
                self._watch_turn(move, after)

    def _watch_draw(self, before: Position, move: Draw | Take, after: Position) -> None:
        conduct, took = self.seats[before.turn], isinstance(move, Take)
        lies_open = not before.rules.closed_pile
        self._turn, self._start = [], after if lies_open or not took else before
        self._lone = before.pile[0] if took and lies_open and len(before.pile) == 1 else None
        self._taken[before.turn] += before.pile if took else ()
        if took or (before.may_take and (lies_open or rules.legal_takes(before))):
            conduct.note(Rate.TAKES, took)
            if any(_extends(c, before, before.team, harmlessly=True) for c in before.pile[:-1]):
                conduct.note(Rate.PASSES_BURIED, not took)

    def _watch_discard(self, before: Position, card: Card, after: Position) -> None:
        conduct = self.seats[before.turn]
        fits = partial(_extends, position=before, team=before.team, harmlessly=True)
        feeds = partial(_extends, position=before, team=1 - before.team, harmlessly=False)
        if self._lone:
            conduct.note(Rate.THROWS_BACK, card == self._lone)
        if after.over or len(before.hand) == 1:
            return
        conduct.note(Rate.DISCARDS_WILD, is_wild(card))
        conduct.note(Rate.DISCARDS_FIT, fits(card))
        known = self._taken[after.turn]
        conduct.note(Rate.FORGETS, _makes_a_meld(card, known, before.rules))
        kept = _plain(after.hands[before.turn])
        fitting = set(filter(fits, kept))
        conduct.note(Rate.HOLDS_BACK, fitting)
        conduct.note(Rate.HIDES_RUN, _has_run_of_four(after.hands[before.turn], before.rules))
        spare = {each for each in (*kept, card) if each not in fitting and each != self._lone}
        if not all(map(feeds, _plain(spare))):
            conduct.note(Rate.FEEDS, feeds(card))

    def _watch_turn(self, last: Move, end: Position) -> None:
        start = self._start
        team, conduct, four = start.team, self.seats[start.turn], len(start.hands) == 4
        conduct.note(Rate.IDLE_SWAP, self._lone and start.melds == end.melds)
        if isinstance(last, Discard):
            idle = isinstance(self._turn[0], Take) and start.melds == end.melds
            conduct.note(Rate.IDLE_TAKE, idle)
            conduct.note(Rate.YO_YO, idle and last.card in self._thrown[start.turn])
            self._thrown[start.turn].add(last.card)
        if four:
            added = (move.meld for move in self._turn if isinstance(move, Add))
            founders = self._founders[team]
            conduct.note(Rate.BUILDS, any(founders[meld] == start.turn ^ 2 for meld in added))
        if end.over or _nearly_over(start):
            return
        melds = start.melds[team]
        best = max((len(meld.cards) for meld in melds if meld.clean), default=0)
        one_is_left = any(meld.clean and len(meld.cards) >= best for meld in end.melds[team])
        excused = (one_is_left and not start.rules.clean_to_go_out) or _saves_red_threes(start, end)
        for old, new in zip(melds, end.melds[team], strict=False):
            if old.is_clean_canastra and not new.clean:
                self._lapses.add((team, Rate.DIRTIES_CANASTRA))
            if old.clean and not new.clean and len(old.cards) == best and not excused:
                self._lapses.add((team, Rate.DIRTIES_BEST_RUN))

    def close(self, end: Position, match_winner: int | None, *, in_match: bool) -> None:
        for team, conduct in enumerate(self.teams):
            for seat in self.seats[team::2]:
                conduct.add(seat)
            melds, seats = end.melds[team], end.hands[team::2]
            went_out = end.went_out is not None and rules.team_of(end.went_out) == team
            conduct.note(Rate.CANASTRA, any(meld.canastra for meld in melds))
            conduct.note(Rate.MORTO, end.took_morto[team])
            conduct.note(Rate.WENT_OUT, went_out)
            conduct.note(Rate.DIRTIES_CANASTRA, (team, Rate.DIRTIES_CANASTRA) in self._lapses)
            for meld in melds:
                if not meld.clean:
                    conduct.note(Rate.WILDS_IN_CANASTRAS, meld.canastra)
            if len(seats) == 2:
                conduct.note(Rate.DIRTIES_BEST_RUN, (team, Rate.DIRTIES_BEST_RUN) in self._lapses)
            if went_out and len(seats) == 2:
                stranded = any(rules.team_of(seat) == team for seat in end.face_down)
                excused = match_winner == team or _nearly_over(self._start)
                conduct.note(Rate.STRANDS_PARTNER, stranded and not excused)
            if went_out and in_match:
                conduct.note(Rate.OUT_INTO_LOSS, match_winner == 1 - team)
            if end.went_out is not None and not went_out:
                conduct.note(Rate.CAUGHT, sum(map(end.rules.points_of, seats)) > 50 * len(seats))
