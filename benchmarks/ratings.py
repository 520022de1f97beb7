"""Whether ratings put players of known strength in order, and after how many matches.

python -m benchmarks.ratings
"""

import random
import statistics
from dataclasses import dataclass, field
from itertools import combinations

from lobby.pairing.matching import Waiting, in_seats, tables_for
from lobby.ratings.skill import Entrant, Played, Skill, after, computer, nearest_level

SEED, PEOPLE, MEAN, SPREAD = 2027, 400, 1500, 200
REPORTED = 1, 3, 5, 10, 20, 40, 80
CLEARLY_APART = 200


@dataclass
class Person:
    strength: float
    skill: Skill = field(default_factory=Skill)
    results: list[Played] = field(default_factory=list)


def play(table: list[Entrant], people: list[Person], chance: random.Random) -> None:
    """A pair is as strong as the mean of the two, and 400 points are odds of ten to one."""
    strengths = [
        people[each.who].strength if isinstance(each.who, int) else each.mu for each in table
    ]
    lead = statistics.mean(strengths[0::2]) - statistics.mean(strengths[1::2])
    winner = 0 if chance.random() < 1 / (1 + 10 ** (-lead / 400)) else 1
    for seat, each in enumerate(table):
        if isinstance(each.who, int):
            person, played = people[each.who], Played(table, seat, seat % 2 == winner)
            person.skill = after(person.skill, played, person.results)
            person.results.append(played)


def paired_tables(people: list[Person], seats: int, chance: random.Random) -> list[list[Entrant]]:
    waiting = [Waiting(each.skill.mu, who, 60 + chance.random()) for who, each in enumerate(people)]
    return [
        [Entrant(each.id, *people[each.id].skill[:2]) for each in in_seats(table, seats) if each]
        for table in tables_for(waiting, seats)
    ]


def computer_tables(people: list[Person], seats: int, chance: random.Random) -> list[list[Entrant]]:
    """Each plays the level that is nearest their rating."""
    tables = []
    for who, person in enumerate(people):
        level = computer("open", nearest_level("open", person.skill.mu))
        you = Entrant(who, *person.skill[:2])
        tables.append([you, level, computer("open", "hard"), level][:seats])
    return tables


def _agreement(real: float, rated: float) -> float:
    return float(real * rated > 0) if rated else 0.5


def report(matches: int, people: list[Person]) -> None:
    pairs = [
        (one.strength - other.strength, one.skill.mu - other.skill.mu)
        for one, other in combinations(people, 2)
    ]
    in_order = statistics.mean(_agreement(*pair) for pair in pairs)
    clear = statistics.mean(_agreement(*pair) for pair in pairs if abs(pair[0]) >= CLEARLY_APART)
    error = statistics.median(abs(person.skill.mu - person.strength) for person in people)
    print(
        f"  after {matches:2}: {in_order:.0%} of pairs in order, {clear:.0%} of those"
        f" {CLEARLY_APART} apart; median error {error:.0f}"
    )


def main() -> None:
    for name, tables in (("paired", paired_tables), ("against the computer", computer_tables)):
        for seats in (2, 4):
            print(f"{name}, {seats // 2} vs {seats // 2}")
            chance = random.Random(SEED)
            people = [Person(chance.gauss(MEAN, SPREAD)) for _ in range(PEOPLE)]
            for matches in range(1, max(REPORTED) + 1):
                for table in tables(people, seats, chance):
                    play(table, people, chance)
                if matches in REPORTED:
                    report(matches, people)


if __name__ == "__main__":
    main()
