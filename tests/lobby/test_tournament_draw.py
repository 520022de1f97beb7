"""Whole tournaments of draws, with random results."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from lobby.tournaments.draw import NOBODY, Past, draw_opponents, draw_partners, pair


def rounds_of(draw, entrants, rounds, byes=False, seed=0, past=None, change=lambda *_: None):
    chance, past, points = Random(seed), past or Past(), Counter()
    field, drawn = list(range(1, entrants + 1)), []
    for number in range(rounds):
        change(number, field)
        field.sort(key=lambda each: (-points[each], chance.random()))
        drawn.append(draw(field, past, rounds - number - 1, byes, chance))
        seated = [each for table in drawn[-1].tables for side in table for each in side if each]
        assert sorted(seated + drawn[-1].byes) == sorted(field)
        for ours, theirs in drawn[-1].tables:
            past.add_table(ours, theirs)
            won = chance.randint(0, 20)
            points.update(dict.fromkeys(ours, won) | dict.fromkeys(theirs, 20 - won))
        for entrant in drawn[-1].byes:
            past.add_bye(entrant)
    return past, drawn


@pytest.mark.parametrize("byes", [False, True])
@pytest.mark.parametrize("entrants", [3, 4, 5, 6, 7, 8, 9, 10, 13, 16, 20])
def test_everyone_meets_everyone_once_where_the_rounds_allow_it(entrants, byes):
    for seed in range(4 if entrants < 11 else 1):
        past, _ = rounds_of(draw_opponents, entrants, entrants - 1 + entrants % 2, byes, seed)
        everyone = combinations(range(NOBODY if entrants % 2 else 1, entrants + 1), 2)
        assert past.opposed == Counter(everyone)


@pytest.mark.parametrize(("entrants", "rounds"), [(6, 4), (8, 6), (10, 6), (11, 8), (128, 5)])
def test_in_swiss_no_round_forces_a_repeat_in_a_later_one(entrants, rounds):
    for seed in range(20 if entrants < 12 else 1):
        past, _ = rounds_of(draw_opponents, entrants, rounds, seed=seed)
        assert max(past.opposed.values()) == 1


def test_leaders_meet_leaders_unless_they_have_met_and_the_last_has_the_bye():
    past, ranked = Past(), [7, 3, 9, 1, 5, 2, 8, 4, 6]
    drawn = draw_opponents(ranked, past, 1, True, Random(0))
    assert drawn == ([((7,), (3,)), ((9,), (1,)), ((5,), (2,)), ((8,), (4,))], [6])
    past, ranked = Past(), ranked[:8]
    past.add_table((7,), (3,))
    assert draw_opponents(ranked, past, 1, True, Random(0)).tables[:2] == [
        ((7,), (9,)),
        ((3,), (1,)),
    ]


def test_more_rounds_than_opponents_repeat_evenly():
    past, _ = rounds_of(draw_opponents, 6, 10)
    assert set(past.opposed.values()) == {2}


@pytest.mark.parametrize(
    ("draw", "entrants"), [(draw_opponents, 3), *((draw_partners, n) for n in (5, 6, 7))]
)
def test_a_bye_falls_to_nobody_twice_and_then_computers_fill_in(draw, entrants):
    _, drawn = rounds_of(draw, entrants, 8, byes=True)
    byes = Counter(entrant for each in drawn for entrant in each.byes)
    assert max(byes.values()) == 1 and len(byes) > entrants - 3
    assert any(NOBODY in side for table in drawn[-1].tables for side in table)


@pytest.mark.parametrize(
    ("entrants", "rounds", "byes"), [(4, 3, False), (5, 5, True), (8, 7, False), (9, 9, True)]
)
def test_changing_partners_partner_everyone_once(entrants, rounds, byes):
    for seed in range(3 if entrants < 8 else 1):
        past, _ = rounds_of(draw_partners, entrants, rounds, byes, seed)
        assert [past.partnered[each] for each in combinations(range(1, entrants + 1), 2)] == [1] * (
            entrants * (entrants - 1) // 2
        )


def test_in_a_large_field_of_changing_partners_no_two_share_a_table_twice():
    past, _ = rounds_of(draw_partners, 32, 4)
    assert max((past.opposed + past.partnered).values()) == 1


@pytest.mark.parametrize("entrants", [3, 5, 6, 9])
def test_two_computers_are_never_partners(entrants):
    _, drawn = rounds_of(draw_partners, entrants, 5)
    assert all(any(side) for each in drawn for table in each.tables for side in table)


def test_a_latecomer_and_a_leaver_cause_no_repeat():
    def change(number, field):
        field += [9] if number == 1 else []
        field[:] = [each for each in field if number < 2 or each != 4]

    for seed in range(10):
        past, _ = rounds_of(draw_opponents, 8, 5, seed=seed, change=change)
        assert max(past.opposed.values()) == 1


@pytest.mark.parametrize("draw", [draw_opponents, draw_partners])
def test_those_who_are_kept_apart_never_share_a_table(draw):
    past, _ = rounds_of(draw, 8, 7, past=Past(kept_apart={pair(1, 2)}))
    assert (past.opposed + past.partnered)[1, 2] == 0


@pytest.mark.parametrize(("entrants", "rounds"), [(8, 2), (8, 3), (12, 3), (20, 4), (24, 5)])
def test_with_changing_partners_nobody_faces_the_same_opponent_again(entrants, rounds):
    past, _ = rounds_of(draw_partners, entrants, rounds)
    assert max(past.opposed.values()) == max(past.partnered.values()) == 1


@pytest.mark.parametrize("draw", [draw_opponents, draw_partners])
def test_a_latecomer_does_not_begin_with_a_bye(draw):
    def change(number, field):
        field += [5] if number == 1 else []

    for seed in range(10):
        _, drawn = rounds_of(draw, 4, 3, byes=True, seed=seed, change=change)
        assert len(drawn[1].byes) == 1 and drawn[1].byes != [5]
