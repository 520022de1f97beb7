"""All that is kept about a visitor, as one JSON document that is sent a little at a time."""

import json
import threading
import time
import zlib
from collections.abc import AsyncIterator
from functools import partial

from asgiref.sync import sync_to_async
from django.core.serializers.json import DjangoJSONEncoder
from django.http import HttpRequest, HttpResponseBase, StreamingHttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.kinds import Kind
from games.matches.records import match_record
from games.models import Seat
from games.people import Person
from games.visitors import person_of, seats_of
from games.web.clients import client_address
from games.web.database import release_connection
from games.web.limits import Throttle, spend

from ..people.records import export

PAUSE_SECONDS = 0.05
"""Between matches, of all downloads together."""

_downloads = Throttle("downloads", 30, seconds=3600)
_one_at_a_time = threading.Lock()
_encode = partial(json.dumps, cls=DjangoJSONEncoder)


@require_safe
@never_cache
def download(request: HttpRequest) -> HttpResponseBase:
    spend(_downloads, client_address(request))
    person = person_of(request) or Person(user_id=request.user.pk)
    seats = seats_of(request).order_by("-match__played_at").values_list("pk", flat=True)
    parts = _document(_encode(export(person)), list(seats))
    headers = {"Content-Disposition": 'attachment; filename="buracowise.json"'}
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        parts, headers["Content-Encoding"] = _gzipped(parts), "gzip"
    return StreamingHttpResponse(parts, content_type="application/json", headers=headers)


async def _document(summary: str, seat_ids: list[int]) -> AsyncIterator[bytes]:
    yield f'{summary.removesuffix("}")}, "matches": ['.encode()
    comma = b""
    for seat_id in seat_ids:
        if text := await sync_to_async(_in_turn)(seat_id):
            yield comma + text
            comma = b", "
    yield b"]}"


def _in_turn(seat_id: int) -> bytes:
    """It holds no connection while it waits."""
    release_connection()
    with _one_at_a_time:
        try:
            return _match(seat_id)
        finally:
            release_connection()
            time.sleep(PAUSE_SECONDS)


async def _gzipped(parts: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    """Django's middleware would make a gzip file of each part, and browsers read only the first."""
    packer = zlib.compressobj(wbits=31)
    async for part in parts:
        yield packer.compress(part)
    yield packer.flush()


def _match(seat_id: int) -> bytes:
    """Empty if it has been deleted since the download began."""
    seat = Seat.objects.filter(pk=seat_id).select_related("match").first()
    if seat is None:
        return b""
    entry = {
        "id": seat.match_id,
        "started": seat.match.created_at,
        "mode": seat.match.mode,
        "kind": seat.match.kind,
        "practice": seat.match.kind == Kind.PRACTICE,
        "seat": seat.number,
        "name": seat.name,
        "record": match_record(seat.match),
    }
    return _encode(entry).encode()
