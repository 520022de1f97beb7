from django.http import HttpRequest

from games.visitors import person_of

from ..live.feed import Feed, ShutOutError
from ..live.models import Presence
from .access import Access, access_from, pass_of
from .models import Room
from .roster import Roster


class RoomFeed(Feed):
    """For someone who may enter a room, and as long as they may. They count as being there."""

    def __init__(self, request: HttpRequest, room: Room | None, watching: str = "") -> None:
        if room is None:
            raise ShutOutError
        person, self.first_access = person_of(request), access_from(request, room)
        self.check(self.first_access)
        self.topic, self.person_id = room.topic, person.pk if person else None
        browser = pass_of(request)["browser"]
        self.owner = self.person_id or browser
        self.presence = Presence(
            topic=self.topic, person_id=self.person_id, browser=browser, watching=watching
        )

    def check(self, access: Access) -> None:
        if not access.may_enter:
            raise ShutOutError

    def access_in(self, roster: Roster | None) -> Access:
        if roster is None:
            raise ShutOutError
        # A pass is for one code.
        has_pass = roster.room.code == self.first_access.room.code
        opened_at = self.first_access.opened_at if has_pass else None
        access = Access(roster.room, roster.by_person.get(self.person_id), opened_at)
        self.check(access)
        return access
