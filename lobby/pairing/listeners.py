from typing import Any

from django.dispatch import receiver

from games.matches.forfeits import seat_forfeited
from games.matches.service import match_ended
from games.matches.table import Table
from games.people import Person

from ..live.jobs import JOBS
from ..live.topics import announce
from ..seating.gate import asking_if_waiting
from . import offers, rounds
from .models import place_topic
from .public_seats import waiting_in
from .status import is_looking

JOBS[offers.QUEUE] = rounds.pair


@receiver(asking_if_waiting)
def is_waiting(person: Person, **signal: Any) -> bool:
    return is_looking(person) or waiting_in(person) is not None


@receiver([match_ended, seat_forfeited])
def tell_the_strangers(table: Table, **signal: Any) -> None:
    """Their page for playing people may still be leading them to this table."""
    announce(
        *(place_topic(seat.player_id) for seat in table.seats if seat.stranger and seat.player_id)
    )
