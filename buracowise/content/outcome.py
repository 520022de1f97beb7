"""What came of an example's moves: a code that the page expects, and a sentence."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.rules import Position, Redraw, score_sheet

from .figures import figures


def outcome(start: Position, end: Position) -> tuple[str, str]:
    return _running_out(start, end) or _playing_on(start, end)


def _running_out(start: Position, end: Position) -> tuple[str, str] | None:
    italian = start.rules.terms == "italian"
    if end.went_out is not None:
        sentence = (
            _("Play them and you have closed: %(going_out_bonus)s points, and the hand is over.")
            if italian
            else _("Play them and you are out: %(going_out_bonus)s points, and the hand is over.")
        )
        return "out", sentence % figures(start.rules)
    if end.face_down:
        return "morto_face_down", (
            _("Lay and discard. The pozzetto is yours, face down until your next turn.")
            if italian
            else _("Lay and discard. The morto is yours, face down until your next turn.")
        )
    if end.took_morto != start.took_morto:
        return "morto", (
            _("Lay them all, pick up the pozzetto at once, and carry on with your turn.")
            if italian
            else _("Lay them all, pick up the morto at once, and carry on with your turn.")
        )
    return None


def _playing_on(start: Position, end: Position) -> tuple[str, str]:
    if end.threes != start.threes:
        return "red_three", _("The red 3 goes down by itself, and the next card replaces it.")
    if end.log[-1].move == Redraw():
        return "redrawn", _("The first card starts the pile, and you keep the second.")
    if start.pile and start.rules.closed_pile:
        buried = len(start.pile) - 1
        return "taken", ngettext(
            "The top card goes down, and the %(count)s card under it joins your hand.",
            "The top card goes down, and the %(count)s cards under it join your hand.",
            buried,
        ) % {"count": buried}
    gain = {"points": score_sheet(end, 0)["table"] - score_sheet(start, 0)["table"]}
    if start.pile:
        return "laid", _("Take it, and %(points)s points go straight onto the table.") % gain
    return "opened", _("Together they make %(points)s points, so they may go down.") % gain
