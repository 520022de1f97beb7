"""Who is about a kept room just now, for its chart."""

from dataclasses import dataclass

from ...models import Knock, QueuePlace
from ..access import Access
from .members import shown_names


@dataclass(frozen=True)
class Gathering:
    here: tuple[str, ...]
    """A name, perhaps empty, for each person whose page is open."""
    queue: tuple[tuple[str, bool], ...]
    """Each name, and whether it is the visitor's."""
    is_knocking: bool
    knocks: tuple[tuple[int, str], ...]
    """For members: each one's id, and the name that was typed."""
    others: tuple[tuple[int, str], ...]
    """For members, while someone knocks: the other members' ids and names."""

    @property
    def is_queueing(self) -> bool:
        return any(is_you for _, is_you in self.queue)


def gathering_of(access: Access) -> Gathering:
    room, member = access.room, access.member
    mine = set(access.visitor.players().values_list("pk", flat=True))
    attendees = room.attendees.present().order_by("pk")
    here = {
        player or browser: name or ""
        for browser, player, name in attendees.values_list("browser", "player", "player__name")
    }
    queue = room.queue.exclude(QueuePlace.lapsed()).values_list("player__name", "player")
    knocks = list(room.knocks.exclude(Knock.lapsed()).values_list("pk", "player__name", "player"))
    names = shown_names(room) if member and knocks else {}
    return Gathering(
        here=tuple(sorted(here.values(), key=lambda name: (not name, name.casefold()))),
        queue=tuple((name, player in mine) for name, player in queue),
        is_knocking=any(player in mine for _, _, player in knocks),
        knocks=tuple((pk, name) for pk, name, _ in knocks) if member else (),
        others=tuple((pk, name) for pk, name in names.items() if member and pk != member.pk),
    )
