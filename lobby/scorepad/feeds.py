from collections.abc import Sequence
from typing import Any

from django.http import HttpRequest

from games.visitors import person_of
from games.web.clients import browser_key
from games.web.socket import encode

from ..live.feed import Feed, ShutOutError, feeds_for
from ..real_cards.models import Pad
from .sheet import sheet_of, with_seats


class PadFeed(Feed):
    def __init__(self, request: HttpRequest, pad: Pad) -> None:
        person = person_of(request)
        self.pad_id, self.topic, self.person_id = pad.pk, pad.topic, person.pk if person else None
        self.owner = self.person_id or browser_key(request)

    @staticmethod
    def read(feeds: Sequence[Any]) -> Pad | None:
        return with_seats().filter(pk=feeds[0].pad_id).first()

    def text(self, pad: Pad | None) -> str:
        if pad is None:
            raise ShutOutError
        return encode(sheet_of(pad, self.person_id))


@feeds_for("pad")
def page(request: HttpRequest, token: str) -> list[Feed]:
    return [PadFeed(request, pad) for pad in Pad.objects.filter(token=token)]
