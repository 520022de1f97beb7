"""With real cards, the way to a table's pad."""

import secrets

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from games.visitors import enrolled_person

from .. import limits
from ..real_cards.models import Pad
from . import pads
from .changes import TournamentError
from .links import TABLE_LINK, table_token
from .lookup import check_real_cards, table_in, with_tournament
from .models import RoundTable, Tournament
from .pages import outlook_for
from .screens import Outlook, table_shown


@require_http_methods(["GET", "HEAD", "POST"])
@with_tournament
def table_pad(request: HttpRequest, tournament: Tournament, number: int) -> HttpResponse:
    """Where a table's QR code leads all evening. Its players and the organisers need no code."""
    check_real_cards(tournament)
    outlook, pasted = outlook_for(request, tournament), request.POST.get("link", "")
    board, status = outlook.board, 200
    table = next((each for each in board.tables_of(board.round) if each.number == number), None)
    is_known = bool(
        table and (outlook.organiser or (outlook.is_entered and outlook.table == table))
    )
    context = {"tournament": tournament, "board": board, "number": number, "pasted": pasted}
    try:
        if table and request.method == "POST":
            if not (is_known or _is_its_code(tournament, number, pasted)):
                raise TournamentError(_("This is not this table’s code. Scan it again."), 403)
            return redirect(_pad_for(request, outlook, table))
    except TournamentError as error:
        context["problem"], status = str(error), error.status
    context |= {"shown": table and table_shown(board, table), "is_known": is_known}
    return render(request, "lobby/tournaments/table_pad.html", context, status=status)


def _pad_for(request: HttpRequest, outlook: Outlook, table: RoundTable) -> Pad:
    board = outlook.board
    if request.POST.get("round") != str(board.number):
        raise TournamentError(_("A new round has begun. Check the names, and tap again."))
    if not table.pad_id:
        limits.count_start(request)
    found = table_in(board.tournament, board.number, table.number)
    return pads.give_pad(found, enrolled_person(request), bool(request.POST.get("take_pen")))


def _is_its_code(tournament: Tournament, number: int, pasted: str) -> bool:
    link = TABLE_LINK.search(pasted)
    return link is not None and secrets.compare_digest(link[1], table_token(tournament, number))
