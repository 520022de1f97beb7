"""The pages of a kept room that only its members see, and the page that keeps one."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.matches.records import match_record
from games.models import Match
from games.views.replay import replay_page

from ...models import Member, Room, Tally
from ...results import age_of
from ...typed import TitleForm
from ..access import access_from
from ..invitation import invitation_link
from ..lookup import with_room
from . import actions
from .members import shown_names
from .returning import member_link
from .standings import standings_of, this_month, yet_to_play

PAIRS_SHOWN = 20
MATCHES_SHOWN = 10


def for_members(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @require_safe
    @with_room
    @wraps(view)
    def checked(request: HttpRequest, room: Room, **route: str) -> HttpResponse:
        member = access_from(request, room).member
        if member is None or room.expired:
            raise PermissionDenied(_("Only the room’s members can see this."))
        return view(request, room, member, **route)

    return checked


def keep(request: HttpRequest, code: str) -> HttpResponse:
    return (actions.keep if request.method == "POST" else _keep_page)(request, code)


@require_safe
@with_room
def _keep_page(request: HttpRequest, room: Room) -> HttpResponse:
    if not access_from(request, room).is_host:
        raise PermissionDenied(_("Only the host can do that."))
    context = {"room": room, "form": TitleForm(initial={"title": room.title})}
    return render(request, "lobby/kept/keep.html", context)


@for_members
def standings(request: HttpRequest, room: Room, member: Member) -> HttpResponse:
    is_all_time = request.GET.get("period") == Tally.ALL_TIME
    latest = room.matches.exclude(match__winner=None).order_by("-pk")[:MATCHES_SHOWN]
    context: dict[str, Any] = {
        "room": room,
        "member": member,
        "is_all_time": is_all_time,
        "standings": standings_of(
            room, Tally.ALL_TIME if is_all_time else this_month(), PAIRS_SHOWN
        ),
        "link": invitation_link(request, room, request.LANGUAGE_CODE),
        "recent": [
            _summary(played.match)
            for played in latest.select_related("match").prefetch_related("match__seats")
        ],
    }
    context["as_text"] = render_to_string("lobby/kept/standings.txt", context).strip()
    return render(request, "lobby/kept/standings.html", context)


@for_members
def standings_json(request: HttpRequest, room: Room, member: Member) -> HttpResponse:
    found = standings_of(room, Tally.ALL_TIME)
    people = [*found.people, *(Tally(member=each) for each in yet_to_play(room, found))]
    return JsonResponse(
        {
            "title": room.title,
            "people": [{"name": each.member.name, **_figures(each)} for each in people],
            "pairs": [
                {"names": [each.member.name, each.partner and each.partner.name], **_figures(each)}
                for each in found.pairs
            ],
        }
    )


@for_members
def members(request: HttpRequest, room: Room, member: Member) -> HttpResponse:
    context = {
        "room": room,
        "member": member,
        "members": room.members.current(),
        "names": shown_names(room),
        "removed": room.removed.order_by("pk") if member.is_host else [],
        "private_link": member_link(request, member),
    }
    return render(request, "lobby/kept/members.html", context)


@for_members
def replay(request: HttpRequest, room: Room, member: Member, match_id: str) -> HttpResponse:
    record_url = reverse("lobby:record", args=[room.code, match_id])
    return replay_page(request, _finished(room, match_id), 0, {"record_url": record_url})


@for_members
def record(request: HttpRequest, room: Room, member: Member, match_id: str) -> HttpResponse:
    return JsonResponse(match_record(_finished(room, match_id)))


def _finished(room: Room, match_id: str) -> Match:
    match = get_object_or_404(room.matches, match_id=match_id).match
    if not match.over:
        raise Http404
    return match


def _figures(tally: Tally) -> dict[str, int]:
    return {key: getattr(tally, key) for key in ("played", "won", "points", "best_canastra", "run")}


def _summary(match: Match) -> dict[str, Any]:
    """The winners first."""
    teams = [match.winner, 1 - match.winner] if match.winner is not None else []
    seats = list(match.seats.all())
    sides = [{"seats": seats[team::2], "total": match.totals[team]} for team in teams]
    return {"match": match, "sides": sides, "age": age_of(match)}
