"""Everyone in a room, and who is there, as of one reading."""

from collections import Counter, defaultdict
from datetime import UTC, datetime
from functools import cached_property

from ..live.models import Presence
from .models import Member, Room, Status

NEVER = datetime.min.replace(tzinfo=UTC)


class Roster:
    def __init__(self, room: Room) -> None:
        self.room = room
        self.members = {member.pk: member for member in room.members.all()}
        named = [each for each in self.members.values() if each.status != Status.GONE]
        seen = Counter[str]()
        for member in sorted(named, key=lambda member: (not member.is_admitted, member.came_at)):
            seen[member.name.casefold()] += 1
            member.namesake = seen[member.name.casefold()]

    def with_status(self, *wanted: Status) -> list[Member]:
        return [member for member in self.members.values() if member.status in wanted]

    @cached_property
    def by_person(self) -> dict[int | None, Member]:
        """Whoever took a member's place last comes last."""
        holders = (each for each in self.room.holders.all() if each.member_id in self.members)
        return {holder.person_id: self.members[holder.member_id] for holder in holders}

    def people_of(self, *members: Member) -> list[int]:
        return [person for person, member in self.by_person.items() if person and member in members]

    @cached_property
    def presences(self) -> list[Presence]:
        return list(
            Presence.objects.filter(topic=self.room.topic).select_related("person").order_by("pk")
        )

    def is_here(self, member: Member) -> bool:
        return any(each.here for each in self._presences_by_member[member])

    def last_seen(self, member: Member) -> datetime:
        return max((each.seen_at for each in self._presences_by_member[member]), default=NEVER)

    def names_of(self, presences: list[Presence]) -> list[str]:
        """One for each visitor, perhaps empty."""
        names: dict[object, str] = {}
        for each in presences:
            member = self.by_person.get(each.person_id)
            name = member.numbered_name if member else each.person.name if each.person else ""
            names[member or each.person_id or each.browser] = name
        return list(names.values())

    @cached_property
    def _presences_by_member(self) -> dict[Member | None, list[Presence]]:
        found = defaultdict[Member | None, list[Presence]](list)
        for each in self.presences:
            found[self.by_person.get(each.person_id)].append(each)
        return found
