"""A round of pairing. It is a job, which a change to the queue calls."""

from collections import defaultdict
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from games.models import Mode

from ..live.models import Lock
from ..people.hiding import kept_apart
from . import offers
from .matching import Waiting, tables_for
from .models import Seeker

MOST_CALLED = 200
"""At once, longest wait first. After a rush, more would bring more confirmations than the site
could take in time."""
MOST_OFFERS_A_ROUND = 25
"""More would hold the database from moves."""


@transaction.atomic
def pair() -> bool:
    """Whether anyone is still waiting."""
    Lock.take(offers.QUEUE)
    offers.end_overdue_offers()
    offers.update(Seeker.objects.long_gone())
    room_for = MOST_CALLED - Seeker.objects.filter(offer_ends__isnull=False).count()
    tables = [table for mode, people in _pools() for table in tables_for(people, Mode(mode).seats)]
    tables.sort(key=lambda table: -table[0].seconds)
    for table in tables[:MOST_OFFERS_A_ROUND]:
        if (room_for := room_for - len(table)) >= 0:
            offers.make_offer(table)
    return Seeker.objects.looking().exists()


def _pools() -> list[tuple[str, list[Waiting]]]:
    """Each game's people, in each mode."""
    now, pools = timezone.now(), defaultdict[tuple[str, str], list[Waiting]](list)
    waiting = Seeker.objects.present().filter(offer="", person__barred=False)
    rows = list(
        waiting.values_list("person", "rules", "mode", "rating", "since", "takes_computers")
    )
    apart = kept_apart([row[0] for row in rows])
    for who, game, mode, rating, since, takes_computers in rows:
        seconds = max(timedelta(), now - since).total_seconds()
        pools[game, mode].append(Waiting(rating, who, seconds, apart[who], takes_computers))
    return [(mode, people) for (_, mode), people in pools.items()]
