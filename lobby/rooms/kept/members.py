"""Who is a member. Whoever calls a function that changes that holds the room's lock."""

from collections import Counter
from collections.abc import Iterable, Sequence

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from games.models import Player, Seat
from games.visitors import Visitor

from ...models import Member, Room, RoomSeat
from ...models.kept import new_member_token, with_their_accounts


def member_for(room: Room, player: Player) -> Member | None:
    """The member that this browser or its account is. If there are two, the older."""
    return room.members.of(Visitor(player.pk, player.user_id).players()).first()


def shown_names(room: Room) -> dict[int, str]:
    """By member's id. The second Ana to have joined is "Ana (2)", and so for the nameless."""
    seen: Counter[str] = Counter()
    names = {}
    for member_id, name in room.members.current().values_list("pk", "name"):
        shown = name or _("Someone")
        seen[shown.casefold()] += 1
        place = seen[shown.casefold()]
        names[member_id] = f"{shown} ({place})" if place > 1 else shown
    return names


def seat_at_table(member: Member) -> Seat | None:
    """In the room's match, on whichever phone."""
    if member.room.match_id is None:
        return None
    return Seat.objects.of(member.all_players()).filter(match_id=member.room.match_id).first()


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
        if player and not seat.stranger and not room.removed.filter(pk=player.pk).exists():
            if member_id is None:
                member_id = enrol(room, player, seat.name).pk
            elif member_for(room, player) is None:
                for member in room.members.current().filter(pk=member_id):
                    member.players.add(player)
        ids.append(member_id)
    return ids


def use_on(member: Member, player: Player) -> None:
    """A member has one place, so their seat or their turn in the queue comes to this browser."""
    for places in (member.room.seats, member.room.queue):
        if not places.filter(player=player).exists():
            for place in places.filter(player__in=member.all_players())[:1]:
                place.player = player
                place.save()
    if not player.name:
        player.name = member.name
        player.save(update_fields=["name"])


def rename(member: Member, player: Player) -> None:
    """The member goes by this browser's name, if it has one."""
    if player.name and player.name != member.name:
        member.name = player.name
        member.save(update_fields=["name"])


def recognise(room: Room, member: Member, player: Player) -> None:
    """This browser is that member, and no other. The room is never left without a host."""
    player.memberships.remove(*room.members.filter(players=player))
    member.players.add(player)
    if room.members.filter(is_host=True, players=None).exists():
        make_host(member)
    use_on(member, player)
    room.knocks.filter(player=player).delete()
    room.removed.remove(player)


def make_host(member: Member) -> None:
    member.room.members.update(is_host=False)
    member.room.members.filter(pk=member.pk).update(is_host=True)


def dismiss(member: Member) -> None:
    """Leave a nameless row, so that the results of their pairs stay whole."""
    room, players = member.room, member.all_players()
    room.seats.filter(player__in=players).delete()
    room.queue.filter(player__in=players).delete()
    member.players.clear()
    was_host = member.is_host
    member.name, member.token, member.gone, member.is_host = "", new_member_token(), True, False
    member.save()
    if was_host and (heir := room.members.current().first()):
        make_host(heir)
    room.access_version += 1


def host_players(room: Room) -> QuerySet[Player]:
    return room.members.get(is_host=True).all_players()


def host_is_here(room: Room) -> bool:
    return room.attendees.present().filter(player__in=host_players(room)).exists()


def insiders(room: Room) -> QuerySet[Player]:
    """Whom losing a seat does not shut out: the members, or else the founder and the host."""
    if room.kept:
        return with_their_accounts(Player.objects.filter(memberships__room=room))
    return Player.objects.filter(pk__in=[room.founder_id, room.host_id])


def shut_out(room: Room, players: Sequence[Player]) -> None:
    room.removed.add(*players)
    for places in (room.seats, room.queue, room.knocks):
        places.filter(player__in=players).delete()
    room.access_version += 1
