"""Hard: a search of the turn, steered by a trained network. `engine` does the work.

`Analysis` is the way to ask its opinion, in views and the moves of `games.rules`.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, reduce

from games import rules
from games.rules import Add, Card, Discard, Draw, Lay, Move, Take

from .engine import manners
from .engine.bags import (
    EMPTY,
    NO_CARD,
    NUMBERS,
    Bag,
    bag_of,
    cards_in,
    distinct,
    joined,
    less,
)
from .engine.judge import Choice, Judge, new_judge, weigh
from .engine.laying import Layout
from .engine.melds import Melds
from .engine.network import shipped_weights
from .engine.pace import first_pace
from .engine.reading import Situation, pack, plays_this_turn, read_position
from .engine.running_out import ways_to_run_out
from .engine.scene import Ending, Scene, ends_hand
from .engine.search import best_ending
from .engine.taking import drawing, promising_ways, taking
from .engine.writing import moves_to, take_by
from .strategy import BotView, Strategy


@dataclass(frozen=True)
class Line:
    """A way to play until the turn ends or new cards come, and what Hard thinks of it."""

    moves: tuple[Move, ...]
    points: float
    """The hand's expected final score difference, for the seat's team."""
    worth: float
    """`points` less the charge for the turns to come. Compare two lines by this."""
    merit: float
    """`worth` less the price of its manners. Hard plays the line with the most."""
    ends_hand: bool
    """If so, `points` is counted, with only the hidden cards guessed."""
    wins_match: bool
    loses_match: bool


class Analysis:
    """Hard's opinion of the choices in a view, for the seat whose turn it is."""

    def __init__(self, view: BotView, *, brisk: bool = False) -> None:
        """With `brisk` it never answers dragging in kind, as befits advice to a person."""
        self._position, self._match = rules.position_from(view), view.get("match")
        self._brisk = brisk
        # A turn is judged whole, so in its middle the engine starts from before the plays so far.
        self._played = plays_this_turn(self._position.log)
        self._start = self._read(self._played)

    def best(self) -> Line:
        """What Hard would play. Before the draw, that is a `Draw` alone, or a take and the rest."""
        situation, scene = self._start, self._start.scene
        if self._position.phase == "draw":
            ways = promising_ways(_judge(scene), scene) if self._position.may_take else []
            return max([self.drawing(), *map(self._taking, ways)], key=lambda line: line.merit)
        choice = best_choice(scene)
        moves = moves_to(situation, choice.ending)
        if moves[: len(self._played)] == self._played:
            return _line(moves[len(self._played) :], scene, choice)
        situation = self._read(())
        return self.line(moves_to(situation, best_choice(situation.scene).ending))

    def drawing(self) -> Line:
        """Before the draw: the value of drawing, over all the cards that may come."""
        scene = self._start.scene
        return _line([Draw()], scene, drawing(_judge(scene), scene))

    def taking(self, take: Take) -> Line:
        """Before the draw: a legal take, followed by Hard's best rest of the turn."""
        scene, (laid, melds) = self._start.scene, self._after([take])
        way = Layout(less(joined(scene.hand, scene.pile), laid), melds, 0)
        line = self._taking(way)
        return replace(line, moves=(take, *line.moves[1:]))

    def takings(self) -> list[Line]:
        """`taking` in each way that uses no card needlessly, best first."""
        position = self._position
        ways = rules.ways_to_take if position.rules.closed_pile else rules.legal_takes
        return sorted(map(self.taking, ways(position)), key=lambda line: -line.merit)

    def line(self, moves: Sequence[Move]) -> Line:
        """After the draw or the take: any legal moves up to the discard or an empty hand."""
        return self._lines([moves])[0]

    def discards(self) -> dict[Card, Line]:
        """After the draw or the take: each legal discard, with nothing more laid."""
        cards = sorted(set(self._position.hand) - {self._position.barred})
        return dict(zip(cards, self._lines([[Discard(card)] for card in cards]), strict=True))

    def running_out(self) -> Line | None:
        """After the draw or the take: the best way that Hard finds to empty the hand, if any."""
        situation = self._read(())
        endings = (
            Ending(way.hand, way.melds, max(cards_in(distinct(way.hand)), default=NO_CARD))
            for way in ways_to_run_out(situation.scene)
        )
        ways = [moves_to(situation, ending) for ending in endings]
        return max(self._lines(ways), key=lambda line: line.merit) if ways else None

    def _read(self, played: Sequence[Lay | Add]) -> Situation:
        scene, places = read_position(self._position, self._match, played)
        pace = first_pace(self._position.rules) if self._brisk else scene.pace
        return Situation(scene._replace(pace=pace), places)

    def _after(self, moves: Sequence[Move]) -> tuple[Bag, Melds]:
        """The cards laid since the turn's start, and the team's melds, once these are played."""
        position = reduce(rules.play, moves, self._position)
        layings = (move.laying if isinstance(move, Take) else move for move in moves)
        plays = [*self._played, *(each for each in layings if isinstance(each, Lay | Add))]
        laid = bag_of(card for play in plays for card in play.cards)
        return laid, pack(position.melds[self._position.team])[0]

    def _lines(self, turns: Sequence[Sequence[Move]]) -> list[Line]:
        scene, endings = self._start.scene, []
        for moves in turns:
            laid, melds = self._after(moves)
            hand, last = less(scene.hand, laid), moves[-1] if moves else None
            if hand != EMPTY and not isinstance(last, Discard):
                raise ValueError("A line must end with a discard, or with an empty hand.")
            endings.append(
                Ending(hand, melds, NUMBERS[last.card] if isinstance(last, Discard) else NO_CARD)
            )
        choices = weigh(_judge(scene), scene, endings)
        return [_line(moves, scene, choice) for moves, choice in zip(turns, choices, strict=True)]

    def _taking(self, way: Layout) -> Line:
        take, after = take_by(self._start, way)
        plan = taking(self._start.scene, best_choice(after.scene))
        return _line([take, *moves_to(after, plan.ending)], after.scene, plan)


def _line(moves: Sequence[Move], scene: Scene, choice: Choice) -> Line:
    ending, points, worth, merit = choice
    ends = ends_hand(scene, ending)
    wins, loses = manners.wins_match(scene, ending), manners.loses_match(scene, ending)
    return Line(tuple(moves), points, worth, merit, ends, ends and wins, ends and loses)


def _judge(scene: Scene) -> Judge:
    return new_judge(shipped_weights(scene.rules.closed_pile), 0.0)


@lru_cache(maxsize=256)
def best_choice(scene: Scene) -> Choice:
    """Hard's plan for a turn that has drawn or taken, with its value."""
    return best_ending(_judge(scene), scene)


STRATEGY = Strategy("hard", "5", lambda view: str(Analysis(view).best().moves[0]))
