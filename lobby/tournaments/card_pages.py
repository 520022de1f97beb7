"""The pages of a tournament with real cards: its list, its tables' pads, and what is printed."""

import math
import secrets
from hashlib import sha256

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.visitors import enrolled_person

from .. import limits
from ..members.invitation import qr_code
from ..real_cards.models import Pad
from . import listed, pads
from .board import Board
from .changes import TournamentError
from .forms import ListForm, RenameForm
from .links import TABLE_LINK, table_token, tables_link
from .lookup import for_organisers, table_in, with_tournament
from .models import Organiser, RoundTable, Tournament
from .pages import common_context, outlook_for
from .screens import Outlook, Shared, table_shown


@require_http_methods(["GET", "HEAD", "POST"])
@for_organisers
def enter_names(request: HttpRequest, tournament: Tournament, organiser: Organiser) -> HttpResponse:
    """A list is taken only if it is posted again as it was `checked`."""
    _check_real_cards(tournament)
    board = Board(tournament)
    form = ListForm(request.POST if request.method == "POST" else None)
    context: dict[str, object] = {"tournament": tournament, "form": form}
    try:
        if form.is_valid():
            text = form.cleaned_data["names"]
            digest = sha256(text.encode()).hexdigest()
            if request.POST.get("take") and form.cleaned_data["checked"] == digest:
                count = listed.enter_list(tournament, text)
                messages.success(request, _("Entered: %(count)s") % {"count": count})
                return redirect(tournament)
            entries = context["entries"] = listed.entries_in(text, board)
            listed.check_list(board, entries)
            context |= {"checked": digest, "new": sum(entry.is_new for entry in entries)}
    except TournamentError as error:
        form.add_error("names", str(error))
    status = 400 if form.errors else 200
    return render(request, "lobby/tournaments/enter_names.html", context, status=status)


@require_POST
@for_organisers
def rename(
    request: HttpRequest, tournament: Tournament, organiser: Organiser, player_id: int
) -> HttpResponse:
    _check_real_cards(tournament)
    form = RenameForm(request.POST)
    if not form.is_valid():
        messages.error(request, str(form.errors["name"][0]))
        return redirect("lobby:tournament_player", tournament.code, player_id)
    for player in tournament.players.filter(pk=player_id):
        listed.rename(tournament, player, form.cleaned_data["name"], organiser)
    return redirect("lobby:manage_tournament", tournament.code)


@require_http_methods(["GET", "HEAD", "POST"])
@with_tournament
def table_pad(request: HttpRequest, tournament: Tournament, number: int) -> HttpResponse:
    """Where a table's QR code leads all evening. Its players and the organisers need no code."""
    _check_real_cards(tournament)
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


@require_safe
@with_tournament
def printed(request: HttpRequest, tournament: Tournament, what: str) -> HttpResponse:
    outlook = outlook_for(request, tournament)
    board = outlook.board
    context = {**common_context(request, board), "shared": Shared(board), "you": outlook}
    if what == "codes":
        _check_real_cards(tournament)
        if not outlook.organiser:
            raise PermissionDenied(_("Only an organiser can do that."))
        people = sum(map(len, board.entered.values()))
        tables = max(
            len(board.tables_of(board.round)), math.ceil(people / tournament.settings.mode.seats)
        )
        numbers = range(1, max(tables, 1) + 1)
        context["codes"] = [qr_code(tables_link(request, tournament, each)) for each in numbers]
    return render(request, f"lobby/tournaments/print_{what}.html", context | {"what": what})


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


def _check_real_cards(tournament: Tournament) -> None:
    if not tournament.real_cards:
        raise Http404
