"""A day's cards, who sits where, and par."""

from datetime import date

from bots.live import decide
from games import rules
from games.kinds import Kind
from games.levels import strongest_level
from games.matches import service
from games.matches.service import Deal
from games.models import Level, Match, MatchSettings, Mode, Seat
from games.people import Person

from ..calendar import DAY, end_of, today
from ..seating.duplicates import seats_for, versions_now
from .models import DailyAttempt, DailyDeal, Ranking

SEAT = 0
SEEDS = [""] * Mode.TWO_VS_TWO.seats
TARGET = 5000
"""Out of one hand's reach, so that the computers play for points alone."""
PAST_DAYS = 7


def past_week() -> list[date]:
    return [today() - back * DAY for back in range(1, PAST_DAYS + 1)]


def deal_of(day: date, game: str) -> DailyDeal | None:
    """Whoever first asks for a recent day makes its deal. A day to come has none."""
    if day == today() or day in past_week():
        return DailyDeal.objects.get_or_create(day=day, rules=game)[0]
    return DailyDeal.objects.filter(day=day, rules=game, day__lt=today()).first()


def is_over(deal: DailyDeal) -> bool:
    return deal.day < today()


def cards_of(deal: DailyDeal) -> Deal:
    settings = MatchSettings(rules.GAMES[deal.rules], Mode.TWO_VS_TWO, TARGET, clock=None)
    start = rules.deal(bytes.fromhex(deal.secret), SEEDS, SEAT, settings.rules)
    return Deal(settings, start, deal.secret, SEEDS)


def levels_at(deal: DailyDeal) -> tuple[Level, ...]:
    """By seat. The first plays only to set par."""
    return (strongest_level(rules.GAMES[deal.rules]), Level.MEDIUM) * 2


def seats_of(deal: DailyDeal, person: Person) -> list[Seat]:
    return seats_for(person, person.name, SEAT, levels_at(deal))


def ranking_now(deal: DailyDeal) -> Ranking:
    """For the computers as they are. The first call plays the hand through, to find par."""
    levels = levels_at(deal)
    computers = versions_now(levels)
    if ranking := deal.rankings.filter(computers=computers).first():
        return ranking
    cards = cards_of(deal)
    position, match = cards.start, Match()
    match.settings = cards.settings
    while not position.over:
        position = rules.play(position, decide(levels[position.turn], match, position))
    ours, theirs = rules.score(position)
    par = {"par": ours - theirs, "par_moves": [str(played.move) for played in position.log]}
    return deal.rankings.get_or_create(computers=computers, defaults=par)[0]


def begin_attempt(ranking: Ranking, person: Person) -> DailyAttempt:
    deal = ranking.deal
    match = service.create_duplicate(
        cards_of(deal), seats_of(deal, person), Kind.DAILY, sealed_until=end_of(deal.day)
    )
    return DailyAttempt.objects.create(match=match, starter=person, deal=deal, ranking=ranking)


def deal_played_in(match: Match) -> DailyDeal | None:
    """The day whose cards it has, as an attempt or as practice."""
    if match.kind not in (Kind.DAILY, Kind.PRACTICE):
        return None
    return DailyDeal.objects.filter(secret__in=match.hands.values("secret")).first()
