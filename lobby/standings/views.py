"""The standings and past matches of a kept room, which only its members see."""

from collections.abc import Iterator
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.translation import gettext as _

from games.matches.records import match_record
from games.matches.verdicts import victory_points
from games.models import MATCH_IS_OPEN, Match
from games.views.replay import replay_page
from games.web.limits import costly

from ..calendar import age_of, this_month
from ..members.invitation import invitation_link
from ..members.lookup import for_members
from ..members.models import Member, Room
from ..members.roster import Roster
from .models import Aside, Result
from .sums import Line, Standings, standings_of

MATCHES_SHOWN = 10


@for_members
def standings(request: HttpRequest, room: Room, member: Member) -> HttpResponse:
    roster, is_all_time = Roster(room), request.GET.get("period") == "all"
    latest = room.matches.exclude(MATCH_IS_OPEN).order_by("-pk")[:MATCHES_SHOWN]
    matches = [
        each.match for each in latest.select_related("match").prefetch_related("match__seats")
    ]
    set_aside = list(room.results.filter(match__in=matches, partner=None).exclude(aside=""))
    found = standings_of(roster, None if is_all_time else this_month())
    link = invitation_link(request, room, request.LANGUAGE_CODE)
    period = _("All time") if is_all_time else _("This month")
    context = {
        "room": room,
        "member": member,
        "is_all_time": is_all_time,
        "standings": found,
        "as_text": "\n".join([f"🃏 {room.title} · {period}", *_as_text(found), link]),
        "recent": [_summary(match, roster, set_aside) for match in matches],
    }
    return render(request, "lobby/standings/standings.html", context)


@for_members
def standings_json(request: HttpRequest, room: Room, member: Member) -> HttpResponse:
    found = standings_of(Roster(room))
    people = [{"name": _names(line)[0], **_figures(line)} for line in found.everyone]
    pairs = [{"names": _names(line), **_figures(line)} for line in found.all_pairs]
    return JsonResponse({"title": room.title, "people": people, "pairs": pairs})


@for_members
@costly
def replay(request: HttpRequest, room: Room, member: Member, match_id: str) -> HttpResponse:
    record_url = reverse("lobby:record", args=[room.code, match_id])
    return replay_page(request, _finished(room, match_id), 0, {"record_url": record_url})


@for_members
@costly
def record(request: HttpRequest, room: Room, member: Member, match_id: str) -> HttpResponse:
    return JsonResponse(match_record(_finished(room, match_id)))


def _finished(room: Room, match_id: str) -> Match:
    match = get_object_or_404(room.matches, match_id=match_id).match
    if not match.over:
        raise Http404
    return match


def _as_text(found: Standings) -> Iterator[str]:
    """For a message: the first ten people, and the best pairs."""

    def named(line: Line) -> str:
        names = (member.is_admitted and member.numbered_name for member in line.members)
        return " + ".join(name or _("Someone") for name in names)

    for line in found.people[:10]:
        record = _("%(won)s of %(played)s") % {"won": line.won, "played": line.played}
        yield f"{line.place}. {named(line)}: {record}"
    for pair in found.pairs[:3]:
        if pair.place == 1:
            yield " ".join([_("Best pair:"), named(pair)])


def _names(line: Line) -> list[str]:
    return [member.name if member.is_admitted else "" for member in line.members]


def _figures(line: Line) -> dict[str, Any]:
    keys = "place", "played", "won", "points", "best_canastra", "run"
    apart = {"played": line.played_computers, "won": line.beat_computers}
    return {key: getattr(line, key) for key in keys} | {"against_computers": apart}


def _summary(match: Match, roster: Roster, set_aside: list[Result]) -> dict[str, Any]:
    """The winners first."""
    teams = (1, 0) if match.winner else (0, 1)
    seats, asides = (
        list(match.seats.all()),
        [each for each in set_aside if each.match_id == match.pk],
    )
    return {
        "match": match,
        "sides": [{"seats": seats[team::2], "total": match.totals[team]} for team in teams],
        "victory_points": sorted(victory_points(match) or (), reverse=True),
        "age": age_of(match.played_at),
        "against_computers": any(each.aside == Aside.COMPUTERS for each in asides),
        "not_counted": [(roster.members.get(each.member_id), each.aside) for each in asides],
    }
