"""A kept room's members' results, for today and for the week."""

from collections import defaultdict
from dataclasses import dataclass, field
from statistics import mode

from django.db.models import F

from games.wording import GAME_LABELS

from ..calendar import DAY, today
from ..members.models import Member, Room
from ..members.roster import Roster
from .models import DailyAttempt

WEEK = 7


@dataclass
class Line:
    member: Member
    today: int | None = None
    """Like the others, their lead less par."""
    over_par: list[int] = field(default_factory=list)
    """For each day that they finished."""

    @property
    def week(self) -> int:
        return sum(self.over_par)


def lines_by_game(room: Room) -> list[tuple[str, list[Line]]]:
    """The games that members played this week, each with its best week first."""
    roster, lines = Roster(room), defaultdict[str, dict[int, Line]](dict)
    for member_id, attempt in _comparable(_attempts_in(roster)):
        assert attempt.lead is not None
        line = lines[attempt.deal.rules].setdefault(member_id, Line(roster.members[member_id]))
        line.over_par.append(attempt.lead - attempt.ranking.par)
        if attempt.deal.day == today():
            line.today = line.over_par[-1]
    return [
        (str(label), sorted(lines[game].values(), key=lambda line: -line.week))
        for game, label in GAME_LABELS.items()
        if lines[game]
    ]


def _attempts_in(roster: Roster) -> list[tuple[int, DailyAttempt]]:
    """With the member's id. One who played a deal on two phones keeps the first attempt."""
    by_player = {who: member.pk for who, member in roster.by_person.items() if member.is_admitted}
    attempts = DailyAttempt.objects.filter(
        match__seats__player__in=by_player,
        deal__day__gt=today() - WEEK * DAY,
        ranked=True,
    ).annotate(player=F("match__seats__player"))
    attempts = attempts.select_related("deal", "ranking").defer("ranking__par_moves")
    first = {(by_player[each.player], each.deal_id): each for each in attempts.order_by("-pk")}
    return [(member_id, attempt) for (member_id, _), attempt in first.items()]


def _comparable(attempts: list[tuple[int, DailyAttempt]]) -> list[tuple[int, DailyAttempt]]:
    """On a day when the computers changed, those against the version that most members met."""
    rankings = defaultdict[int, list[int]](list)
    for _, attempt in attempts:
        rankings[attempt.deal_id].append(attempt.ranking_id)
    kept = {mode(met) for met in rankings.values()}
    return [(member_id, each) for member_id, each in attempts if each.ranking_id in kept]
