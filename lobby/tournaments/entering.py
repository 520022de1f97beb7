"""What a player posts to a tournament."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from games.visitors import enrolled_person

from ..text_fields import last_name, named_person
from . import entries
from .board import Board
from .changes import TournamentError
from .forms import EntryForm
from .links import PRIVATE_LINK
from .lookup import with_tournament
from .models import Tournament
from .pages import outlook_for, show


@require_POST
@with_tournament
def join(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    """The page's form posts `careful`, to be asked before it enters a second person of one name."""
    outlook = outlook_for(request, tournament)
    known = outlook.player.name if outlook.player else last_name(request)
    form = EntryForm({"name": request.POST.get("name", known)})
    form.fields["name"].required = not outlook.player
    if not form.is_valid():
        return show(request, tournament, 400, form=form)
    name, players = form.cleaned_data["name"], outlook.board.entered.values()
    is_taken = any(each.name.casefold() == name.casefold() for line in players for each in line)
    if tournament.real_cards and not outlook.player and outlook.board.is_listed(name):
        listed = _(
            "%(name)s is on the list already, and needs no phone. "
            "If you are someone else, add a surname."
        )
        return show(request, tournament, 409, form=form, problem=listed % {"name": name})
    if is_taken and not outlook.player and request.POST.get("careful"):
        return show(request, tournament, 409, form=form, namesake=name)
    try:
        person = named_person(request, name) if name else enrolled_person(request)
        entries.enter(tournament, person, name, request.POST.get("pair", ""))
    except TournamentError as error:
        return show(request, tournament, error.status, form=form, problem=str(error))
    return redirect(tournament)


@require_POST
@with_tournament
def leave(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    if player := outlook_for(request, tournament).player:
        entries.withdraw(tournament, player.pk)
    return redirect(tournament)


@require_http_methods(["GET", "HEAD", "POST"])
@with_tournament
def by_private_link(request: HttpRequest, tournament: Tournament, use: str) -> HttpResponse:
    """A player's new phone, their substitute, or another organiser. The last two give a name."""
    is_post, pasted = request.method == "POST", request.POST.get("link", "")
    form = EntryForm(request.POST if is_post else None, initial={"name": last_name(request)})
    form.fields["name"].required = use != "return"
    context, status = {"tournament": tournament, "use": use, "form": form, "pasted": pasted}, 200
    named = (
        each
        for each in Board(tournament).players.values()
        if str(each.pk) == request.GET.get("for")
    )
    context["player"] = next(named, None)
    if form.is_valid():
        link, name = PRIVATE_LINK.search(pasted), form.cleaned_data["name"]
        try:
            _follow(request, tournament, use, link["token"] if link else "", name)
            return redirect(tournament)
        except TournamentError as error:
            context["problem"], status = str(error), error.status
    return render(
        request, "lobby/tournaments/link.html", context, status=400 if form.errors else status
    )


def _follow(request: HttpRequest, tournament: Tournament, use: str, token: str, name: str) -> None:
    if use != "organise":
        substitute = name if use == "substitute" else ""
        entries.take_place(tournament, token, enrolled_person(request), substitute)
    elif entries.with_token([tournament], token):
        entries.add_organiser(tournament, named_person(request, name).pk, name)
        messages.success(request, _("You are now an organiser of this tournament."))
    else:
        raise TournamentError(_("This link leads to nobody. It may be incomplete or spent."), 403)
