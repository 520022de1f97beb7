"""A whole tournament as of one reading, which serves all its visitors."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import datetime, timedelta
from fractions import Fraction
from functools import cached_property

from django.db.models import F

from games.models import Match, Seat, StandIn
from games.rules import TEAMS, team_of

from .models import (
    BETWEEN_ROUNDS,
    FEWEST_ENTRANTS,
    Organiser,
    Out,
    Place,
    Player,
    Round,
    RoundTable,
    Tournament,
)
from .standings import Line, margins_in, placed


def have_all_left(seats: Iterable[Seat]) -> bool:
    return all(seat.stand_in == StandIn.LEFT for seat in seats if seat.is_person)


class Board:
    """Its reads take no lock. Each keeps to the rounds and players that were read before it."""

    def __init__(self, tournament: Tournament) -> None:
        self.tournament, self.rounds = tournament, list(tournament.rounds.all())
        self.players = {player.pk: player for player in tournament.players.all()}
        seen = Counter[str]()
        for player in self.players.values():
            if player.out != Out.REPLACED:
                seen[player.name.casefold()] += 1
                player.namesake = seen[player.name.casefold()]

    @property
    def round(self) -> Round | None:
        """The latest to have started."""
        return self.rounds[-1] if self.rounds else None

    @property
    def number(self) -> int:
        return len(self.rounds)

    @cached_property
    def tables(self) -> dict[int, RoundTable]:
        """Of every round, by id."""
        found = RoundTable.objects.filter(round__in=self.rounds).annotate(pad_token=F("pad__token"))
        return {each.pk: each for each in found}

    def tables_of(self, round: Round | None) -> list[RoundTable]:
        return [table for table in self.tables.values() if round and table.round_id == round.pk]

    @cached_property
    def unfinished(self) -> list[RoundTable]:
        return [table for table in self.tables_of(self.round) if not table.over]

    @property
    def has_rounds_to_come(self) -> bool:
        return self.number < self.tournament.round_count

    @property
    def over(self) -> bool:
        return not self.has_rounds_to_come and not self.unfinished

    @property
    def sealed_round_id(self) -> int | None:
        """Until it ends, even its results would tell the slower tables who holds the good cards."""
        return self.round.pk if self.round and self.round.secrets and self.unfinished else None

    def is_sealed(self, round: Round) -> bool:
        return round.pk == self.sealed_round_id

    @property
    def in_play(self) -> list[Match]:
        return [match for table in self.unfinished if (match := self.matches.get(table.match_id))]

    @property
    def deserted(self) -> list[Match]:
        """Those that all their people have left, which would never end."""
        return [match for match in self.in_play if have_all_left(match.seats.all())]

    @property
    def time_up_at(self) -> datetime | None:
        if not (self.round and self.unfinished and self.tournament.minutes):
            return None
        return self.round.started_at + timedelta(minutes=self.tournament.minutes)

    @property
    def enforced_limit(self) -> datetime | None:
        """With real cards the time limit is only shown."""
        return None if self.tournament.real_cards else self.time_up_at

    @property
    def next_round_at(self) -> datetime | None:
        """It does not start by itself after a round in which no hand was played: all have gone."""
        if not (self.tournament.automatic and self.round and self.round.closed_at):
            return None
        is_alive = any(t.scores or t.corrected or t.settled for t in self.tables_of(self.round))
        return self.round.closed_at + BETWEEN_ROUNDS if is_alive and self.may_start else None

    @property
    def people_needed(self) -> int:
        """How many more must enter before the next round. One alone makes a last fixed pair."""
        if self.tournament.real_cards:
            return self._people_for_real_cards()
        lone = len(self.unpaired)
        entrants = (2 if self.rounds else FEWEST_ENTRANTS) - len(self.entered) + lone // 2
        if entrants <= 0:
            return 0
        return 2 * entrants - 1 + lone % 2 if self.tournament.has_fixed_pairs else entrants

    @property
    def may_start(self) -> bool:
        return self.has_rounds_to_come and not self.unfinished and not self.people_needed

    @cached_property
    def matches(self) -> dict[str | None, Match]:
        """The latest round's, with their seats."""
        ids = [table.match_id for table in self.tables_of(self.round)]
        return {m.pk: m for m in Match.objects.filter(pk__in=ids).prefetch_related("seats")}

    @cached_property
    def places(self) -> list[Place]:
        found = Place.objects.filter(round__in=self.rounds).order_by("seat")
        places = [place for place in found if place.player_id in self.players]
        for place in places:
            place.player = self.players[place.player_id]
            place.table = self.tables[place.table_id] if place.table_id else None
        return places

    @cached_property
    def places_at(self) -> dict[RoundTable | None, list[Place]]:
        found = defaultdict[RoundTable | None, list[Place]](list)
        for place in self.places:
            found[place.table].append(place)
        return found

    @cached_property
    def place_now(self) -> dict[Player | None, Place]:
        """In the latest round."""
        latest = self.round.pk if self.round else None
        return {place.player: place for place in self.places if place.round_id == latest}

    @cached_property
    def by_person(self) -> dict[int | None, Player]:
        players = (each for each in self.players.values() if each.out != Out.REPLACED)
        return {player.person_id: player for player in players if player.person_id}

    @cached_property
    def organisers(self) -> dict[int | None, Organiser]:
        """By person."""
        return {each.person_id: each for each in self.tournament.organisers.exclude(person=None)}

    @cached_property
    def entered(self) -> dict[int, list[Player]]:
        """Those who are in, by entrant."""
        found: dict[int, list[Player]] = {}
        for player in self.players.values():
            if not player.out:
                found.setdefault(player.entrant_id, []).append(player)
        return found

    def is_listed(self, name: str) -> bool:
        """Whether an organiser has entered someone of this name."""
        players = (each for line in self.entered.values() for each in line if not each.person_id)
        return any(player.name.casefold() == name.casefold() for player in players)

    def may_come_back(self, player: Player) -> bool:
        """Not one whose data was deleted."""
        is_someone = player.person_id or (self.tournament.real_cards and player.name)
        return bool(is_someone) and player.out in (Out.LEFT, Out.REMOVED)

    @property
    def to_draw(self) -> dict[int, list[Player]]:
        """With real cards no computer fills in, so half a pair waits for a partner."""
        size = 2 if self.tournament.has_fixed_pairs and self.tournament.real_cards else 1
        return {key: players for key, players in self.entered.items() if len(players) >= size}

    @cached_property
    def have_played(self) -> set[int]:
        """The entrants who have been in a round."""
        return {place.player.entrant_id for place in self.places}

    @property
    def unpaired(self) -> list[Player]:
        """Among fixed pairs, newcomers with no partner. The next round pairs them in this order."""
        lone = (players for players in self.entered.values() if len(players) == 1)
        new = [player for (player,) in lone if player.entrant_id not in self.have_played]
        return new if self.tournament.has_fixed_pairs else []

    @cached_property
    def standings(self) -> list[Line]:
        lines = {entrant: Line(entrant, players) for entrant, players in self._shown().items()}
        rounds = defaultdict[tuple[int, int], list[Place]](list)
        for place in (each for each in self.places if each.round_id != self.sealed_round_id):
            rounds[place.player.entrant_id, place.round_id].append(place)
        for (entrant, _round), places in rounds.items():
            places = [place for place in places if place.table] or places
            line, table, team = lines[entrant], places[0].table, team_of(places[0].seat)
            if table is None:
                line.byes += 1
            elif table.over and all(place.absent for place in places):
                line.missed += 1
            elif table.over:
                margin = self.margins.get(table)
                line.add(table, team, margin if margin is None or team == TEAMS[0] else -margin)
        return placed(lines.values())

    @cached_property
    def margins(self) -> dict[RoundTable, Fraction]:
        """Team 0's, over all its hands, in the rounds on the same cards that have ended."""
        found = defaultdict[RoundTable, Fraction](Fraction)
        for round in self.rounds:
            for hand in range(0 if self.is_sealed(round) else len(round.secrets or ())):
                for table, margin in margins_in(self.tables_of(round), hand).items():
                    found[table] += margin
        return dict(found)

    def _people_for_real_cards(self) -> int:
        """Enough for one full table."""
        people = sum(map(len, self.to_draw.values())) + len(self.unpaired)
        return max(0, self.tournament.settings.mode.seats - people)

    def _shown(self) -> dict[int, list[Player]]:
        """The players that each line is named after: those who play now, or else who last did."""
        size, found = 2 if self.tournament.has_fixed_pairs else 1, dict[int, list[Player]]()
        for player in self.players.values():
            if not player.out or player.entrant_id in self.have_played:
                found.setdefault(player.entrant_id, []).append(player)
        for entrant, players in found.items():
            stayed = [player for player in players if player.out != Out.REPLACED] or players
            latest = sorted(stayed, key=lambda player: (not player.out, player.pk))[-size:]
            found[entrant] = [player for player in players if player in latest]
        return found
