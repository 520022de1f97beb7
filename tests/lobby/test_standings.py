from datetime import UTC, datetime, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from lobby.rooms.kept.standings import month_of, this_month

from games.models import Hand, Match, Seat
from games.people import Person
from lobby.people.records import prune
from lobby.seating.models import RoomMatch
from tests.lobby.family import Family

pytestmark = pytest.mark.django_db


@pytest.fixture
def family():
    """Ana and Caio lost the first match, and won its rematch and the next."""
    family = Family("2v2", "Bia", "Caio", "Davi")
    first = family.play(winner=1, scores=[[100, 900]])
    family["Bia"].post(f"/table/{first}/rematch/")
    sheets = [{"canastra_counts": {"dirty": 2, "ace_to_king": 1}}, {"canastra_counts": {}}]
    Hand.objects.filter(match=family.room.match).update(sheets=sheets)
    family.finish(winner=0, scores=[[1000, 50], [200, -30]])
    family.play(winner=0, scores=[[5, 0]])
    return family


def test_by_person_and_by_pair(family):
    found = family["Bia"].get(f"{family.url}standings.json").json()
    winners = {"played": 3, "won": 2, "points": 1305, "best_canastra": 500, "run": 2}
    losers = {"played": 3, "won": 1, "points": 920, "best_canastra": 0, "run": -2}
    assert found == {
        "title": "Domingo na vó",
        "people": [
            *({"name": name, **winners} for name in ("Ana", "Caio")),
            *({"name": name, **losers} for name in ("Bia", "Davi")),
        ],
        "pairs": [{"names": ["Ana", "Caio"], **winners}, {"names": ["Bia", "Davi"], **losers}],
    }


def test_a_new_month_starts_afresh_and_one_tap_shares_the_text(family):
    Tally.objects.filter(period=this_month()).update(period="2020-01")
    family.play(winner=1)
    month, ever = (family["Ana"].get(f"{family.url}standings/", q) for q in ({}, {"period": "all"}))
    assert month.context["as_text"].splitlines()[:2] == [
        "🃏 Domingo na vó · This month",
        "1. Bia: 1 of 1",
    ]
    assert "1. Ana: 2 of 4" in ever.context["as_text"]
    assert ever.context["as_text"].endswith(family.url)
    assert len(ever.context["recent"]) == 4


def test_the_month_turns_at_midnight_in_sao_paulo():
    hours = (datetime(2027, 2, 1, hour, tzinfo=UTC) for hour in (2, 3))
    assert list(map(month_of, hours)) == ["2027-01", "2027-02"]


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
    members = [room.members.create(name=f"Primo {number}") for number in range(46)]
    Tally.objects.bulk_create(
        Tally(room=room, period=period, member=one, partner=other, played=1)
        for period in ("all", this_month())
        for at, one in enumerate(members)
        for other in (None, *members[at + 1 :])
    )
    matches = Match.objects.bulk_create(Match(mode="2v2", target=1, winner=0) for _ in range(2000))
    RoomMatch.objects.bulk_create(RoomMatch(room=room, match=match) for match in matches)
    assert queries() == when_new == [20, 14, 9, 8]
