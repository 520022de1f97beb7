"""How the hand stands for the seat to move: what a player notices before choosing a move."""

from dataclasses import replace
from functools import cached_property
from itertools import pairwise

from games import rules
from games.rules import Add, Card, Discard, Draw, Lay, Meld, Opening, Played, Position, Take
from games.rules.position import IDLE_TAKES_ALLOWED

from .kin import fitting
from .strategy import BotView, MatchScore

TAKES_TO_A_PASS = 6
"""An opponent who takes more piles than this for each one passed is grabbing."""


def cards_to_draw(position: Position) -> int:
    in_mortos = sum(map(len, position.mortos)) if position.rules.morto_becomes_stock else 0
    return position.left_to_draw + in_mortos


class Outlook:
    """It holds for the rest of the turn, whatever the seat goes on to lay."""

    def __init__(self, position: Position, match: MatchScore | None) -> None:
        self.position, self.match = position, match
        self.rules, self.seats = position.rules, len(position.hands)
        self.ours, self.theirs = position.melds[position.team], position.melds[1 - position.team]
        self.has_morto = position.took_morto[position.team]
        self.partner = (position.turn + 2) % 4 if self.seats == 4 else None
        self.cards_to_draw = cards_to_draw(position)
        self.we_may_go_out = self.has_morto and position.has_canastra_to_go_out(self.ours)
        them = 1 - position.team
        self.they_may_go_out = position.took_morto[them] and position.has_canastra_to_go_out(
            self.theirs
        )
        fewest = min(map(len, position.hands[them::2])) if self.they_may_go_out else 99
        self.time_is_short = self.cards_to_draw < 2 * self.seats or fewest <= 5
        self.about_to_end = self.cards_to_draw < self.seats or fewest <= 2
        self.last_turn = self.cards_to_draw == 0
        self.they_have_morto = position.took_morto[them]

    @classmethod
    def of(cls, view: BotView) -> "Outlook":
        return cls(rules.position_from(view), view.get("match"))

    @cached_property
    def this_turn(self) -> tuple[Played, ...]:
        log = self.position.log
        start = len(log)
        while start and not isinstance(log[start - 1].move, Discard):
            start -= 1
        return log[start:]

    @cached_property
    def lone_card(self) -> Card | None:
        """The card taken this turn, or there to take, if it is the whole of an open pile."""
        waiting = self.position.phase == "draw" and not self.rules.closed_pile
        taken = self.position.pile if waiting else self.this_turn[0].taken if self.this_turn else ()
        return taken[0] if len(taken) == 1 else None

    @cached_property
    def own_discards(self) -> list[Card]:
        moves = (played.move for played in self.position.log if played.seat == self.position.turn)
        return [move.card for move in moves if isinstance(move, Discard)]

    @cached_property
    def feeding(self) -> set[Card]:
        """The cards that the other team could add to its melds."""
        return fitting(self.theirs, dirtying=True)

    @cached_property
    def threes_at_stake(self) -> bool:
        """Whether the team has red 3s down, which cost points until it has a canastra."""
        has_threes = bool(self.position.threes[self.position.team])
        return has_threes and not any(meld.canastra for meld in self.melds_at_start)

    @cached_property
    def buried_locks(self) -> int:
        """The black 3s in the pile: even a player with no memory has noticed them."""
        count = 0
        for played in self.position.log:
            if isinstance(played.move, Take):
                count = 0
            elif isinstance(played.move, Discard):
                count += played.move.card in self.rules.never_melded
        return count

    @cached_property
    def melds_at_start(self) -> list[Meld]:
        """The team's melds as they stood when the turn began."""
        melds = [list(meld.cards) for meld in self.ours]
        for played in reversed(self.this_turn):
            move = played.move.laying if isinstance(played.move, Take) else played.move
            if isinstance(move, Lay):
                melds.pop()
            elif isinstance(move, Opening):
                melds.clear()
            elif isinstance(move, Add):
                for card in move.cards:
                    melds[move.meld].remove(card)
        return [rules.read_meld(cards, self.rules) for cards in melds]

    @cached_property
    def they_grab(self) -> bool:
        """Whether an opponent has been taking pile after pile, and mostly laying nothing."""
        return any(map(self._grabs, range(1 - self.position.team, self.seats, 2)))

    def _grabs(self, seat: int) -> bool:
        takes = idle = idle_running = passes = 0
        pile_size = self.rules.turned_up
        for played, following in pairwise(self.position.log):
            if played.seat == seat and played.taken:
                laid_nothing = isinstance(following.move, Discard)
                takes, idle = takes + 1, idle + laid_nothing
                idle_running = idle_running + 1 if laid_nothing else 0
            elif played.seat == seat and isinstance(played.move, Draw):
                # After idle takes, it may be the rules that kept them from a single card.
                passes += pile_size > (idle_running >= IDLE_TAKES_ALLOWED)
                idle_running = 0
            pile_size = 0 if played.taken else pile_size + isinstance(played.move, Discard)
        return idle >= 2 and takes >= 3 + TAKES_TO_A_PASS * passes

    def winner_after(self, end: Position, *, our_unseen: Card, their_unseen: Card) -> int | None:
        """Who has won the match at this end of the hand, if the unseen cards are like these."""
        if not self.match:
            return None
        guesses = {self.position.team: our_unseen, 1 - self.position.team: their_unseen}
        hands = tuple(
            tuple(guesses[rules.team_of(seat)] if card == rules.UNSEEN else card for card in hand)
            for seat, hand in enumerate(end.hands)
        )
        scores = rules.score(replace(end, hands=hands))
        return rules.Match.seen(self.match, self.rules).after(scores).winner
