"""A round of pairing. Whichever process is next asked for a status runs the one that is due.

So no process has to stay awake, and with nobody asking there is nobody to pair.
"""

from collections import defaultdict
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from games.models import Mode

from ..models import Lock, Seeker
from ..profiles import kept_apart
from .matching import Waiting, tables_for
from .offers import end_overdue_offers, make_offer

BETWEEN_ROUNDS = timedelta(seconds=1)
MOST_CALLED = 200
"""At once, longest wait first. More would hold the database from moves, and after a rush would
bring more confirmations than the site could take in time."""
SHORT_QUEUE = 20


def call_a_round() -> None:
    """The queue has changed. If it is short, a round costs little and need not wait its time."""
    if not Seeker.objects.looking()[SHORT_QUEUE:].exists():
        Lock.objects.filter(name="queue").update(due_at=timezone.now())


def pair_if_due() -> bool:
    """Whether it ran one."""
    now, lock = timezone.now(), Lock.objects.filter(name="queue")
    # The second time is in case the clock has been put back.
    due = lock.exclude(due_at__range=(now, now + 2 * BETWEEN_ROUNDS))
    if not due.exists() or not due.update(due_at=now + BETWEEN_ROUNDS):
        return False
    with transaction.atomic():
        Lock.take("queue")
        end_overdue_offers()
        _make_offers()
    return True


def _make_offers() -> None:
    now, pools = timezone.now(), defaultdict[tuple[str, str], list[Waiting]](list)
    waiting = Seeker.objects.present().filter(offer="", profile__barred=False)
    room_for = max(0, MOST_CALLED - Seeker.objects.filter(offer_ends__isnull=False).count())
    seekers = list(waiting.order_by("since")[:room_for])
    apart = kept_apart([seeker.profile_id for seeker in seekers])
    for seeker in seekers:
        who, seconds = seeker.profile_id, max(0, (now - seeker.since).total_seconds())
        person = Waiting(seeker.rating, who, seconds, apart[who], seeker.takes_computers)
        pools[seeker.rules, seeker.mode].append(person)
    for (_, mode), people in pools.items():
        for table in tables_for(people, Mode(mode).seats):
            make_offer(table)
