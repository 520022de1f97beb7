"""The pages that anyone with a tournament's link can open. Fetching one stores nothing."""

from fractions import Fraction
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from games.visitors import person_of
from games.web.limits import costly

from .. import limits
from ..members.access import access_from
from ..members.invitation import qr_code
from ..members.lookup import look_up as look_up_room
from ..members.models import Room
from ..own_game import last_rules
from ..spreadsheet import spreadsheet
from ..text_fields import last_name, named_person
from .board import Board
from .changes import open_tournament
from .entries import with_token
from .forms import EntryForm, TournamentForm
from .links import players_link, public_link
from .lookup import with_tournament
from .models import Tournament
from .screens import Outlook, Shared, notes_of


@require_http_methods(["GET", "HEAD", "POST"])
def new_tournament(request: HttpRequest) -> HttpResponse:
    room = _room_in(request)
    initial = {**last_rules(request), "name": last_name(request)}
    if room:
        initial = {**TournamentForm.like(room.settings), "name": initial["name"], "room": room.code}
    form = TournamentForm(request.POST if request.method == "POST" else None, initial)
    if not form.is_valid():
        context = {"form": form, "room": room}
        return render(
            request, "lobby/tournaments/new.html", context, status=400 if form.errors else 200
        )
    limits.count_start(request)
    tournament = form.tournament()
    tournament.room = room
    open_tournament(tournament, named_person(request, form.cleaned_data["name"]))
    return redirect(tournament)


@require_safe
@with_tournament
def tournament_page(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    return show(request, tournament)


@require_safe
@with_tournament
def to_tournament(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    return redirect(tournament)


def show(
    request: HttpRequest, tournament: Tournament, status: int = 200, **more: Any
) -> HttpResponse:
    """`more` may have a `problem`, and the entry `form` as it was sent."""
    outlook = outlook_for(request, tournament)
    board, player, link = outlook.board, outlook.player, public_link(request, tournament)
    invitation = request.POST.get("pair", request.GET.get("pair", ""))
    pair = with_token(tournament.entrants.all(), invitation) if invitation else None
    inviting = board.entered.get(pair.pk, []) if pair and tournament.has_fixed_pairs else []
    is_open = len(inviting) == 1 and player not in inviting
    context = {
        **common_context(request, board),
        "you": outlook,
        "now": outlook.html(),
        "shared": Shared(board).html(is_organiser=bool(outlook.organiser)),
        "form": EntryForm(initial={"name": player.name if player else last_name(request)}),
        "invitation": _("Come and play in “%(title)s”! No account needed.")
        % {"title": tournament.title},
        "inviter": inviting[0] if is_open and board.has_rounds_to_come else None,
        "pair": invitation,
        "pair_is_gone": invitation and not is_open and player not in inviting,
        "in_room": tournament.room and access_from(request, tournament.room).belongs,
    }
    if player:
        context["private_link"] = players_link(request, tournament, player, "return")
    if player and outlook.needs_partner:
        context["pair_link"] = f"{link}?pair={player.entrant.token}"
    return render(request, "lobby/tournaments/page.html", context | more, status=status)


@require_safe
@with_tournament
def television(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    outlook = Outlook(Board(tournament), None)
    context = {
        **common_context(request, outlook.board),
        "you": outlook,
        "now": outlook.html(on_television=True),
        "shared": Shared(outlook.board).html(on_television=True),
    }
    return render(request, "lobby/tournaments/television.html", context)


@require_safe
@with_tournament
@costly
def changes(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    context = {
        "tournament": tournament,
        "notes": notes_of(Board(tournament), tournament.notes.all()),
    }
    return render(request, "lobby/tournaments/changes.html", context)


@require_safe
@with_tournament
def state(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    outlook = outlook_for(request, tournament)
    board, match = outlook.board, outlook.match if outlook.seat else None
    standings = [
        {
            "names": [player.name for player in line.players],
            "place": line.place,
            "victory_points": _number(line.victory_points),
            "points": _number(line.points),
            "played": line.played,
            **({"margin": line.margin} if tournament.same_cards else {}),
        }
        for line in board.standings
    ]
    where = {"round": board.number, "rounds": tournament.round_count, "over": board.over}
    table = match.get_absolute_url() if match else None
    return JsonResponse({**where, "table": table, "standings": standings})


@require_safe
@with_tournament
def standings_csv(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    heads = [_("Place"), _("Name"), _("Partner"), _("Matches"), _("Victory points"), _("Points")]
    rows: list[list[str | int | Fraction]] = [[*heads, _("Without the luck")]]
    for line in Board(tournament).standings:
        name, partner = (*(player.label for player in line.players), "")[:2]
        rows.append([line.place, name, partner, line.played, *line.record, line.margin])
    return spreadsheet(
        tournament.title, rows if tournament.same_cards else (row[:-1] for row in rows)
    )


def outlook_for(request: HttpRequest, tournament: Tournament) -> Outlook:
    person = person_of(request)
    return Outlook(Board(tournament), person.pk if person else None)


def common_context(request: HttpRequest, board: Board) -> dict[str, Any]:
    link = public_link(request, board.tournament)
    return {
        "board": board,
        "tournament": board.tournament,
        "rules": board.tournament.settings.rules,
        "link": link,
        "qr_code": qr_code(link),
    }


def _room_in(request: HttpRequest) -> Room | None:
    code = request.POST.get("room", request.GET.get("room"))
    room = look_up_room(request, code) if code else None
    if code and not (room and access_from(request, room).is_in_kept_room):
        raise PermissionDenied(_("Only a member can do that."))
    return room


def _number(value: Fraction) -> int | float:
    """Only a bye's mean can have a fraction."""
    return int(value) if value.denominator == 1 else round(float(value), 2)
