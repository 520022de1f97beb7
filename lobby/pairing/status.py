"""Where a visitor stands, and who else is waiting."""

import math
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal, NamedTuple

from django.db.models import Count
from django.utils import timezone

from games.models import Match, Mode, StandIn
from games.people import Person
from games.rules import GAMES, Rules
from games.web.database import key_list

from ..people.hiding import kept_apart
from .models import Seeker
from .public_seats import MOST_LISTED, Listed, listed_rooms, waiting_in
from .queue import TABLE_GOES_COLD, warm_seats

COMPUTERS_OFFERED_AFTER = timedelta(seconds=20)


@dataclass(frozen=True)
class Status:
    state: Literal["idle", "waiting", "offered", "seated"]
    match: Match | None = None
    seeker: Seeker | None = None
    """Also when idle, if they have just missed a table."""
    room: Listed | None = None
    """If it is a public seat that they are waiting in."""

    @property
    def is_looking(self) -> bool:
        return self.state in ("waiting", "offered")

    @property
    def computers_offered_at(self) -> datetime | None:
        """None once they are."""
        at = self.seeker.since + COMPUTERS_OFFERED_AFTER if self.seeker else None
        return at if at and at > timezone.now() else None

    @property
    def seconds_to_confirm(self) -> int:
        ends = self.seeker and self.seeker.offer_ends
        return max(0, math.ceil((ends - timezone.now()).total_seconds())) if ends else 0

    def company(self) -> dict[str, int]:
        """At the table that is offered."""
        assert self.seeker
        people = Seeker.objects.filter(offer=self.seeker.offer).values_list("accepted", flat=True)
        computers = Mode(self.seeker.mode).seats - len(people)
        return {"people": len(people), "confirmed": sum(people), "computers": computers}


def status_of(person: Person | None) -> Status:
    if person is None:
        return Status("idle")
    seeker = Seeker.objects.of(person).first()
    if seeker and seeker.looking:
        return Status("offered" if seeker.offer else "waiting", seeker=seeker)
    seats = warm_seats(person)
    if paired := next(
        (seat for seat in seats if seeker and seat.match_id == seeker.match_id), None
    ):
        return Status("seated", paired.match)
    if plan := waiting_in(person):
        return Status("waiting", room=Listed.of(plan))
    for seat in seats:
        if seat.stranger and not seat.invited and seat.stand_in != StandIn.LEFT:
            return Status("seated", seat.match)
    has_just_missed = seeker and seeker.missed and timezone.now() - seeker.since < TABLE_GOES_COLD
    return Status("idle", seeker=seeker if has_just_missed else None)


def is_looking(person: Person | None) -> bool:
    return Seeker.objects.of(person).looking().exists()


class Listing(NamedTuple):
    """What one visitor is shown of the others. Many are shown the same."""

    with_me: int | None
    """None unless the visitor is looking."""
    pools: tuple[tuple[Rules, Mode, int], ...]
    rooms: tuple[Listed, ...]


class Board:
    """Everyone who is waiting now, read once for these visitors."""

    def __init__(self, visitors: Collection[int]) -> None:
        self._rooms, self._apart = listed_rooms(), kept_apart(visitors)
        present = Seeker.objects.present()
        pools = present.values_list("rules", "mode").annotate(Count("pk"))
        self._counts = Counter({(game, mode): people for game, mode, people in pools})
        known = present.filter(person__in=key_list(list({*visitors, *self._apart})))
        self._pool_of = {
            who: (game, mode) for who, game, mode in known.values_list("person", "rules", "mode")
        }

    def shown_to(self, visitor: int | None) -> Listing:
        """Without themselves, and anyone from whom they are kept apart."""
        unseen = [visitor, *self._apart[visitor]] if visitor else []
        counts = self._counts - Counter(
            self._pool_of[each] for each in unseen if each in self._pool_of
        )
        mine = self._pool_of.get(visitor or 0)
        with_me = counts.pop(mine, 0) if mine else None
        pools = tuple(
            (GAMES[game], Mode(mode), counts[game, mode]) for game, mode in sorted(counts)
        )
        rooms = [each for each in self._rooms if visitor not in each.closed_to]
        return Listing(with_me, pools, tuple(rooms[:MOST_LISTED]))
