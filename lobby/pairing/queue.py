"""What a person can do about their place in the queue."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from games.matches.forfeits import is_needed
from games.models import Match, Mode, Player
from games.visitors import Visitor

from ..models import Lock, Seeker
from ..profiles import profile_for
from ..ratings.counting import skill_of
from . import offers
from .civility import check_standing
from .rounds import call_a_round

COMPUTERS_OFFERED_AFTER = timedelta(seconds=20)
TABLE_GOES_COLD = timedelta(minutes=15)


@transaction.atomic
def join(player: Player, game: str, mode: Mode) -> None:
    """Asking again keeps one's place, and nobody is paired while others wait at their table."""
    Lock.take("queue")
    profile = profile_for(player.pk)
    check_standing(profile)
    same_place = Seeker.objects.looking().filter(profile=profile, rules=game, mode=mode)
    if not same_place.update(player=player, seen_at=timezone.now()):
        offers.withdraw(profile)
        Seeker.objects.create(
            profile=profile,
            player=player,
            rules=game,
            mode=mode,
            rating=skill_of(profile.pk, game).mu,
            match=paired_match_of(profile.visitor),
        )
    call_a_round()


def paired_match_of(visitor: Visitor) -> Match | None:
    """One that is under way, and still needs them."""
    matches = Match.objects.of(visitor.players()).unfinished()
    warm = matches.filter(played_at__gt=timezone.now() - TABLE_GOES_COLD)
    return next((each for each in warm if each.policy.forfeits and needs(each, visitor)), None)


def needs(match: Match, visitor: Visitor) -> bool:
    """Whether it is still open for them, unless it has gone cold."""
    seat = visitor.seat_in(match.pk)
    if seat is None or match.over or timezone.now() - match.played_at > TABLE_GOES_COLD:
        return False
    return is_needed(seat, list(match.seats.all()), match)


def leave(visitor: Visitor) -> None:
    with _place_of(visitor) as seeker:
        if seeker:
            offers.withdraw(seeker.profile)


def accept(visitor: Visitor) -> Match | None:
    """The match, if that was the last confirmation."""
    with _place_of(visitor) as seeker:
        if seeker is None or not seeker.offer:
            return None
        Seeker.objects.filter(pk=seeker.pk).update(accepted=True, seen_at=timezone.now())
        return offers.seat_if_agreed(seeker.offer)


def choose_computers(visitor: Visitor, wanted: bool) -> None:
    """To have computers in the empty seats, or to turn such a table down and wait on."""
    with _place_of(visitor) as seeker:
        if seeker is None or seeker.match_id or seeker.missed:
            return
        Seeker.objects.filter(pk=seeker.pk).update(takes_computers=wanted, seen_at=timezone.now())
        if (
            not wanted
            and Seeker.objects.filter(offer=seeker.offer).count() < Mode(seeker.mode).seats
        ):
            offers.call_off(seeker.offer)


@contextmanager
def _place_of(visitor: Visitor) -> Iterator[Seeker | None]:
    with transaction.atomic():
        Lock.take("queue")
        place = Seeker.objects.of(visitor)
        seeker = place.first()
        if seeker and seeker.offer_ends and seeker.offer_ends <= timezone.now():
            offers.end_overdue_offers()
            seeker = place.first()
        yield seeker
        call_a_round()
