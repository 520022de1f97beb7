"""A table is offered, and is dealt only once everyone has confirmed.

Whoever calls these holds the lock on "queue".
"""

import secrets
from datetime import timedelta
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.crypto import get_random_string

from games.kinds import Kind
from games.levels import strongest_level
from games.models import Match, MatchSettings, Mode, Seat
from games.people import Person
from games.rules import Rules

from ..live.topics import announce
from ..ratings.ledger import enter
from ..ratings.skill import nearest_level
from ..seating import gate
from .matching import Waiting, in_seats
from .models import Seeker, place_topic

QUEUE = "queue"
"""The lock, and the job that pairs."""
OFFER_LASTS = timedelta(seconds=30)
TARGET, CLOCK = 1500, 60

_NO_OFFER = {"offer": "", "offer_ends": None, "accepted": False}


def target_in(rules: Rules) -> int:
    """The game's own target that is nearest to `TARGET`."""
    return min(rules.targets, key=lambda target: abs(target - TARGET))


def update(seekers: QuerySet[Seeker], **fields: Any) -> None:
    """And tell their pages. With no fields, their places are deleted."""
    people = list(seekers.values_list("person_id", flat=True))
    if people:
        theirs = Seeker.objects.filter(person__in=people)
        theirs.update(**fields) if fields else theirs.delete()
        announce(*map(place_topic, people))


def make_offer(table: list[Waiting]) -> None:
    offer, ends = get_random_string(12), timezone.now() + OFFER_LASTS
    seekers = Seeker.objects.filter(person__in=[person.id for person in table])
    update(seekers, offer=offer, offer_ends=ends)
    if any(person.takes_computers for person in table):
        # Asking for computers is a confirmation. Someone alone has nobody else to wait for.
        if len(table) == 1:
            seekers.update(accepted=True)
        seat_if_agreed(offer)


def end_overdue_offers() -> None:
    """Whoever confirmed keeps their place, and the others lose theirs."""
    overdue = Seeker.objects.filter(offer_ends__lte=timezone.now())
    update(overdue.filter(accepted=False), missed=True, since=timezone.now(), **_NO_OFFER)
    update(overdue, **_NO_OFFER)


def call_off(offer: str) -> None:
    """Everyone keeps their place."""
    if offer:
        update(Seeker.objects.filter(offer=offer), **_NO_OFFER)


def withdraw(person: Person | None) -> None:
    for seeker in Seeker.objects.of(person):
        call_off(seeker.offer)
        update(Seeker.objects.of(person))


def seat_if_agreed(offer: str) -> Match | None:
    offered = Seeker.objects.filter(offer=offer)
    seekers = list(offered.select_related("person"))
    if not all(seeker.accepted for seeker in seekers):
        announce(*(place_topic(seeker.person_id) for seeker in seekers))
        return None
    # Since it was made, someone may have gone, hidden another, or deleted their data.
    is_full = len(seekers) == Mode(seekers[0].mode).seats
    stands = is_full or any(seeker.takes_computers for seeker in seekers)
    try:
        match = (
            _begin_match(seekers) if stands and offered.present().count() == len(seekers) else None
        )
    except gate.TurnedAwayError:
        match = None
    update(offered, match=match, **_NO_OFFER)
    return match


def _begin_match(seekers: list[Seeker]) -> Match:
    first = seekers[0]
    rules, mode = first.game, Mode(first.mode)
    if len(seekers) == 1:
        alone = MatchSettings(rules, mode, target_in(rules), clock=None)
        return gate.against_computers(first.person, alone, nearest_level(first.rules, first.rating))
    people = [Waiting(seeker.rating, index, 0) for index, seeker in enumerate(seekers)]
    seats = [
        _seat_of(seekers[each.id].person) if each else Seat(level=strongest_level(rules))
        for each in in_seats(people, mode.seats)
    ]
    lead = secrets.randbelow(len(seats))
    settings = MatchSettings(rules, mode, target_in(rules), CLOCK)
    match = gate.begin_match(seats[lead:] + seats[:lead], settings=settings, kind=Kind.PAIRED)
    enter(match)
    return match


def _seat_of(person: Person) -> Seat:
    return Seat(player=person, name=person.given_name or person.name, stranger=True)
