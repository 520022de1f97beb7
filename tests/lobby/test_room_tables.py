"""A kept room with several tables."""

import pytest

from games.matches import presence
from games.models import Match, Seat
from lobby.seating.plan import Plan

from .club import change
from .family import Family, time_passes_in_rooms

pytestmark = pytest.mark.django_db

EIGHT = "Ana", "Bia", "Caio", "Davi", "Eva", "Fábio", "Gil", "Hugo"


def gathered(names=EIGHT, mode="2v2"):
    """Whoever finds no seat queues."""
    family = Family(mode)
    for name in names:
        family.post(name, "queue", name=name)
    family.page_open(*names)
    return family


def tables(family):
    plan = Plan(family.room)
    return [[seat.level or seat.member.name for seat in plan.seats_at(n)] for n in plan.tables]


def deal_all(family):
    family["Ana"].post(f"{family.url}deal/?table=all")
    Seat.objects.update(invited=False)


def test_a_room_of_one_table_shows_no_tables_until_there_are_too_many_people():
    family = Family("1v1", "Bia")
    page = family["Ana"].get(family.url).text
    assert "Table 1" not in page and "Draw the tables" not in page
    family.post("Caio", "queue", name="Caio")
    assert "Draw the tables" in family["Ana"].get(family.url).text


def test_a_room_that_is_not_kept_is_named_first():
    family = Family("1v1", "Bia", keep=False)
    family.post("Ana", "tables", tables=2)
    assert family.room.tables == 1
    family["Ana"].post(f"{family.url}keep/?tables", {"title": "Clube"})
    assert family.room.tables == 2


def test_only_a_member_adds_a_table_a_second_tap_adds_none_and_sixteen_is_the_most():
    family = Family("1v1", "Bia")
    for who, count, expected in (
        ("Zé", 2, 1),
        ("Bia", 2, 2),
        ("Bia", 2, 2),
        ("Ana", 16, 16),
        ("Ana", 17, 16),
    ):
        family.post(who, "tables", tables=count)
        assert family.room.tables == expected
    assert "Table 16" in family["Zé"].get(family.url).text


def test_people_sit_where_they_like_and_the_documented_routes_mean_the_first_table():
    family = Family("1v1", "Bia")
    family.post("Ana", "tables", tables=3)
    assert family.post("Caio", "join", name="Caio").status_code == 409
    family.post("Caio", "join", name="Caio", table=3, seat=1)
    family["Davi"].post(f"{family.url}join/?table=any", {"name": "Davi"})
    family.post("Bia", "sit", table=2, seat=0)
    family.post("Bia", "join", name="Bia")
    assert tables(family) == [["Ana"], ["Bia"], ["Davi", "Caio"]]
    assert family.post("Bia", "deal").url == family.url
    assert list(Plan(family.room).current) == [1]
    assert family.post("Bia", "deal", table=2).url.startswith("/table/")
    family.post("Bia", "deal", table=9)
    assert Match.objects.count() == 2


def test_a_draw_seats_eight_at_two_tables_with_one_set_of_standings_and_then_mixes_them():
    family, partners = gathered(), []
    for _ in range(3):
        family.post("Ana", "tables/draw")
        drawn = tables(family)
        assert sorted(name for table in drawn for name in table) == list(EIGHT) and len(drawn) == 2
        partners += [frozenset(table[team::2]) for table in drawn for team in (0, 1)]
        deal_all(family)
        for table in (2, 1):
            family.finish(winner=0, table=table)
        assert tables(family) == drawn
    assert len(set(partners)) == 12
    assert [family.standings()[name][1] for name in EIGHT] == [3] * 8


def test_computers_take_the_spare_seats_as_partners_and_whoever_has_gone_is_not_drawn():
    family = gathered(EIGHT[:6])
    time_passes_in_rooms(of="Bia", minutes=5)
    family.post("Ana", "tables/draw")
    assert sorted(table.count("hard") for table in tables(family)) == [1, 2]
    assert "Bia" not in str(tables(family))


def test_a_draw_keeps_apart_those_who_are_and_leaves_a_match_in_play_alone():
    family = gathered(EIGHT[:6], "1v1")
    match = family.deal()
    caio, davi = (family.room.holders.get(member__name=name).person for name in ("Caio", "Davi"))
    caio.hidden.add(davi)
    for _ in range(5):
        family.post("Ana", "tables/draw")
        assert family.match_id == match and list(map(len, tables(family))) == [0, 2, 2]
        assert {"Caio", "Davi"} not in map(set, tables(family))


def test_nobody_has_two_tables_unless_they_have_left_the_first():
    family = Family("1v1", "Bia")
    family.post("Ana", "tables", tables=2)
    match = family.deal()
    family.post("Bia", "join", table=2)
    family.post("Bia", "queue")
    assert tables(family) == [[], []] and not Plan(family.room).queue
    change(match, presence.stand_in, seat=1, why="left")
    assert family["Bia"].get(family.url).status_code == 200
    family.post("Bia", "join", table=2)
    family.finish(winner=0)
    assert tables(family) == [["Ana"], ["Bia"]]


def test_a_rematch_stays_at_its_table_and_a_tap_watches_either():
    family = gathered(EIGHT[:4], "1v1")
    family.post("Ana", "tables/draw")
    first, second = tables(family)
    deal_all(family)
    ended = family.finish(winner=0, table=2)
    rematch = family[second[0]].post(f"/table/{ended}/rematch/").url.split("/")[2]
    assert Plan(family.room).match_at(2).pk == rematch
    page = family["Zé"].get(family.url).text
    assert all(name in page for name in first + second) and "watch/?table=2" in page
    assert family["Zé"].get(f"{family.url}watch/?table=2").context["match"].pk == rematch
    assert family["Zé"].get(f"{family.url}watch/").context["match"] == family.match


def test_a_table_in_play_cannot_be_removed_nor_the_game_changed_and_the_displaced_queue():
    family = gathered()
    family.post("Ana", "tables/draw")
    family.post("Ana", "deal", table=2)
    family.post("Ana", "tables", tables=1)
    family.post("Ana", "settings", mode="1v1")
    assert (family.room.tables, family.room.mode) == (2, "2v2")
    family.finish(winner=0, table=2)
    family.post("Ana", "settings", mode="1v1")
    assert list(map(len, tables(family))) == [2, 2] and len(Plan(family.room).queue) == 4
    family.post("Ana", "tables", tables=1)
    assert len(Plan(family.room).queue) == 6
