"""The coach's next move, and what speaks for it. It is Hard's at a brisk pace, and never drags."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from bots.mind import BotView
from bots.mind.hard import Analysis, Line
from games import rules
from games.rules import Discard, Meld, Move, Position, Redraw, Take
from games.rules.scoring import red_three_points

from .facts import Reason, change_by, outcome, reason, wild_in
from .keeping import why_discard, why_keep, why_redraw
from .pile import why_draw, why_take
from .plan import best_turn


class Hint(TypedDict):
    move: str
    reason: Reason
    keeping: NotRequired[Reason]
    """With a discard: why cards that could go down stay in the hand."""


def hint_for(view: BotView) -> Hint:
    """For the seat whose turn it is."""
    position, analysis = rules.position_from(view), Analysis(view, brisk=True)
    if position.phase == "draw":
        line, why = stock_or_pile(position, analysis)
        return Hint(move=str(line.moves[0]), reason=why)
    plan = best_turn(view, analysis).moves
    if isinstance(move := plan[0], Redraw):
        return Hint(move=str(move), reason=why_redraw(position))
    if not isinstance(move, Discard):
        return Hint(move=str(move), reason=why_lay(position, plan))
    hint = Hint(move=str(move), reason=why_discard(position, move.card))
    if keeping := why_keep(position, move.card, analysis.running_out()):
        hint["keeping"] = keeping
    return hint


def stock_or_pile(position: Position, analysis: Analysis) -> tuple[Line, Reason]:
    """Hard's choice, except that a pile is taken only for a gain that can be named."""
    best = analysis.best()
    if not isinstance(best.moves[0], Take):
        return best, why_draw(position)
    if why := why_take(position, best.moves):
        return best, why
    return analysis.drawing(), why_draw(position)


def why_lay(position: Position, plan: Sequence[Move]) -> Reason:
    end = outcome(position, plan)
    if end.goes_out:
        return reason("starts_going_out" if plan[1:] else "goes_out")
    if end.gets_morto:
        return reason("starts_for_morto" if plan[1:] else "reaches_morto")
    if position.opening_due(position.team):
        opening = outcome(position, plan[:1]).melds
        return reason("opens", number=sum(meld.points for meld in opening))
    old, new = change_by(position, plan[0])
    threes = red_three_points(position, position.team)
    if new.canastra and threes < 0:
        return reason("saves_threes", number=-threes)
    if old:
        return _why_add(old, new)
    if new.bonus:
        return reason("lays_canastra", number=new.bonus)
    if wild := wild_in(new):
        return reason("lays_with_wild", wild, number=new.points)
    return reason("lays_clean", meld=new, number=new.points)


def _why_add(old: Meld, new: Meld) -> Reason:
    if new.bonus > old.bonus and new.canastra == "semi_clean":
        return reason("makes_semi_clean", meld=old, number=new.bonus)
    if new.bonus > old.bonus:
        return reason("raises_bonus" if old.bonus else "makes_canastra", meld=old, number=new.bonus)
    if new.clean and not old.clean:
        return reason("cleans", meld=old)
    if new.bonus < old.bonus:
        return reason("sheds_points", number=new.points - old.points)
    if not new.bonus:
        code = "nears_dirty" if old.clean and not new.clean else "nears_canastra"
        return reason(code, meld=old, number=len(new.cards))
    return reason("adds_points", meld=old, number=new.points - old.points)
