"""The queue, from joining it to the deal."""

import random

import pytest

from games.models import Match, Seat
from lobby.pairing.matching import Waiting, in_seats, tables_for
from lobby.pairing.models import Seeker
from lobby.ratings.models import Rating

from .strangers import Visitor, paired, people, time_passes

pytestmark = pytest.mark.django_db


def test_two_people_are_offered_a_table_and_seated_once_both_confirm():
    ana, bia = people("Ana Bia")
    assert ana.status == {"state": "idle", "table": None}
    assert ana.find(rules="closed").url == "/tables/"
    assert ana.state == "waiting"
    bia.find(rules="closed")
    assert (ana.state, bia.state) == ("offered", "offered")
    assert ana.accept().url == ana.accept().url == "/tables/"
    assert not Match.objects.exists()

    table = bia.accept().url
    assert ana.status == bia.status == {"state": "seated", "table": table}
    match = Match.objects.get()
    assert (match.kind, match.rules, match.house, match.clock) == ("paired", "closed", {}, 60)
    assert {seat.name for seat in match.seats.all()} == {"Ana", "Bia"}
    ana.find()
    assert ana.status == {"state": "seated", "table": table}
    ana.resign(match.pk)
    assert (ana.state, bia.state) == ("idle", "idle")


def test_the_page_counts_those_who_are_there_and_stores_nothing():
    ana, bia, cida, passer_by = people("Ana Bia Cida Dora")
    ana.find("2v2")
    bia.find("2v2")
    cida.find("1v1", "stbl")
    assert {person.state for person in (ana, bia, cida)} == {"waiting"}
    assert "2 people are looking" in passer_by.get("/tables/").text
    assert "One other person is looking" in ana.get("/tables/").text
    time_passes(25)
    assert ana.state == "waiting"
    page = passer_by.get("/tables/").text
    assert ("1 person is looking" in page, "STBL buraco" in page) == (True, False)
    assert "sessionid" not in passer_by.cookies


def test_nobody_is_offered_someone_who_has_gone_but_a_place_is_kept_for_a_while():
    ana, bia = people("Ana Bia")
    ana.find()
    time_passes(60)
    bia.find()
    assert bia.state == "waiting"
    time_passes(1)
    assert (ana.state, bia.state) == ("offered", "offered")
    time_passes(601)
    assert (ana.state, bia.state) == ("idle", "idle")


@pytest.mark.parametrize("fails_by", ["silence", "leaving", "another game"])
def test_whoever_confirmed_keeps_their_place(fails_by):
    ana, bia, cida = people("Ana Bia Cida")
    ana.find()
    bia.find()
    assert ana.state == "offered"
    ana.accept()
    place = Seeker.objects.get(person=ana.person).pk
    if fails_by == "silence":
        time_passes(31)
        assert bia.accept().url == "/tables/"
        assert "you did not confirm in time" in bia.get("/tables/").text
    elif fails_by == "leaving":
        bia.post("/find/leave/")
    else:
        bia.find("2v2")
    assert (ana.state, bia.state) == ("waiting", "waiting" if "game" in fails_by else "idle")
    assert Seeker.objects.get(person=ana.person).pk == place
    cida.find()
    assert cida.state == "offered"
    assert cida.accept().url == "/tables/", "Ana has not confirmed this table"


def test_someone_who_confirmed_and_then_went_is_not_seated():
    ana, bia = people("Ana Bia")
    ana.find()
    bia.find()
    assert ana.state == "offered"
    ana.accept()
    time_passes(25)
    bia.accept()
    assert (bia.state, Match.objects.count()) == ("waiting", 0)


def test_close_ratings_come_first_and_the_reach_widens():
    ana, bia = people("Ana Bia")
    ana.play()
    profile = ana.person
    Rating.objects.create(person=profile, rules="open", mu=1900, sigma=60, matches=30)
    ana.find()
    bia.find()
    time_passes(10)
    assert (ana.state, bia.state) == ("waiting", "waiting")
    time_passes(6)
    assert (ana.state, bia.state) == ("offered", "offered")


