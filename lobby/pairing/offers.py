"""A table is offered, and is dealt only once everyone has confirmed.

Whoever calls these holds the lock on "queue".
"""

import secrets
from datetime import timedelta

from django.utils import timezone
from django.utils.crypto import get_random_string

from games.kinds import Kind
from games.matches.service import create_match
from games.models import PARTNER_LEVEL, Match, MatchSettings, Mode, Seat

from ..models import Profile, Seeker
from ..profiles import kept_apart
from ..quick.matches import against_computers
from ..ratings.ledger import enter
from ..ratings.skill import nearest_level
from .matching import Waiting, in_seats

OFFER_LASTS = timedelta(seconds=30)
TARGET, CLOCK = 1500, 60

_NO_OFFER = {"offer": "", "offer_ends": None, "accepted": False}


def make_offer(table: list[Waiting]) -> None:
    offer, ends = get_random_string(12), timezone.now() + OFFER_LASTS
    seekers = Seeker.objects.filter(profile_id__in=[person.id for person in table])
    seekers.update(offer=offer, offer_ends=ends)
    if len(table) == 1:
        # They have just asked for computers, and there is nobody else to confirm.
        seekers.update(accepted=True)
        seat_if_agreed(offer)


def end_overdue_offers() -> None:
    """Whoever confirmed keeps their place, and the others lose theirs."""
    overdue = Seeker.objects.filter(offer_ends__lte=timezone.now())
    overdue.filter(accepted=False).update(missed=True)
    overdue.update(**_NO_OFFER)


def call_off(offer: str) -> None:
    """Everyone keeps their place."""
    if offer:
        Seeker.objects.filter(offer=offer).update(**_NO_OFFER)


def withdraw(profile: Profile) -> None:
    for seeker in Seeker.objects.filter(profile=profile):
        call_off(seeker.offer)
        seeker.delete()


def seat_if_agreed(offer: str) -> Match | None:
    seekers = list(Seeker.objects.filter(offer=offer).select_related("profile", "player"))
    if not all(seeker.accepted for seeker in seekers):
        return None
    match = _begin_match(seekers) if _still_stands(seekers) else None
    Seeker.objects.filter(offer=offer).update(match=match, **_NO_OFFER)
    return match


def _still_stands(seekers: list[Seeker]) -> bool:
    """Since it was made, someone may have gone, hidden another, or deleted their data."""
    ids = [seeker.profile_id for seeker in seekers]
    is_full = len(seekers) == Mode(seekers[0].mode).seats
    return (
        (is_full or any(seeker.takes_computers for seeker in seekers))
        and all(seeker.present and not seeker.profile.barred for seeker in seekers)
        and all(avoided.isdisjoint(ids) for avoided in kept_apart(ids).values())
    )


def _begin_match(seekers: list[Seeker]) -> Match:
    first = seekers[0]
    rules, mode = first.game, Mode(first.mode)
    if len(seekers) == 1:
        alone = MatchSettings(rules, mode, TARGET, clock=None)
        level = nearest_level(first.rules, first.rating)
        return against_computers(first.player, alone, level, rated=False)
    people = [Waiting(seeker.rating, index, 0) for index, seeker in enumerate(seekers)]
    seats = [
        _seat_of(seekers[person.id]) if person else Seat(level=PARTNER_LEVEL)
        for person in in_seats(people, mode.seats)
    ]
    lead = secrets.randbelow(len(seats))
    settings = MatchSettings(rules, mode, TARGET, CLOCK)
    match = create_match(seats[lead:] + seats[:lead], settings=settings, kind=Kind.PAIRED)
    enter(match)
    return match


def _seat_of(seeker: Seeker) -> Seat:
    name = seeker.profile.given_name or seeker.player.name
    return Seat(player=seeker.player, name=name, stranger=True)
