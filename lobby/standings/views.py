"""The standings and past matches of a kept room, which only its members see."""

import re
from collections.abc import Iterator
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.translation import gettext as _

from games.matches.records import match_record
from games.models import Match
from games.views.replay import replay_page
from games.web.limits import costly

from ..members.invitation import invitation_link
from ..members.lookup import for_members
from ..members.models import Member, Room
from ..members.roster import Roster
from ..spreadsheet import spreadsheet
from .periods import Period, open_periods, period_named
from .recent import recent_matches
from .sums import Line, Standings, standings_of

KINDS = {"real": True, "online": False}
"""What a query's `cards` can be, and whether those were real."""


@for_members
def standings(request: HttpRequest, room: Room, member: Member) -> HttpResponse:
    roster, seasons = Roster(room), list(room.seasons.prefetch_related("champions"))
    period = period_named(request.GET.get("period"), seasons)
    real_cards, label = _kind(request), _label(request, period)
    found = standings_of(roster, period.span, real_cards=real_cards)
    link = invitation_link(request, room, request.LANGUAGE_CODE)
    asked = request.GET.get("page", "")
    page = int(asked) if re.fullmatch("[1-9][0-9]{0,5}", asked) else 1
    context = {
        "room": room,
        "member": member,
        "period": period,
        "periods": open_periods(seasons),
        "standings": found,
        "real_cards": real_cards,
        "has_both_kinds": real_cards is not None or room.results.exclude(pad="").exists(),
        "as_text": "\n".join([f"🃏 {room.title} · {label}", *_as_text(found), link]),
        "honours": [
            (
                season,
                [
                    (roster.members.get(c.member_id), c)
                    for c in season.champions.all()
                    if not c.deposed
                ],
            )
            for season in reversed(seasons)
        ],
        **recent_matches(roster, page, real_cards),
    }
    return render(request, "lobby/standings/standings.html", context)


@for_members
def standings_csv(request: HttpRequest, room: Room, member: Member) -> HttpResponse:
    """The people, and then the pairs. With no period it is for all time."""
    period = period_named(request.GET.get("period", "all"), list(room.seasons.all()))
    found = standings_of(Roster(room), period.span, real_cards=_kind(request))
    figures = [_("Matches"), _("Wins"), _("Points"), _("Best canastra")]
    rows: list[list[str | int]] = [[_("Place"), _("Name"), _("Partner"), *figures]]
    for line in (*found.people, *found.pairs):
        name, partner = (*_labels(line), "")[:2]
        rows.append(
            [line.place, name, partner, line.played, line.won, line.points, line.best_canastra]
        )
    return spreadsheet(f"{room.title} {_label(request, period)}", rows)


@for_members
def standings_json(request: HttpRequest, room: Room, member: Member) -> HttpResponse:
    found = standings_of(Roster(room), real_cards=_kind(request))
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


def _kind(request: HttpRequest) -> bool | None:
    return KINDS.get(request.GET.get("cards", ""))


def _label(request: HttpRequest, period: Period) -> str:
    kind = {True: _("Real cards"), False: _("Online"), None: ""}[_kind(request)]
    return f"{period.label} ({kind})" if kind else period.label


def _finished(room: Room, match_id: str) -> Match:
    match = get_object_or_404(room.matches, match_id=match_id).match
    if not match.over:
        raise Http404
    return match


def _as_text(found: Standings) -> Iterator[str]:
    """For a message: the first ten people, and the best pairs."""
    for line in found.people[:10]:
        record = _("%(won)s of %(played)s") % {"won": line.won, "played": line.played}
        yield f"{line.place}. {' + '.join(_labels(line))}: {record}"
    for pair in found.pairs[:3]:
        if pair.place == 1:
            yield " ".join([_("Best pair:"), " + ".join(_labels(pair))])


def _labels(line: Line) -> list[str]:
    return [
        (member.is_admitted and member.numbered_name) or _("Someone") for member in line.members
    ]


def _names(line: Line) -> list[str]:
    return [member.name if member.is_admitted else "" for member in line.members]


def _figures(line: Line) -> dict[str, Any]:
    keys = "place", "played", "won", "points", "best_canastra", "run"
    apart = {"played": line.played_computers, "won": line.beat_computers}
    return {key: getattr(line, key) for key in keys} | {"against_computers": apart}
