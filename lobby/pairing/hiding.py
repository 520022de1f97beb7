"""Hiding someone: at this table, and from every later one. The other is not told."""

from functools import partial

from django.db import transaction

from games.live.hub import change_with_rematches
from games.matches import presence
from games.matches.table import Table
from games.models import Seat
from games.people import Person

from ..members import changes
from ..members.models import Room
from ..ratings.models import RatedSeat
from ..seating import rotation


def hide(mine: Seat, theirs: Seat, hidden: bool) -> None:
    with transaction.atomic():
        others = _people_in(theirs, on_any_phone=True)
        for me in _people_in(mine, on_any_phone=not hidden):
            (me.hidden.add if hidden else me.hidden.remove)(*others - {me})
    change = partial(_hide_at, mine=mine, theirs=theirs, hidden=hidden)
    change_with_rematches(mine.match_id, change)
    for room in Room.objects.filter(matches__match=mine.match_id):
        with changes.locked(room, is_visit=False):
            rematch = mine.match.latest_rematch()
            if room.kept and not rematch.seats.people().filter(invited=False):
                rotation.after_match(room, rematch)  # only the stranger had asked for it
            rotation.free_seats(room)


def _hide_at(table: Table, mine: Seat, theirs: Seat, hidden: bool) -> Table:
    """A stranger loses their seat in a rematch that is yet to be dealt."""
    if table.seats[theirs.number].player_id != theirs.player_id:
        return table
    is_to_come = table.match.pk != mine.match_id and table.hand is None and not table.match.over
    if hidden and is_to_come and theirs.stranger:
        return presence.seat_computer(table, theirs.number)
    return presence.hide(table, mine.number, theirs.number, hidden)


def _people_in(seat: Seat, on_any_phone: bool) -> set[Person]:
    """Whoever holds it, and whoever had it before a seat link moved it."""
    began = RatedSeat.objects.filter(match_id=seat.match_id, number=seat.number)
    in_room = {"holders__room__matches__match": seat.match_id}
    phones = Person.objects.filter(holders__member__holders__person=seat.player_id or 0, **in_room)
    return {
        *filter(None, [seat.player]),
        *(phones if on_any_phone else ()),
        *(rated.person for rated in began),
    }
