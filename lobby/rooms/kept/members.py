"""Who is a member. Whoever calls a function that changes that holds the room's lock."""

from collections.abc import Iterable, Sequence

from django.db.models import Q

from games.models import Player, Seat

from ...models import Member, Room, RoomSeat
from ...models.kept import new_member_token


def member_for(room: Room, player: Player) -> Member | None:
    """This browser's, or else its account's."""
    by_account = Q(players__user_id=player.user_id) if player.user_id else Q(pk=None)
    return room.members.filter(players=player).first() or room.members.filter(by_account).first()


def enrol(room: Room, player: Player, name: str) -> Member:
    member = member_for(room, player) or room.members.create(name=name)
    member.players.add(player)
    room.knocks.filter(player=player).delete()
    return member


def enrol_seats(
    room: Room, seats: Iterable[Seat | RoomSeat], known: Sequence[int | None] = ()
) -> list[int | None]:
    """Each seat's member's id. Those `known` from the deal stay, though a seat may have moved."""
    ids: list[int | None] = []
    for seat in seats:
        member_id = known[seat.number] if known else None
        player = seat.player
        if player and not room.removed.filter(pk=player.pk).exists():
            if member_id is None:
                member_id = enrol(room, player, seat.name).pk
            elif member_for(room, player) is None:
                for member in room.members.current().filter(pk=member_id):
                    member.players.add(player)
        ids.append(member_id)
    return ids


def use_on(member: Member, player: Player) -> None:
    """The member goes by this browser's name, if it has one."""
    if player.name and player.name != member.name:
        member.name = player.name
        member.save(update_fields=["name"])


def recognise(room: Room, member: Member, player: Player) -> None:
    """This browser is that member, and no other. Their seat and their turn in the queue follow."""
    player.memberships.remove(*room.members.filter(players=player))
    for waiting in (room.seats, room.queue):
        if not waiting.filter(player=player).exists():
            for place in waiting.filter(player__in=member.players.all())[:1]:
                place.player = player
                place.save()
    member.players.add(player)
    Player.objects.filter(pk=player.pk, name="").update(name=member.name)
    room.knocks.filter(player=player).delete()
    room.removed.remove(player)


def dismiss(member: Member) -> None:
    """Leave a nameless row, so that the results of their pairs stay whole."""
    room, players = member.room, member.players.all()
    room.seats.filter(player__in=players).delete()
    room.queue.filter(player__in=players).delete()
    member.players.clear()
    was_host = member.is_host
    member.name, member.token, member.gone, member.is_host = "", new_member_token(), True, False
    member.save()
    if was_host and (heir := room.members.current().first()):
        heir.is_host = True
        heir.save(update_fields=["is_host"])
    room.access_version += 1


def host_is_here(room: Room) -> bool:
    hosts = Player.objects.filter(memberships__room=room, memberships__is_host=True)
    return room.attendees.present().filter(player__in=hosts).exists()
