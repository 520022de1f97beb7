"""A latecomer asks for a computer's seat, and gets it once everyone at the table has agreed."""

from collections.abc import Iterable
from functools import partial

from django.db import transaction
from django.utils.translation import gettext as _

from games.live.hub import newest_table
from games.matches import presence
from games.matches.changes import commit
from games.matches.table import Table
from games.models import Match, Player, Seat
from games.visitors import Visitor

from ...models import Room, RoomMatch, SeatRequest
from ..kept import members
from ..locks import RoomError, locked

MOST_REQUESTS = 5


def ask(room: Room, player: Player, number: int) -> None:
    with locked(room):
        match = room.match
        if match is None or match.over:
            raise RoomError(_("That match is over."))
        if _has_seat(room, match, player):
            raise RoomError(_("You already have a seat in this match."))
        if not match.seats.filter(number=number).exclude(level="").exists():
            raise RoomError(_("Only a computer’s seat can be asked for."))
        requests = SeatRequest.objects.filter(match=match)
        requests.exclude(pk__in=requests.fresh()).delete()
        mine = requests.filter(player=player).first()
        if mine and mine.declined:
            raise RoomError(_("They said not now. You can ask again in two minutes."))
        if mine and mine.seat == number:
            return
        if mine:
            mine.delete()
        if requests.filter(declined=False).count() >= MOST_REQUESTS:
            raise RoomError(_("Too many people are waiting already."))
        requests.create(match=match, player=player, seat=number)


def answer(seat: Seat, request_id: int, agrees: bool) -> None:
    with transaction.atomic():
        waiting = SeatRequest.objects.fresh().filter(pk=request_id, match_id=seat.match_id)
        for request in waiting.select_for_update():
            request.agreed = sorted({*request.agreed, seat.number}) if agrees else []
            request.declined |= not agrees
            request.save()


def grant(match_id: str) -> Table | None:
    """Seat whoever may now be seated. Gives the table if anyone might have been."""
    waiting = SeatRequest.objects.fresh().filter(match_id=match_id, declined=False)
    table = None
    for request in waiting.select_related("player"):
        if request.agreed:
            table = commit(newest_table(match_id), partial(_seat_if_agreed, request=request)).table
    return table


def yet_to_agree(request: SeatRequest, seats: Iterable[Seat]) -> list[int]:
    friends = (seat for seat in seats if seat.is_person and not seat.stranger)
    here = (seat for seat in friends if seat.present and not seat.has_no_say)
    return [seat.number for seat in here if seat.number not in request.agreed]


def _seat_if_agreed(table: Table, request: SeatRequest) -> Table:
    played = RoomMatch.objects.filter(match=table.match).first()
    if played is None or yet_to_agree(request, table.seats):
        return table
    if _has_seat(played.room, table.match, request.player):
        return table
    changed = presence.seat_latecomer(table, request.seat, request.player)
    if changed is not table:
        SeatRequest.objects.filter(match=table.match, seat=request.seat).delete()
        room = Room.objects.select_for_update().get(pk=played.room_id)
        room.queue.filter(player=request.player).delete()
        if room.kept:
            played.refresh_from_db()
            played.members[request.seat] = members.enrol(
                room, request.player, request.player.name
            ).pk
            played.save()
    return changed


def _has_seat(room: Room, match: Match, player: Player) -> bool:
    """In this browser, through its account, or on another phone of the same member."""
    member = members.member_for(room, player)
    on_other_phone = member and match.seats.filter(player__in=member.all_players()).exists()
    return bool(on_other_phone or Visitor(player.pk, player.user_id).seat_in(match.pk))
