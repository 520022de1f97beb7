"""With real cards, an organiser enters people by name."""

from hashlib import sha256

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from . import listed
from .board import Board
from .changes import TournamentError
from .forms import ListForm, RenameForm
from .lookup import check_real_cards, for_organisers
from .models import Organiser, Tournament


@require_http_methods(["GET", "HEAD", "POST"])
@for_organisers
def enter_names(request: HttpRequest, tournament: Tournament, organiser: Organiser) -> HttpResponse:
    """A list is taken only if it is posted again as it was `checked`."""
    check_real_cards(tournament)
    board = Board(tournament)
    form = ListForm(request.POST if request.method == "POST" else None)
    context: dict[str, object] = {"tournament": tournament, "form": form}
    try:
        if form.is_valid():
            text = form.cleaned_data["names"]
            digest = sha256(text.encode()).hexdigest()
            listed.check_open(board)
            entries = listed.entries_in(text, board)
            new = any(entry.may_enter for entry in entries)
            context |= {"entries": entries, "checked": digest, "new": new}
            if request.POST.get("take") and form.cleaned_data["checked"] == digest:
                count = listed.enter_list(tournament, text, set(request.POST.getlist("entry")))
                messages.success(request, _("Entered: %(count)s") % {"count": count})
                return redirect(tournament)
    except TournamentError as error:
        form.add_error("names", str(error))
    status = 400 if form.errors else 200
    return render(request, "lobby/tournaments/enter_names.html", context, status=status)


@require_POST
@for_organisers
def rename(
    request: HttpRequest, tournament: Tournament, organiser: Organiser, player_id: int
) -> HttpResponse:
    check_real_cards(tournament)
    form = RenameForm(request.POST)
    if not form.is_valid():
        messages.error(request, str(form.errors["name"][0]))
        return redirect("lobby:tournament_player", tournament.code, player_id)
    for player in tournament.players.filter(pk=player_id):
        listed.rename(tournament, player, form.cleaned_data["name"], organiser)
    return redirect("lobby:manage_tournament", tournament.code)
