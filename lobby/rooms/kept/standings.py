"""A kept room's standings. They are added to as each match ends, so reading them is quick."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from django.utils import timezone

from games.models import Match, Seat
from games.rules import CANASTRA_BONUS, TEAMS

from ...calendar import HOME_TIME
from ...models import Member, Room, Tally
from .members import shown_names

"""Sunday night's match at the end of a month belongs to that month."""


@dataclass(frozen=True)
class Standings:
    people: list[Tally]
    pairs: list[Tally]
    names: dict[int, str]
    """As shown, by member's id. A member who is gone has none."""


def month_of(moment: datetime) -> str:
    return moment.astimezone(HOME_TIME).strftime("%Y-%m")


def this_month() -> str:
    return month_of(timezone.now())


def standings_of(room: Room, period: str, most_pairs: int | None = None) -> Standings:
    """Most wins first, then fewest matches, then most points."""
    tallies = room.tallies.filter(period=period).select_related("member", "partner")
    tallies = tallies.order_by("-won", "played", "-points", "member_id", "partner_id")
    pairs = tallies.exclude(partner=None).exclude(member__gone=True, partner__gone=True)
    people = tallies.filter(partner=None, member__gone=False)
    return Standings(list(people), list(pairs[:most_pairs]), shown_names(room))


def yet_to_play(room: Room, standings: Standings) -> list[Member]:
    return list(
        room.members.current().exclude(pk__in=[each.member_id for each in standings.people])
    )


def count(room: Room, match: Match, member_ids: Sequence[int | None]) -> None:
    """Add a finished match. The caller holds the room's lock, and calls this once for it."""
    seats = [seat for seat in match.seats.all() if seat.earned_the_result(match)]
    for team in TEAMS:
        side = {
            member_id: seat
            for seat in seats
            if seat.team == team and (member_id := member_ids[seat.number])
        }
        for member_id, seat in side.items():
            _add(room, match, seat, member_id, None)
        if len(side) == 2:
            later = max(side.values(), key=lambda seat: seat.first_hand)
            _add(room, match, later, min(side), max(side))


def _add(room: Room, match: Match, seat: Seat, member_id: int, partner_id: int | None) -> None:
    hands = match.hands.finished().filter(number__gte=seat.first_hand)
    sheets = [hand.sheets[seat.team] for hand in hands]
    bonuses = [CANASTRA_BONUS[kind] for sheet in sheets for kind in sheet["canastra_counts"]]
    won = match.winner == seat.team
    for period in (Tally.ALL_TIME, month_of(match.played_at)):
        tally, _ = room.tallies.get_or_create(
            period=period, member_id=member_id, partner_id=partner_id
        )
        tally.played += 1
        tally.won += won
        tally.points += sum(score[seat.team] for score in match.scores[seat.first_hand - 1 :])
        tally.best_canastra = max([tally.best_canastra, *bonuses])
        tally.run = max(tally.run, 0) + 1 if won else min(tally.run, 0) - 1
        tally.save()
