"""What a challenge's page shows to each visitor."""

from typing import Any, NamedTuple

from django.db.models import F
from django.http import HttpRequest
from django.urls import reverse

from games.models import Level
from games.visitors import person_of
from games.web.links import shareable_url

from ..seating.duplicates import are_among, versions_now
from .entries import levels_of
from .models import Challenge, Entry

BEST_SHOWN = 50
NAMELESS = "nameless"
"""In the query, it says that the maker has chosen to give no name."""


class Standing:
    """What a visitor is to a challenge."""

    def __init__(self, request: HttpRequest, challenge: Challenge) -> None:
        person = person_of(request)
        self.is_maker = person is not None and person.pk == challenge.seat.player_id
        self.attempt = challenge.attempts.of(person).order_by("pk").first()
        self.may_see_results = self.is_maker or bool(self.attempt and self.attempt.match.over)


class Line(NamedTuple):
    entry: Entry
    is_yours: bool
    replay_url: str
    met_older_computers: bool


def page_context(request: HttpRequest, challenge: Challenge) -> dict[str, Any]:
    standing, levels = Standing(request, challenge), levels_of(challenge)
    opponents = levels[1 - challenge.seat.team :: 2]
    context = {
        "challenge": challenge,
        "standing": standing,
        # A chat app draws its preview once, so the name must come before the link is sent.
        "asks_name": standing.is_maker and not challenge.name and NAMELESS not in request.GET,
        "match": challenge.hand.match,
        "rules": challenge.hand.match.settings.rules,
        "level": Level(min(opponents, key=Level.values.index)),
        "link": shareable_url(request, challenge.get_absolute_url()),
    }
    if standing.may_see_results:
        context |= _results(challenge, standing, versions_now(filter(None, levels)))
    return context


def _results(challenge: Challenge, standing: Standing, computers: str) -> dict[str, Any]:
    def line(entry: Entry, is_yours: bool, *route: int) -> Line:
        url = reverse("lobby:challenge_replay", args=[challenge.token, *route])
        return Line(entry, is_yours, url, not are_among(entry.computers, computers))

    ended = challenge.attempts.exclude(match__winner=None)
    shown = list(ended.order_by(F("lead").desc(nulls_last=True), "pk")[:BEST_SHOWN])
    if standing.attempt and standing.attempt.match.over and standing.attempt not in shown:
        shown.append(standing.attempt)
    lines = [
        line(challenge, standing.is_maker),
        *(line(each, each == standing.attempt, each.pk) for each in shown),
    ]
    own, to_beat = standing.attempt.lead if standing.attempt else None, challenge.lead
    return {
        "margin": None if own is None or to_beat is None else own - to_beat,
        "lines": sorted(lines, key=lambda each: (each.entry.lead is None, -(each.entry.lead or 0))),
        "not_shown": ended.count() - len(shown),
        "still_playing": challenge.attempts.filter(match__winner=None).count(),
    }
