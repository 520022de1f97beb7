"""Making a challenge, answering it, and how each hand is entered in its results."""

from dataclasses import replace
from typing import Any

from django.db.models import Count, Q, QuerySet
from django.utils import timezone

from games.kinds import Kind
from games.matches import service
from games.matches.service import Deal
from games.matches.table import Table
from games.models import Hand, Move, Seat
from games.people import Person

from ..seating.duplicates import seats_for, versions_met
from .models import Challenge, ChallengeAttempt


def challenge_from(hand: Hand, seat: Seat, name: str, language: str) -> Challenge:
    """A hand has one challenge, however often it is asked for."""
    new = {"seat": seat, "name": name, "language": language, **_entry_for(hand, seat)}
    return Challenge.objects.get_or_create(hand=hand, defaults=new)[0]


def made_by(person: Person | None) -> QuerySet[Challenge]:
    """The latest first, each with how many `answers` it has."""
    theirs = Challenge.objects.filter(seat__player=person.pk if person else 0)
    answers = Count("attempts", filter=Q(attempts__lead__isnull=False))
    return theirs.annotate(answers=answers).order_by("-active_at")


def levels_of(challenge: Challenge) -> list[str]:
    """By seat, with none for the person's."""
    return [seat.level for seat in challenge.hand.match.seats.all()]


def begin_attempt(challenge: Challenge, name: str, person: Person) -> ChallengeAttempt:
    person.name = name or person.name
    person.save(update_fields=["name"])
    hand, deal = challenge.hand, Deal.of(challenge.hand)
    # A room's clock kept others from waiting, and here nobody waits.
    deal = deal._replace(settings=replace(deal.settings, clock=None))
    seats = seats_for(person, name, challenge.seat.number, levels_of(challenge))
    to_beat = hand.match.scores[hand.number - 1]
    match = service.create_duplicate(deal, seats, Kind.CHALLENGE, first_score=to_beat)
    return challenge.attempts.create(match=match, starter=person, name=name)


def on_match_ended(table: Table, **signal: Any) -> None:
    match, hand = table.match, table.hand
    if match.kind == Kind.CHALLENGE and hand is not None and hand.sheets is not None:
        attempt = ChallengeAttempt.objects.filter(match=match)
        attempt.update(**_entry_for(hand, table.people[0]))
        Challenge.objects.filter(attempts__in=attempt).update(active_at=timezone.now())


def _entry_for(hand: Hand, seat: Seat) -> dict[str, Any]:
    stood_in = hand.moves.filter(seat=seat.number, by_computer=True).exists()
    return {
        "lead": hand.lead_of(seat.team),
        "helped": hand.hinted or stood_in,
        "repeated": hand.match.kind == Kind.PRACTICE or _had_seen(hand, seat),
        "computers": versions_met(hand, seat),
    }


def _had_seen(hand: Hand, seat: Seat) -> bool:
    """Whether they had these cards at another table, begun earlier or played meanwhile."""
    theirs = Hand.objects.filter(match__seats__player=seat.player_id or 0)
    same_cards = list(theirs.filter(secret=hand.secret).exclude(pk=hand.pk))
    meanwhile = Move.objects.filter(hand__in=same_cards, pk__lt=hand.moves.latest("pk").pk)
    return any(each.pk < hand.pk for each in same_cards) or meanwhile.exists()
