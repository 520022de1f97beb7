"""Getting a hand reviewed: once, in another process, however many people are waiting for it."""

import logging
import threading
import time
from concurrent.futures import Future
from datetime import timedelta
from typing import TypeAlias

from django.db import connection
from django.db.models import QuerySet
from django.utils import timezone

from games import rules
from games.levels import strongest_level
from games.models import Hand, Level, Move

from ..coach import Job, SeatReview
from ..coach.pool import review_elsewhere
from ..models import Review, ReviewClaim

logger = logging.getLogger(__name__)

MOST_UNDER_WAY, MOST_FOR_ONE_PLAYER = 20, 2
CLAIM_LASTS = timedelta(seconds=60)
"""After this another process takes the review up, in case the first has died."""

Coming: TypeAlias = Future[list[SeatReview] | None]

_under_way: dict[int, tuple[int | None, Coming]] = {}
"""By hand: who asked for it, and the review to come."""
_lock = threading.Lock()


def stored(hand: Hand) -> list[SeatReview] | None:
    return Review.objects.filter(hand=hand).values_list("seats", flat=True).first()


def is_under_way(hand: Hand) -> bool:
    return hand.pk in _under_way


def is_claimed_elsewhere(hand: Hand) -> bool:
    return not is_under_way(hand) and _claims_on(hand).exists()


def is_busy(player_id: int | None) -> bool:
    askers = [asker for asker, _ in list(_under_way.values())]
    return len(askers) >= MOST_UNDER_WAY or askers.count(player_id) >= MOST_FOR_ONE_PLAYER


def begin(hand: Hand, player_id: int | None) -> Coming:
    """The review to come, or None in its place if it fails. It is stored even if nobody waits."""
    with _lock:
        if hand.pk not in _under_way:
            _under_way[hand.pk] = player_id, Future()
            threading.Thread(target=_review, args=[hand], name="review", daemon=True).start()
        return _under_way[hand.pk][1]


def job_for(hand: Hand) -> Job:
    match, logged = hand.match, list[Move]()
    for move in hand.moves.all():
        if move.notation == str(rules.Undo()):
            logged.pop()
        else:
            logged.append(move)
    levels = [seat.level or strongest_level(match.settings.rules) for seat in match.seats.all()]
    by_hard = [move.by_computer and levels[move.seat] == Level.HARD for move in logged]
    played = {"start": hand.start, "moves": [move.notation for move in logged]}
    return Job(
        hand=rules.with_rules(played, match.settings.rules),
        match=hand.standing.view(),
        by_hard=[index for index, is_hard in enumerate(by_hard) if is_hard],
    )


def _review(hand: Hand) -> None:
    seats = None
    try:
        while not (seats := stored(hand) or _compute_if_unclaimed(hand)):
            connection.close()
            time.sleep(0.5)
    except Exception:
        logger.exception("The review of %s failed", hand)
    finally:
        with _lock:
            _under_way.pop(hand.pk)[1].set_result(seats)
        connection.close()


def _claims_on(hand: Hand) -> QuerySet[ReviewClaim]:
    now = timezone.now()
    return ReviewClaim.objects.filter(hand=hand, made_at__range=(now - CLAIM_LASTS, now))


def _compute_if_unclaimed(hand: Hand) -> list[SeatReview] | None:
    claims = ReviewClaim.objects.filter(hand=hand)
    claims.exclude(pk__in=_claims_on(hand)).delete()
    if not ReviewClaim.objects.get_or_create(hand=hand)[1]:
        return None
    try:
        if seats := stored(hand):
            return seats
        job = job_for(hand)
        connection.close()  # not held while it waits its turn
        seats = review_elsewhere(job)
        return list(Review.objects.get_or_create(hand=hand, defaults={"seats": seats})[0].seats)
    finally:
        claims.delete()
