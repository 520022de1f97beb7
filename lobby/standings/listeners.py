"""Writing results. A room that is not kept has them too, in case it is kept later."""

from collections.abc import Iterator
from itertools import combinations
from typing import Any

from django.db.models import F, Q
from django.dispatch import receiver

from games.models import Match, Seat
from games.rules import TEAMS, team_of

from ..members.changes import locked, members_merging
from ..members.models import Member, Room
from ..members.roster import Roster
from ..real_cards.changes import score_changed
from ..real_cards.models import Pad
from ..seating.latecomers import seat_given_away
from ..seating.listeners import room_match_ended
from .changes import crown_again
from .models import Aside, Champion, Correction, Result


@receiver(room_match_ended)
def write_results(room: Room, match: Match, **signal: Any) -> None:
    people, by_person = list(match.seats.people()), Roster(room).by_person
    absent = [seat for seat in people if _was_absent(seat, match)]
    seats: dict[Member, Seat] = {}
    for seat in sorted(people, key=absent.__contains__):
        if (member := by_person.get(seat.player_id)) and member.is_admitted:
            seats.setdefault(member, seat)
    gave_up = room.results.filter(match=match.pk, aside=Aside.LEFT)
    had_left = set(gave_up.values_list("member", flat=True))
    gave_up.filter(member__in=seats).delete()
    # Whoever takes over from a person is a rival, however late they come.
    rivals = [
        each
        for each in people
        if each not in absent and (had_left or each.earned_the_result(match))
    ]
    for team in TEAMS:
        aside, pair = "" if any(seat.team != team for seat in rivals) else Aside.COMPUTERS, []
        for member, seat in seats.items():
            if seat.team != team:
                continue
            seat.first_hand = 1 if member.pk in had_left else seat.first_hand
            if seat in absent or not seat.earned_the_result(match):
                _write(room, match, seat, Aside.ABSENT if seat in absent else Aside.LATE, member)
            else:
                _write(room, match, seat, aside, member)
                pair.append(member)
        if len(pair) == 2:
            later = max((seats[member] for member in pair), key=lambda seat: seat.first_hand)
            _write(room, match, later, aside, *pair)


@receiver(score_changed)
def copy_the_pad(pad: Pad, **signal: Any) -> None:
    """Its results are written afresh, so that a correction corrects them."""
    if (room := pad.room) is None:
        return
    with locked(room, is_visit=not room.expired):
        results = room.results.filter(pad=pad.token)
        moments = {pad.played_at, *results.values_list("ended_at", flat=True)}
        results.delete()
        if pad.over:
            Result.objects.bulk_create(_results_on(pad, room))
        for moment in moments:
            crown_again(room, moment)


@receiver(seat_given_away)
def note_the_leaver(room: Room, match: Match, member: Member, **signal: Any) -> None:
    nothing = dict.fromkeys(["played", "won", "points", "best_canastra", "run"], 0)
    fields = nothing | {"aside": Aside.LEFT, "ended_at": match.played_at}
    room.results.get_or_create(match_id=match.pk, member=member, defaults=fields)


@receiver(members_merging)
def join_records(other: Member, member: Member, **signal: Any) -> None:
    """A match in which both sat counts once, for the seat that was really played."""
    results = Result.objects.filter(room=member.room_id)
    for keeper, loser, asides in (
        (other, member, [Aside.ABSENT, Aside.LATE, Aside.LEFT]),
        (member, other, None),
    ):
        kept = results.filter(member=keeper, partner=None)
        is_shared = Q(match__in=kept.values("match")) | Q(
            pad__in=kept.exclude(pad="").values("pad")
        )
        theirs = results.filter(Q(member=loser) | Q(partner=loser), is_shared)
        (theirs.filter(aside__in=asides) if asides else theirs).delete()
    results.filter(member=other).update(member=member)
    results.filter(partner=other).update(partner=member)
    results.filter(partner=F("member")).delete()
    Correction.objects.filter(member=other).update(member=member)
    won = Champion.objects.filter(member=other, deposed=False).values("season")
    Champion.objects.filter(member=member, deposed=True, season__in=won).delete()
    shared_titles = Champion.objects.filter(member=member).values("season")
    Champion.objects.filter(member=other).exclude(season__in=shared_titles).update(member=member)


def _results_on(pad: Pad, room: Room) -> Iterator[Result]:
    """Two seats whose records have been joined count as the first."""
    teams = {seat.member_id: team_of(seat.number) for seat in pad.seats.reverse()}
    last_word, bonuses = room.corrections.filter(pad=pad.token).last(), pad.settings.rules.bonuses
    for team in TEAMS:
        counts = (hand["counts"][team]["canastras"] for hand in pad.hands if hand["counts"])
        made = [bonuses[kind] for canastras in counts for kind in canastras if canastras[kind]]
        members = [member for member in teams if teams[member] == team]
        lines = [(each, None) for each in members] + list(combinations(members, 2))
        for member, partner in lines:
            yield Result(
                room=room,
                pad=pad.token,
                ended_at=pad.played_at,
                member_id=member,
                partner_id=partner,
                voided=bool(last_word and last_word.voided),
                won=pad.winner == team,
                points=pad.match.totals[team],
                best_canastra=max(made, default=0),
                run=_run(pad.winner, team),
            )


def _run(winner: int | None, team: int) -> int:
    return 0 if winner is None else 1 if winner == team else -1


def _was_absent(seat: Seat, match: Match) -> bool:
    """They never opened the table, or a computer made every move for them."""
    moves = match.moves.filter(seat=seat.number)
    had_turns = seat.first_hand == 1 and moves.exists()
    return seat.invited or (had_turns and not moves.filter(by_computer=False).exists())


def _write(
    room: Room, match: Match, seat: Seat, aside: str, member: Member, partner: Member | None = None
) -> None:
    hands = match.hands.finished().filter(number__gte=seat.first_hand)
    kinds = [kind for hand in hands for kind in hand.sheets[seat.team]["canastra_counts"]]
    room.results.create(
        match_id=match.pk,
        ended_at=match.played_at,
        member=member,
        partner=partner,
        aside=aside,
        won=match.winner == seat.team,
        points=sum(score[seat.team] for score in match.scores[seat.first_hand - 1 :]),
        best_canastra=max((match.settings.rules.bonuses[kind] for kind in kinds), default=0),
        run=_run(match.winner, seat.team),
    )
