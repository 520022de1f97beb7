"""Taking a person's name out of kept rooms, when their data is deleted or pruned."""

from django.db import transaction
from django.db.models import F, QuerySet

from games.models import Match, Seat

from ...models import Member, Room
from . import changes, members


def forget(gone: QuerySet[Member]) -> None:
    """The room goes on under its oldest member, and closes if it has none left."""
    for member in gone:
        in_room = Match.objects.filter(pk__in=member.room.matches.values("match_id"))
        seats = Seat.objects.filter(match__in=in_room, player__in=member.all_players())
        with transaction.atomic():
            # They may have played there on phones that this deletion does not reach.
            Match.objects.filter(pk__in=seats.values("match_id")).update(revision=F("revision") + 1)
            seats.update(name="")
            room = member.room = Room.objects.select_for_update().get(pk=member.room_id)
            room.messages.filter(player__in=member.all_players()).delete()
            member.refresh_from_db(fields=["is_host"])
            members.dismiss(member)
            if not room.members.current().exists():
                changes.empty(room)
            room.save()
