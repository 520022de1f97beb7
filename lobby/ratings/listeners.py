import math
from datetime import timedelta
from typing import Any

from django.dispatch import receiver
from django.utils import timezone
from django.utils.translation import ngettext

from games.matches.forfeits import seat_forfeited
from games.matches.service import match_ended, rematch_opened
from games.matches.table import Table
from games.models import Match
from games.people import Person

from ..seating import gate
from . import ledger
from .models import Outcome, RatedSeat

LEAVING_REMEMBERED = timedelta(days=1)
FIRST_WAIT, LONGEST_WAIT = timedelta(minutes=5), timedelta(hours=2)


@receiver([match_ended, seat_forfeited])
def settle(table: Table, **signal: Any) -> None:
    ledger.settle(table)


@receiver(rematch_opened)
def rate_the_rematch(match: Match, rematch: Match, **signal: Any) -> None:
    """It is rated if the match was, unless its player has since chosen otherwise or is waiting."""
    for rated in RatedSeat.objects.filter(match=match, person__seats__match=rematch):
        if rated.person.plays_rated is not False and not gate.is_waiting(rated.person):
            ledger.enter(rematch)


@receiver(gate.stranger_coming)
def make_leavers_wait(person: Person, **signal: Any) -> None:
    """Leaving once in a day is free. The second time brings a wait, and each later doubles it."""
    now, leaving = timezone.now(), [Outcome.LEFT, Outcome.CALLED_OFF]
    left = person.rated_seats.filter(outcome__in=leaving, settled_at__gt=now - LEAVING_REMEMBERED)
    times = sorted(filter(None, left.values_list("settled_at", flat=True)))
    if len(times) < 2:
        return
    wait = min(LONGEST_WAIT, FIRST_WAIT * 2 ** min(10, len(times) - 2))
    if (seconds := math.ceil((times[-1] + wait - now).total_seconds())) > 0:
        minutes = math.ceil(seconds / 60)
        message = ngettext(
            "You left more than one match today. You can play people again in %(minutes)d minute.",
            "You left more than one match today. You can play people again in %(minutes)d minutes.",
            minutes,
        )
        raise gate.TurnedAwayError(message % {"minutes": minutes}, 429, seconds)
