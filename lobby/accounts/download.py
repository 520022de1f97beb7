"""All that is kept about a visitor, as one JSON document that is sent a few matches at a time."""

import json
import threading
import time
import zlib
from collections.abc import AsyncIterator, Callable
from functools import partial
from typing import Any, TypeVar

from asgiref.sync import sync_to_async
from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import F
from django.http import HttpRequest, HttpResponseBase, StreamingHttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.kinds import Kind
from games.matches.records import match_records
from games.models import Match
from games.visitors import Visitor, visitor_of
from games.web.clients import client_address
from games.web.database import release_connection
from games.web.priority import rest_after

from ..duplicate.challenge.entries import made_by
from ..limits import spend
from ..models import ChallengeAttempt, DailyAttempt, Member, Message, Profile, RatedSeat
from ..ratings.standing import ratings_json
from ..results import results_of
from .data import account_of
from .limits import downloads_by_address

T = TypeVar("T")
MATCHES_AT_A_TIME = 4

_one_at_a_time = threading.Lock()
_encode = partial(json.dumps, cls=DjangoJSONEncoder)


@require_safe
@never_cache
def download(request: HttpRequest) -> HttpResponseBase:
    spend(downloads_by_address, client_address(request))
    visitor = visitor_of(request)
    match_ids = list(Match.objects.of(visitor.players()).values_list("pk", flat=True))
    parts = _document(visitor, _encode(_summary(visitor)), match_ids)
    headers = {"Content-Disposition": 'attachment; filename="buracowise.json"'}
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        parts, headers["Content-Encoding"] = _gzipped(parts), "gzip"
    return StreamingHttpResponse(parts, content_type="application/json", headers=headers)


async def _document(visitor: Visitor, summary: str, match_ids: list[str]) -> AsyncIterator[bytes]:
    yield f'{summary.removesuffix("}")}, "matches": ['.encode()
    comma = b""
    for first in range(0, len(match_ids), MATCHES_AT_A_TIME):
        some = match_ids[first : first + MATCHES_AT_A_TIME]
        if text := await sync_to_async(_in_turn)(partial(_matches, visitor, some)):
            yield comma + text
            comma = b", "
    yield b"]}"


def _in_turn(work: Callable[[], T]) -> T:
    """All downloads together get half of the process at most, and hold no connection between."""
    release_connection()
    with _one_at_a_time:
        started = time.thread_time()
        try:
            return work()
        finally:
            release_connection()
            seconds = time.thread_time() - started
            time.sleep(seconds + rest_after(seconds))


async def _gzipped(parts: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    """Django's middleware would make a gzip file of each part, and browsers read only the first."""
    packer = zlib.compressobj(wbits=31)
    async for part in parts:
        yield packer.compress(part)
    yield packer.flush()


def _matches(visitor: Visitor, match_ids: list[str]) -> bytes:
    matches = Match.objects.filter(pk__in=match_ids).order_by("-played_at")
    results = results_of(visitor, matches.prefetch_related("seats"))
    records = match_records([result.match for result in results])
    entries = (
        {
            "id": result.match.pk,
            "started": result.match.created_at,
            "mode": result.match.mode,
            "kind": result.match.kind,
            "practice": result.match.kind == Kind.PRACTICE,
            "seat": result.seat.number,
            "name": result.seat.name,
            "record": record,
        }
        for result, record in zip(results, records, strict=True)
    )
    return ", ".join(map(_encode, entries)).encode()


def _summary(visitor: Visitor) -> dict[str, Any]:
    names = visitor.players().exclude(name="").values_list("name", flat=True)
    return {
        "account": account_of(visitor)
        .values("username", "email", "email_confirmed", "new_email", "date_joined", "last_login")
        .first(),
        "names": sorted(set(names)),
        "rooms": [
            {"title": member.room.title, "name": member.name, "host": member.is_host}
            for member in Member.objects.of(visitor.players()).select_related("room")
        ],
        "messages": list(
            Message.objects.fresh().filter(player__in=visitor.players()).values("sent_at", "text")
        ),
        "daily": list(
            DailyAttempt.objects.of(visitor.players()).values(
                "match", "lead", "ranked", date=F("deal__day"), rules=F("deal__rules")
            )
        ),
        "challenges": [
            {"link": each.get_absolute_url(), "name": each.name, "lead": each.lead}
            for each in made_by(visitor)
        ],
        "challenges_answered": list(
            ChallengeAttempt.objects.of(visitor.players()).values(
                "match", "name", "lead", "helped", "repeated"
            )
        ),
        "ratings": ratings_json(visitor),
        "rated_matches": list(
            RatedSeat.objects.settled()
            .filter(profile__in=Profile.objects.of(visitor))
            .values("match", "rules", "outcome", "settled_at", rating=F("mu"))
        ),
    }
