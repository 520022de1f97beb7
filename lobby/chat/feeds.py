from collections.abc import Sequence
from typing import TypeAlias

from django.http import HttpRequest

from games.web.socket import encode

from ..live.feed import feeds_for
from ..members.feed import RoomFeed
from ..members.lookup import room_with_id
from ..members.roster import Roster
from .models import Message

MESSAGES_KEPT_IN_VIEW = 100

Heard: TypeAlias = tuple[Roster | None, list[Message]]


class ChatFeed(RoomFeed):
    """All the messages at first and when a name changes, and otherwise only the new."""

    _labels: dict[object, object] | None = None
    """By id, how each message that was sent is labelled."""

    @staticmethod
    def read(feeds: Sequence[RoomFeed]) -> Heard:
        latest = Message.objects.fresh().filter(room=feeds[0].first_access.room).order_by("-pk")
        messages = list(latest[:MESSAGES_KEPT_IN_VIEW])[::-1]
        room = room_with_id(feeds[0].first_access.room.pk)
        return Roster(room) if room else None, messages

    def text(self, state: Heard) -> str | None:
        roster, messages = state
        access, members = self.access_in(roster), roster.members if roster else {}
        since = access.hears_from
        heard = [
            {
                "id": message.pk,
                "name": author.numbered_name,
                "text": message.text,
                "sent_at": message.sent_at,
                "mine": author == access.member,
            }
            for message in messages
            if (author := members.get(message.member_id))
            and (not since or message.sent_at >= since)
        ]
        known = self._labels
        labels = self._labels = {each["id"]: (each["name"], each["mine"]) for each in heard}
        new = [each for each in heard if each["id"] not in (known or ())]
        # Only the oldest message drops out of view by itself.
        old = list((known or {}).items())[len(new) if len(heard) == MESSAGES_KEPT_IN_VIEW else 0 :]
        whole = known is None or list(labels.items())[: len(old)] != old
        message = {"type": "chat", "whole": whole, "messages": heard if whole else new}
        return encode(message) if whole or new else None


@feeds_for("talk")
def chat(request: HttpRequest, room_id: str) -> list[ChatFeed]:
    return [ChatFeed(request, room_with_id(room_id))]
