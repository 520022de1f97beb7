"""A round of pairing. Whichever process is next asked for a status runs the one that is due.

So no process has to stay awake, and with nobody asking there is nobody to pair.
"""

from collections import defaultdict
from datetime import timedelta
from itertools import chain, islice

from django.db import transaction
from django.utils import timezone

from games.models import Mode

from ..models import Lock, Seeker
from ..profiles import kept_apart
from .matching import Waiting, tables_for
from .offers import end_overdue_offers, make_offer

BETWEEN_ROUNDS = timedelta(seconds=1)
MOST_OFFERS = 25
"""In one round, so that moves never wait long for the database. The next is then due at once."""


def call_a_round() -> None:
    """The queue has changed, so the next round is due now."""
    Lock.objects.filter(name="queue").update(due_at=timezone.now())


def pair_if_due() -> None:
    now = timezone.now()
    # The second time is in case the clock has been put back.
    not_due = Lock.objects.filter(name="queue", due_at__range=(now, now + 2 * BETWEEN_ROUNDS))
    if not_due.exists():
        return
    with transaction.atomic():
        lock = Lock.take("queue")
        if not not_due.exists():
            end_overdue_offers()
            is_done = _make_offers() < MOST_OFFERS
            lock.due_at = timezone.now() + BETWEEN_ROUNDS if is_done else now
            lock.save()


def _make_offers() -> int:
    now, pools = timezone.now(), defaultdict[tuple[str, str], list[Waiting]](list)
    seekers = list(Seeker.objects.present().filter(offer="", profile__barred=False))
    apart = kept_apart([seeker.profile_id for seeker in seekers])
    for seeker in seekers:
        who, seconds = seeker.profile_id, max(0, (now - seeker.since).total_seconds())
        person = Waiting(seeker.rating, who, seconds, apart[who], seeker.takes_computers)
        pools[seeker.rules, seeker.mode].append(person)
    found = (tables_for(people, Mode(mode).seats) for (_, mode), people in pools.items())
    tables = list(islice(chain.from_iterable(found), MOST_OFFERS))
    for table in tables:
        make_offer(table)
    return len(tables)
