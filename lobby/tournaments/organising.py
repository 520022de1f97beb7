"""An organiser's pages and posts."""

from collections.abc import Callable

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from ..members.invitation import qr_code
from . import entries, pads, results, rounds
from .board import Board
from .changes import TournamentError, locked
from .forms import PlanForm, RenameForm, ResultForm
from .links import organisers_link, players_link, tables_link
from .lookup import for_organisers, table_in
from .models import Event, Organiser, Out, Player, Tournament
from .pages import show
from .screens import table_shown


@require_POST
@for_organisers
def start(request: HttpRequest, tournament: Tournament, organiser: Organiser) -> HttpResponse:
    try:
        rounds.start(tournament, forms.IntegerField(min_value=1).clean(request.POST.get("round")))
    except forms.ValidationError:
        return show(request, tournament, 400, problem=_("“round” must be a number, from 1."))
    except TournamentError as error:
        return show(request, tournament, error.status, problem=str(error))
    return redirect(tournament)


@require_http_methods(["GET", "HEAD", "POST"])
@for_organisers
def manage(request: HttpRequest, tournament: Tournament, organiser: Organiser) -> HttpResponse:
    form = PlanForm.of(tournament, request.POST if request.method == "POST" else None)
    if form.is_valid() and _change_plan(tournament, organiser, form):
        messages.success(request, _("Saved."))
        return redirect(tournament)
    board, link = Board(tournament), organisers_link(request, tournament)
    context = {
        "tournament": tournament,
        "board": board,
        "players": [each for each in board.players.values() if each.out != Out.REPLACED],
        "form": form,
        "organisers_link": link,
        "organisers_qr_code": qr_code(link),
    }
    return render(
        request, "lobby/tournaments/manage.html", context, status=400 if form.errors else 200
    )


@require_safe
@for_organisers
def player_page(
    request: HttpRequest, tournament: Tournament, organiser: Organiser, player_id: int
) -> HttpResponse:
    board = Board(tournament)
    player = board.players.get(player_id)
    if player is None or player.out == Out.REPLACED:
        return redirect("lobby:manage_tournament", tournament.code)
    links = {
        use: players_link(request, tournament, player, use) for use in ("return", "substitute")
    }
    context = {
        "tournament": tournament,
        "board": board,
        "player": player,
        "may_come_back": board.may_come_back(player),
        "form": RenameForm(initial={"name": player.name}),
        "links": {use: {"address": link, "qr_code": qr_code(link)} for use, link in links.items()},
    }
    return render(request, "lobby/tournaments/player.html", context)


def _about_a_player(
    act: Callable[[Tournament, Organiser, Player], None],
) -> Callable[..., HttpResponse]:
    @require_POST
    @for_organisers
    def view(
        request: HttpRequest, tournament: Tournament, organiser: Organiser, player_id: int
    ) -> HttpResponse:
        try:
            if player := tournament.players.filter(pk=player_id).first():
                act(tournament, organiser, player)
        except TournamentError as error:
            messages.error(request, str(error))
        return redirect("lobby:manage_tournament", tournament.code)

    return view


@_about_a_player
def remove(tournament: Tournament, organiser: Organiser, player: Player) -> None:
    entries.withdraw(tournament, player.pk, organiser)


@_about_a_player
def bring_back(tournament: Tournament, organiser: Organiser, player: Player) -> None:
    entries.bring_back(tournament, player.pk, organiser)


@_about_a_player
def promote(tournament: Tournament, organiser: Organiser, player: Player) -> None:
    if player.person_id:
        entries.add_organiser(tournament, player.person_id, player.name)


@require_http_methods(["GET", "HEAD", "POST"])
@for_organisers
def result(
    request: HttpRequest, tournament: Tournament, organiser: Organiser, round: int, table: int
) -> HttpResponse:
    found, board = table_in(tournament, round, table), Board(tournament)
    # An organiser may be playing the sealed cards too.
    is_told = found.over and not board.is_sealed(found.round)
    initial = dict(zip(("ours", "theirs"), found.points, strict=True)) if is_told else {}
    # Such as after a resignation.
    if is_told and found.victory_points != results.victory_points_for(
        tournament, found.points, len(found.scores)
    ):
        initial["victory"] = found.victory_points[0]
    form = ResultForm(request.POST if request.method == "POST" else None, initial=initial)
    if form.is_valid() and tournament.real_cards:
        pads.settle(found, organiser, form.points, form.victory_points)
        return (
            redirect(tournament)
            if found.round == board.round
            else redirect("lobby:round", tournament.code, round)
        )
    if form.is_valid():
        for_all = bool(form.cleaned_data["counts_for_all"])
        results.correct(found, organiser, form.points, form.victory_points, for_all)
        return redirect("lobby:round", tournament.code, round)
    shown = table_shown(board, found)
    context = {
        "tournament": tournament,
        "shown": shown,
        "has_absentees": found.places.filter(absent=True).exists(),
        "form": form,
        "fields": zip(shown.sides, (form["ours"], form["theirs"]), strict=True),
    }
    if tournament.real_cards and not found.over:
        link = tables_link(request, tournament, table)
        context |= {"link": link, "qr_code": qr_code(link)}
    return render(
        request, "lobby/tournaments/result.html", context, status=400 if form.errors else 200
    )


@require_POST
@for_organisers
def end_table(
    request: HttpRequest, tournament: Tournament, organiser: Organiser, round: int, table: int
) -> HttpResponse:
    found = table_in(tournament, round, table)
    if not found.over:
        (pads.settle if tournament.real_cards else results.end_table)(found, organiser)
    return redirect(tournament)


def _change_plan(tournament: Tournament, organiser: Organiser, form: PlanForm) -> bool:
    with locked(tournament) as board:
        before = tournament.round_count, tournament.minutes
        if (form.cleaned_data["rounds"] or tournament.round_count) < board.number:
            begun = _("Round %(number)s has begun, so there cannot be fewer.")
            form.add_error("rounds", begun % {"number": board.number})
            return False
        form.apply_to(tournament)
        if board.rounds and before != (tournament.round_count, tournament.minutes):
            figures = {"rounds": tournament.round_count, "minutes": tournament.minutes}
            tournament.notes.create(event=Event.PLANNED, organiser=organiser, figures=figures)
    return True
