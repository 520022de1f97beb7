from datetime import UTC, datetime, timedelta
from functools import partial

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.matches import presence, service
from games.models import Hand, Match, Seat, StandIn
from games.people import Person
from lobby.calendar import this_month
from lobby.members.models import Status
from lobby.people.records import prune
from lobby.seating.models import RoomMatch
from lobby.standings.models import Result
from tests.lobby.family import Family, time_passes_in_rooms
from tests.lobby.strangers import change, play_turn

pytestmark = pytest.mark.django_db


@pytest.fixture
def family():
    """Ana and Caio lost the first match, and won its rematch and the next."""
    family = Family("2v2", "Bia", "Caio", "Davi")
    first = family.play(winner=1, scores=[[100, 900]])
    family["Bia"].post(f"/table/{first}/rematch/")
    family.open_table(family.match_id, "Ana", "Caio", "Davi")
    sheets = [{"canastra_counts": {"dirty": 2, "ace_to_king": 1}}, {"canastra_counts": {}}]
    Hand.objects.filter(match=family.match).update(sheets=sheets)
    family.finish(winner=0, scores=[[1000, 50], [200, -30]])
    family.play(winner=0, scores=[[5, 0]])
    return family


def test_by_person_and_by_pair(family):
    found = family["Bia"].get(f"{family.url}standings.json").json()
    apart = {"against_computers": {"played": 0, "won": 0}}
    winners = apart | {
        "place": 1,
        "played": 3,
        "won": 2,
        "points": 1305,
        "best_canastra": 500,
        "run": 2,
    }
    losers = apart | {"played": 3, "won": 1, "points": 920, "best_canastra": 0, "run": -2}
    assert found == {
        "title": "Domingo na vó",
        "people": [
            *({"name": name, **winners} for name in ("Ana", "Caio")),
            *({"name": name, "place": 3, **losers} for name in ("Bia", "Davi")),
        ],
        "pairs": [
            {"names": ["Ana", "Caio"], **winners},
            {"names": ["Bia", "Davi"], "place": 2, **losers},
        ],
    }


def test_a_new_month_starts_afresh_and_one_tap_shares_the_text(family):
    Result.objects.update(ended_at=this_month()[0] - timedelta(seconds=1))
    family.play(winner=1)
    month, ever = (family["Ana"].get(f"{family.url}standings/", q) for q in ({}, {"period": "all"}))
    assert month.context["as_text"].splitlines()[:2] == [
        "🃏 Domingo na vó · This month",
        "1. Bia: 1 of 1",
    ]
    assert "1. Ana: 2 of 4" in ever.context["as_text"]
    assert ever.context["as_text"].endswith(family.url)
    assert len(ever.context["recent"]) == 4


def test_the_month_turns_at_midnight_in_sao_paulo(monkeypatch):
    for hour, month in ((2, 1), (3, 2)):
        monkeypatch.setattr(timezone, "now", partial(datetime, 2027, 2, 1, hour, tzinfo=UTC))
        assert this_month() == tuple(
            datetime(2027, m, 1, 3, tzinfo=UTC) for m in (month, month + 1)
        )


def test_a_night_alone_against_the_computer_is_shown_apart(family):
    before = family.standings()
    for name in ("Ana", "Caio", "Davi"):
        family.post(name, "leave")
    for _ in range(3):
        family.deal("Bia")
        family.finish(winner=1)
    assert family.standings() == before
    people = family["Bia"].get(f"{family.url}standings.json").json()["people"]
    assert {each["name"]: each["against_computers"]["won"] for each in people}["Bia"] == 3
    assert (
        "3 of 3" in family["Bia"].get(f"{family.url}standings/").text.partition("against-comp")[2]
    )


def test_a_rematch_counts_only_for_those_who_opened_it(family):
    family["Ana"].post(f"/table/{family.room.matches.latest('pk').match_id}/rematch/")
    family.open_table(family.match_id, "Davi")
    family.finish(winner=1)
    played = {name: figures[1] for name, figures in family.standings().items()}
    assert played == {
        "Ana": 4,
        "Davi": 4,
        "Bia": 3,
        "Caio": 3,
        ("Ana", "Caio"): 3,
        ("Bia", "Davi"): 3,
    }
    assert "<bdi>Bia</bdi>, who was not there" in family["Bia"].get(f"{family.url}standings/").text


def test_nor_does_a_match_count_for_someone_whose_every_move_was_a_stand_ins():
    family = Family("1v1", "Bia")
    change(match := family.deal(), service.deal)
    family.open_table(match, "Ana")
    change(match, presence.stand_in, seat=1, why=StandIn.AWAY)
    play_turn(match, by_computer=False)
    play_turn(match, by_computer=True)
    family.finish(winner=1)
    assert family.standings() == {"Ana": (0, 0), "Bia": (0, 0)}


def test_results_outlast_their_matches(family):
    before = family.standings()
    Match.objects.all().delete()
    assert family.standings() == before


@pytest.mark.parametrize("way", ["deleted", "pruned"])
def test_the_hosts_name_goes_and_the_others_results_stay(family, way):
    if way == "deleted":
        family["Ana"].post("/account/delete/")
    else:
        Person.objects.filter(name="Ana").update(active_at=timezone.now() - timedelta(days=500))
        prune()
    assert family.standings("Bia") == {
        "Caio": (2, 3),
        "Bia": (1, 3),
        "Davi": (1, 3),
        ("", "Caio"): (2, 3),
        ("Bia", "Davi"): (1, 3),
    }
    for route in ("", "standings/", "members/"):
        assert "Ana" not in family["Bia"].get(family.url + route).text
    assert not Seat.objects.filter(name="Ana").exists()
    assert family.member("Bia").is_host
    assert family.deal("Davi")


def test_a_room_with_2000_matches_and_50_members_opens_with_the_queries_of_a_new_one():
    family = Family("2v2", "Bia", "Caio", "Davi")
    family.play(winner=0)

    def queries():
        counts = []
        for route in ("", "standings/", "standings.json", "members/"):
            with CaptureQueriesContext(connection) as captured:
                assert family["Ana"].get(family.url + route).status_code == 200
            counts.append(len(captured))
        return counts

    when_new, room = queries(), family.room
    members = [room.members.create(name="Primo", status=Status.ADMITTED) for _ in range(46)]
    figures = {"ended_at": timezone.now(), "won": 1, "points": 1, "best_canastra": 0, "run": 1}
    Result.objects.bulk_create(
        Result(room=room, member=one, partner=other, **figures)
        for at, one in enumerate(members)
        for other in (None, *members[at + 1 :])
    )
    matches = Match.objects.bulk_create(
        Match(rules="open", mode="2v2", target=1, winner=0) for _ in range(2000)
    )
    RoomMatch.objects.bulk_create(RoomMatch(room=room, match=match) for match in matches)
    assert queries() == when_new == [19, 20, 6, 5]


def test_a_deal_counts_only_once_someone_who_was_away_opens_it():
    family = Family("1v1", "Bia")
    time_passes_in_rooms("Bia", seconds=20)
    family.post("Ana", "deal")
    family.finish(winner=1)
    assert family.standings() == {"Ana": (0, 0), "Bia": (0, 0)}