def test_alone_one_may_start_against_the_computer_after_a_short_wait():
    ana = Visitor("Ana")
    ana.find("2v2", "stbl")
    assert "/find/computers/" not in ana.get("/tables/").text
    time_passes(20)
    assert "/find/computers/" in ana.get("/tables/").text
    page = ana.post("/find/computers/").url
    table = ana.status["table"]
    assert ana.get(page).url == ana.get(ana.post("/find/computers/").url).url == table
    match = Match.objects.get()
    assert (match.get_absolute_url(), match.kind, match.rules) == (table, "regular", "stbl")
    assert [seat.level for seat in match.seats.all()] == ["", "medium", "hard", "medium"]


def test_the_others_may_take_a_table_with_computers_or_wait_for_people():
    ana, bia, cida = people("Ana Bia Cida")
    for person in (ana, bia, cida):
        person.find("2v2")
    ana.post("/find/computers/")
    assert bia.state == "offered"
    assert "3 people · 1 computer" in " ".join(bia.get("/tables/").text.split())
    cida.post("/find/computers/", {"wanted": "no"})
    assert (ana.state, bia.state, cida.state) == ("offered", "offered", "waiting")
    ana.accept()
    bia.accept()
    seats = Seat.objects.all()
    assert sorted(seat.name or seat.level for seat in seats) == ["Ana", "Bia", "hard", "hard"]
    assert {seat.team for seat in seats if seat.level} == {0, 1}


def test_playing_the_computer_meanwhile_keeps_both_the_place_and_the_match():
    ana, bia = people("Ana Bia")
    ana.find()
    meanwhile = ana.play()
    assert 'id="call"' in ana.get(f"/table/{meanwhile}/").text
    paired(ana, bia)
    assert f"/table/{meanwhile}/" in ana.get("/").text


def test_a_paired_match_has_no_rematch():
    ana, bia = people("Ana Bia")
    match = paired(ana, bia)
    ana.resign(match)
    assert bia.post(f"/table/{match}/rematch/").url == "/tables/"
    assert Match.objects.count() == 1


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"rules": "poker"}, "poker"),
        ({"mode": "3v3"}, "3v3"),
        ({"name": "a" * 25}, "at most 24"),
        ({"jokers": "0"}, "For “jokers”, open a room"),
    ],
)
def test_a_bad_post_says_why_and_queues_nobody(client, fields, message):
    response = client.post("/find/", fields)
    assert (response.status_code, message in response.text) == (400, True)
    assert not Seeker.objects.exists()


@pytest.mark.parametrize("seats", [2, 4])
def test_no_table_repeats_a_person_or_holds_two_who_are_kept_apart(seats):
    chance = random.Random(seats)
    apart = [set() for _ in range(200)]
    for one, other in (chance.sample(range(200), 2) for _ in range(2000)):
        apart[one].add(other)
        apart[other].add(one)
    waiting = [
        Waiting(round(chance.gauss(1500, 200), -1), who, chance.uniform(0, 9), avoids)
        for who, avoids in enumerate(apart)
    ]
    tables = [{person.id for person in table} for table in tables_for(waiting, seats)]
    assert len(set().union(*tables)) == seats * len(tables) > 170
    assert not any(apart[who] & table for table in tables for who in table)


def test_the_longest_wait_gets_the_nearest_rating():
    first, far, near = Waiting(1500, 1, 9), Waiting(1560, 2, 5), Waiting(1480, 3, 0)
    assert list(tables_for([far, near, first], 2)) == [[first, near]]


def test_the_strongest_partners_the_weakest():
    table = [Waiting(rating, rating, 0) for rating in (1600, 1400, 1700, 1500)]
    assert [person.id for person in in_seats(table, 4)[::2]] == [1400, 1700]
    assert in_seats(table[:3], 4)[::2] == [table[1], None]


def test_a_button_of_the_list_stands_for_its_game_and_mode(client):
    posted = {"name": "Ana", "rules": "open", "mode": "1v1", "pool": "tranca 2v2"}
    assert client.post("/find/", posted).url == "/tables/"
    assert Seeker.objects.values_list("rules", "mode").get() == ("tranca", "2v2")


def test_a_game_s_leaderboard_leads_to_a_search_for_that_game(client):
    assert 'href="/tables/?rules=tranca"' in client.get("/leaderboard/?rules=tranca").text
    assert client.get("/tables/?rules=tranca").context["form"].shown_game == "tranca"
    assert client.get("/tables/?rules=poker").context["form"].shown_game == "open"
