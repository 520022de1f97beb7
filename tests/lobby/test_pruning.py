from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.utils import timezone

from games.matches.service import create_match
from games.models import Match, Seat
from games.people import Person
from lobby.members.models import Room
from lobby.people.models import User
from lobby.people.records import prune
from lobby.seating.room_seats import open_room

pytestmark = pytest.mark.django_db


def days_ago(days):
    return timezone.now() - timedelta(days=days)


def player(name, days, **fields):
    return Person.objects.create(name=name, active_at=days_ago(days), **fields)


def match_of(*players):
    seats = [Seat(player=each, level="" if each else "easy") for each in players]
    return create_match(seats, rules="open", target=1500)


def test_only_what_nobody_can_reach_goes():
    gone, recent = player("gone", 500), player("recent", 300)
    member = player("member", 900, user=User.objects.create(username="member"))
    player("never played", 40)
    match_of(gone, None)
    kept = {match_of(gone, recent), match_of(member, None)}
    old_room, new_room = (
        open_room(recent, Match(rules="open", mode="1v1", target=1500).settings) for _ in range(2)
    )
    Room.objects.filter(pk=old_room.pk).update(active_at=days_ago(8))

    assert prune() == {
        "rooms": 1,
        "sessions": 0,
        "guests": 2,
        "matches": 1,
        "tournaments": 0,
        "score pads": 0,
    }
    assert set(Person.objects.all()) == {recent, member}
    assert set(Match.objects.all()) == kept
    assert list(Room.objects.all()) == [new_room]


def test_failed_logins_go_once_they_no_longer_count():
    for name in ("old", "new"):
        AccessAttempt.objects.create(username=name, failures_since_start=1)
    AccessAttempt.objects.filter(username="old").update(attempt_time=days_ago(1))
    prune()
    assert [attempt.username for attempt in AccessAttempt.objects.all()] == ["new"]
