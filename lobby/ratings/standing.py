"""What a visitor is shown of ratings: their own, its graph, a match's change, the leaderboard."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Any, NamedTuple

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from games.levels import levels_in
from games.models import Level
from games.people import Person
from games.rules import GAMES

from .counting import COUNTED, results_before, skill_in
from .ledger import settle_abandoned
from .models import Outcome, RatedSeat, Rating
from .skill import ANCHORS, PROVISIONAL_MATCHES, Entrant, Skill

PLOTTED = 100
LEFT, RIGHT, TOP, BOTTOM = 40, 285, 10, 130
LEADERS = 100
LISTED_FOR = timedelta(days=90)
"""After their last rated match in that game."""
READY_ABOVE, READY_AFTER = 100, 3
"""So many points above a level is winning two matches in three, and it takes so many to say."""


def ratings_of(person: Person | None) -> dict[str, Skill]:
    if person is None:
        return {}
    settle_abandoned(RatedSeat.objects.filter(person=person.pk))
    return {rating.rules: skill_in(rating) for rating in Rating.objects.filter(person=person.pk)}


def ratings_json(person: Person | None) -> dict[str, Any]:
    return {
        game: {"rating": skill.rating, "provisional": skill.provisional, "matches": skill.matches}
        for game, skill in ratings_of(person).items()
    }


@dataclass(frozen=True)
class Graph:
    """The rating match by match, in the units of the page's SVG."""

    first: int
    matches: int
    points: list[tuple[int, int]]
    rules: dict[int, int]
    """The height of the lowest rating shown, and of the highest."""
    levels: dict[str, int]
    """The height of each level that lies between them."""


def graph_of(person: Person, game: str) -> Graph:
    results = person.rated_seats.settled().filter(rules=game, outcome__in=COUNTED)
    latest = list(results.reverse().values_list("mu", flat=True)[: PLOTTED + 1])[::-1]
    ratings = [round(mu) for mu in [Skill().mu, *latest][-PLOTTED - 1 :] if mu is not None]
    low, high = (min(ratings) - 10) // 50 * 50, (max(ratings) + 60) // 50 * 50

    def height(rating: int) -> int:
        return TOP + (BOTTOM - TOP) * (high - rating) // (high - low)

    step = (RIGHT - LEFT) / max(1, len(ratings) - 1)
    return Graph(
        first=ratings[0],
        matches=len(ratings) - 1,
        points=[(round(LEFT + step * at), height(rating)) for at, rating in enumerate(ratings)],
        rules={rating: height(rating) for rating in (low, high)},
        levels={
            str(Level(level).label): height(rating)
            for level, rating in ANCHORS[game].items()
            if low <= rating <= high
        },
    )


class Change(NamedTuple):
    outcome: str
    before: Skill
    after: Skill
    next_level: Level | None

    @property
    def points(self) -> int:
        return self.after.rating - self.before.rating


def change_from(result: RatedSeat) -> Change:
    assert result.order
    earlier = results_before(result.order, result.person_id, result.rules)
    before, after = skill_in(earlier[-1]) if earlier else Skill(), skill_in(result)
    return Change(result.outcome, before, after, _next_level(result, after))


def _next_level(result: RatedSeat, skill: Skill) -> Level | None:
    others = [Entrant(*each) for each in result.table]
    del others[result.number]
    if result.outcome != Outcome.WON or any(each.who not in Level.values for each in others):
        return None
    beaten = Entrant(*result.table[1 - result.number % 2])
    is_ready = skill.matches >= READY_AFTER and skill.mu >= beaten.mu + READY_ABOVE
    levels = levels_in(GAMES[result.rules])
    harder = levels[levels.index(Level(str(beaten.who))) + 1 :]
    return harder[0] if is_ready and harder else None


def leaders(game: str) -> QuerySet[Rating]:
    lately = RatedSeat.objects.filter(
        person=OuterRef("person"), rules=game, settled_at__gt=timezone.now() - LISTED_FOR
    )
    listed = Rating.objects.filter(
        # None of these says that they have played.
        Exists(lately.exclude(outcome__in=[Outcome.VOID, Outcome.CALLED_OFF, Outcome.ABANDONED])),
        rules=game,
        matches__gte=PROVISIONAL_MATCHES,
        person__user__isnull=False,
        person__on_leaderboard=True,
        person__barred=False,
    )
    return listed.select_related("person__user").order_by("-mu", "pk")[:LEADERS]
