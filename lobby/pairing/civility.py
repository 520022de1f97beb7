"""Who may play strangers just now, and keeping two people apart."""

import math
from datetime import timedelta
from functools import partial

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.live.hub import change_from_view
from games.matches import presence
from games.models import Seat

from ..models import Outcome, Profile, RatedSeat
from ..profiles import profile_for

LEAVING_REMEMBERED = timedelta(days=1)
FIRST_WAIT, LONGEST_WAIT = timedelta(minutes=5), timedelta(hours=2)


class TurnedAwayError(Exception):
    """The message is for the visitor."""

    def __init__(self, message: str, status: int = 409, seconds: int = 0) -> None:
        super().__init__(message)
        self.status, self.seconds = status, seconds


def seconds_to_wait(profile: Profile) -> int:
    """Leaving once in a day is free. The second time brings a wait, and each later doubles it."""
    now = timezone.now()
    left = profile.seats.filter(
        outcome__in=[Outcome.LEFT, Outcome.CALLED_OFF], settled_at__gt=now - LEAVING_REMEMBERED
    )
    times = sorted(filter(None, left.values_list("settled_at", flat=True)))
    if len(times) < 2:
        return 0
    wait = min(LONGEST_WAIT, FIRST_WAIT * 2 ** min(10, len(times) - 2))
    return max(0, math.ceil((times[-1] + wait - now).total_seconds()))


def check_standing(profile: Profile) -> None:
    if profile.barred:
        raise TurnedAwayError(
            _("You have been barred from playing strangers here. You can still play friends."), 403
        )
    if seconds := seconds_to_wait(profile):
        minutes = math.ceil(seconds / 60)
        message = ngettext(
            "You left more than one match today. You can play people again in %(minutes)d minute.",
            "You left more than one match today. You can play people again in %(minutes)d minutes.",
            minutes,
        )
        raise TurnedAwayError(message % {"minutes": minutes}, 429, seconds)


def hide(mine: Seat, theirs: Seat, hidden: bool) -> None:
    """At this table, and from all later pairing. The other is not told."""
    with transaction.atomic():
        others = _people_in(theirs)
        for me in _people_in(mine):
            (me.hidden.add if hidden else me.hidden.remove)(*others - {me})
    change = partial(presence.hide, seat=mine.number, other=theirs.number, hidden=hidden)
    next_id: str | None = mine.match_id
    while next_id:
        next_id = change_from_view(next_id, change).match.rematch_id


def _people_in(seat: Seat) -> set[Profile]:
    """Whoever holds it, and whoever began in it, if a seat link has moved it since."""
    holder = {profile_for(seat.player_id)} if seat.player_id else set()
    began = RatedSeat.objects.filter(match_id=seat.match_id, number=seat.number)
    return holder | {rated.profile for rated in began}
