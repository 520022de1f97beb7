"""Getting a hand reviewed: once, in another process, however many people are waiting for it."""

import logging
import threading
from concurrent.futures import Future

from django.db import connection

from games import rules
from games.models import Hand, Level, Move

from ..coach import Job, SeatReview
from ..coach.pool import review_elsewhere
from ..live import STAND_IN_LEVEL
from ..models import Review

logger = logging.getLogger(__name__)

MOST_UNDER_WAY = 20

_under_way: dict[int, Future[list[SeatReview] | None]] = {}
_lock = threading.Lock()


def stored(hand: Hand) -> list[SeatReview] | None:
    return Review.objects.filter(hand=hand).values_list("seats", flat=True).first()


def is_under_way(hand: Hand) -> bool:
    return hand.pk in _under_way


def is_busy() -> bool:
    return len(_under_way) >= MOST_UNDER_WAY


def begin(hand: Hand) -> Future[list[SeatReview] | None]:
    """The review to come, or None in its place if it fails. It is stored even if nobody waits."""
    with _lock:
        if hand.pk not in _under_way:
            _under_way[hand.pk] = Future()
            threading.Thread(target=_review, args=[hand], name="review", daemon=True).start()
        return _under_way[hand.pk]


def job_for(hand: Hand) -> Job:
    match, logged = hand.match, list[Move]()
    for move in hand.moves.all():
        if move.notation == str(rules.Undo()):
            logged.pop()
        else:
            logged.append(move)
    levels = [seat.level or STAND_IN_LEVEL for seat in match.seats.all()]
    by_hard = [move.by_computer and levels[move.seat] == Level.HARD for move in logged]
    played = {"start": hand.start, "moves": [move.notation for move in logged]}
    return Job(
        hand=rules.RecordedHand(played, match.settings.rules),
        match={"target": match.target, "totals": hand.totals_before},
        by_hard=[index for index, is_hard in enumerate(by_hard) if is_hard],
    )


def _review(hand: Hand) -> None:
    seats = None
    try:
        seats = stored(hand) or _compute_and_store(hand)
    except Exception:
        logger.exception("The review of %s failed", hand)
    finally:
        with _lock:
            _under_way.pop(hand.pk).set_result(seats)
        connection.close()


def _compute_and_store(hand: Hand) -> list[SeatReview]:
    job = job_for(hand)
    connection.close()  # not held while it waits its turn
    seats = review_elsewhere(job)
    review, _ = Review.objects.get_or_create(hand=hand, defaults={"seats": seats})
    return list(review.seats)
