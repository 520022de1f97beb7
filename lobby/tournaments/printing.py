"""A tournament on paper."""

import math

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from ..members.invitation import qr_code
from .links import tables_link
from .lookup import check_real_cards, with_tournament
from .models import Tournament
from .pages import common_context, outlook_for
from .screens import Shared


@require_safe
@with_tournament
def printed(request: HttpRequest, tournament: Tournament, what: str) -> HttpResponse:
    outlook = outlook_for(request, tournament)
    board = outlook.board
    context = {**common_context(request, board), "shared": Shared(board), "you": outlook}
    if what == "codes":
        check_real_cards(tournament)
        if not outlook.organiser:
            raise PermissionDenied(_("Only an organiser can do that."))
        people = sum(map(len, board.entered.values()))
        tables = max(
            len(board.tables_of(board.round)), math.ceil(people / tournament.settings.mode.seats)
        )
        numbers = range(1, max(tables, 1) + 1)
        context["codes"] = [qr_code(tables_link(request, tournament, each)) for each in numbers]
    return render(request, f"lobby/tournaments/print_{what}.html", context | {"what": what})
