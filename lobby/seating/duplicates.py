"""What every duplicate match has in common: one person among computers, and one table each."""

from collections.abc import Callable, Iterable, Sequence

from django.contrib import messages
from django.db import IntegrityError, transaction
from django.http import Http404, HttpRequest
from django.utils.translation import gettext as _

from bots.mind import LEVELS
from games.models import Hand, Match, Seat
from games.people import Person
from games.visitors import enrolled_person, person_of

from .. import limits
from .models import AnyAttempt, AttemptQuerySet


def seats_for(person: Person, name: str, number: int, levels: Sequence[str]) -> list[Seat]:
    """The person in that seat, and computers of these levels in the others."""
    seats = [Seat(level=level) for level in levels]
    seats[number] = Seat(player=person, name=name)
    return seats


def hand_asked(request: HttpRequest, match: Match) -> Hand:
    hands = {str(hand.number): hand for hand in match.hands.revealed()}
    hand = hands.get(request.POST.get("hand", "").strip())
    if hand is None:
        raise Http404
    return hand


def one_table(
    request: HttpRequest,
    attempts: AttemptQuerySet[AnyAttempt],
    begin: Callable[[Person], AnyAttempt],
) -> Match:
    """The visitor's table among a deal's attempts. If they have none, `begin` makes it."""
    visitor = person_of(request)
    if attempt := attempts.of(visitor).order_by("match__created_at").first():
        return attempt.match
    if visitor and (attempt := attempts.filter(starter=visitor).first()):
        messages.info(request, _("You began this deal, and moved your seat to another browser."))
        return attempt.match
    limits.count_start(request)
    person = enrolled_person(request)
    try:
        with transaction.atomic():
            return begin(person).match
    except IntegrityError:
        # Another tab got there first.
        return attempts.get(starter=person).match


def merge_attempts(
    attempts: AttemptQuerySet[AnyAttempt], deal: str, guest: Person, account: Person
) -> None:
    """`deal` is the field by which a person has one attempt."""
    begun = attempts.filter(starter=guest)
    begun.filter(**{f"{deal}__in": attempts.filter(starter=account).values(deal)}).update(
        starter=None
    )
    begun.update(starter=account)


def versions_now(levels: Iterable[str]) -> str:
    """Such as "hard 3, medium 2"."""
    return ", ".join(sorted({LEVELS[level].label for level in levels}))


def versions_met(hand: Hand, seat: Seat) -> str:
    """Like `versions_now`, for the computers that played the hand with this seat."""
    labels = hand.moves.exclude(seat=seat.number).values_list("strategy", flat=True)
    return ", ".join(sorted(set(labels)))


def are_among(versions: str, others: str) -> bool:
    """A computer may have had no turn in a very short hand."""
    return set(versions.split(", ")) <= {"", *others.split(", ")}
