"""The turn that the coach would play: Hard's, with no run hidden from a partner."""

from functools import reduce

from bots.mind import BotView, mending
from bots.mind.hard import Analysis, Line
from bots.mind.kin import naturals
from bots.mind.places import plays_with
from bots.mind.plays import made
from bots.mind.strategy import view_in
from games import rules
from games.rules import Discard, Move, Position
from games.rules.melds import SHORTEST_MELD


def best_turn(view: BotView, analysis: Analysis) -> Line:
    """After the draw or the take. The analysis is of that view."""
    position, line = rules.position_from(view), analysis.best()
    while len(position.hands) == 4 and isinstance(line.moves[-1], Discard) and not line.ends_hand:
        laid = reduce(rules.play, line.moves[:-1], position)
        if not (run := _run_in_hand(laid)):
            break
        laid, moves = rules.play(laid, run), [*line.moves[:-1], run]
        if mending.is_unfinished(laid):
            moves += Analysis(view_in(laid, view.get("match")), brisk=True).best().moves
        line = analysis.line(moves)
    return line


def _run_in_hand(position: Position) -> Move | None:
    """The longest that needs no wild and may go down, on a meld of the team's if it can."""
    plain, melds = tuple(naturals(position.hand)), position.melds[position.team]
    runs = [
        step
        for card in sorted(set(plain))
        for step in plays_with(card, plain, melds, position.rules)
        if step.new.suit and len(step.cards) >= SHORTEST_MELD and not step.spends_wild
    ]
    runs.sort(key=lambda step: (not step.old, -len(step.cards)))
    return next((step.move for step in runs if made(position, step)), None)
