import re
from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.test import Client, RequestFactory
from django.utils import timezone
from django.utils.html import strip_tags

from games.models import Match
from games.people import Person
from games.web.clients import client_address
from games.web.limits import Throttle
from lobby import limits

pytestmark = pytest.mark.django_db


def test_reading_stores_nothing(client):
    for path in ("/", "/play/", "/rooms/", "/join/"):
        assert client.get(path).status_code == 200
    assert not Person.objects.exists()
    assert not Session.objects.exists()


def test_one_post_starts_a_match_with_a_hard_partner(client):
    response = client.post("/play/", {"mode": "2v2", "level": "easy", "target": 2000})
    match = Match.objects.get()
    assert (response.url, match.target, match.rules) == (f"/table/{match.pk}/", 2000, "open")
    assert [seat.level for seat in match.seats.all()] == ["", "easy", "hard", "easy"]


def test_choices_are_remembered_and_home_offers_the_match(client):
    table = client.post("/play/", {"mode": "2v2", "level": "hard", "target": 3000}).url
    home = client.get("/")
    initial = home.context["quick_match_form"].initial
    assert (initial["mode"], initial["level"], initial["target"]) == ("2v2", "hard", 3000)
    assert table in home.text
    assert table not in Client().get("/").text


@pytest.mark.parametrize("bad", [{"mode": "3v3"}, {"level": "god"}, {"target": "1"}])
def test_a_bad_choice_starts_nothing(client, bad):
    response = client.post("/play/", bad)
    assert (response.status_code, Match.objects.count()) == (400, 0)
    assert "Select a valid choice" in response.text


def test_a_rematch_is_only_for_the_players_of_a_finished_match(client):
    table = client.post("/play/").url
    assert client.post(f"{table}rematch/").url == table
    Match.objects.update(winner=1)
    assert Client().post(f"{table}rematch/").status_code == 404
    rematch = client.post(f"{table}rematch/").url
    assert table != rematch == client.post(f"{table}rematch/").url


def test_too_many_new_matches_are_refused(client, monkeypatch):
    monkeypatch.setattr(limits, "_starts_by_address", Throttle("few starts", 2, seconds=3600))
    assert [client.post("/play/").status_code for _ in range(3)] == [302, 302, 429]
    refused = client.post("/rooms/")
    assert (refused.status_code, "in 60 minutes" in refused.text) == (429, True)
    assert 3500 < int(refused["Retry-After"]) <= 3600


@pytest.mark.parametrize(
    ("proxy", "forwarded", "address"),
    [
        (False, "192.0.2.1", "127.0.0.1"),
        (True, "198.51.100.7, 192.0.2.1", "192.0.2.1"),
        (True, "2001:db8::5", "2001:db8::"),
    ],
)
def test_the_proxys_word_is_taken_only_when_configured(settings, proxy, forwarded, address):
    settings.BEHIND_PROXY = proxy
    request = RequestFactory().get("/", headers={"X-Forwarded-For": forwarded})
    assert client_address(request) == address


def test_playing_again_never_leads_to_a_finished_match(client):
    table = client.post("/play/").url
    tables = [table]
    for _ in range(2):
        Match.objects.update(winner=1)
        tables.append(client.post(f"{table}rematch/").url)
    assert len(set(tables)) == 3


def on_home(client):
    offers = re.findall(
        r'<a class="resume" href="(/table/\w+/)">(.*?)</a>', client.get("/").text, re.S
    )
    return [(table, " ".join(strip_tags(words).split())) for table, words in offers]


def test_home_tells_unfinished_matches_apart_and_lists_a_rematch_offer():
    ana, bia = Client(), Client()
    alone = ana.post("/play/", {"level": "easy", "mode": "2v2"}).url
    Match.objects.update(scores=[[1210, -35]], played_at=timezone.now() - timedelta(hours=3))
    room = bia.post("/rooms/", {"mode": "1v1", "name": "Bia"}).url
    ana.post(f"{room}join/", {"name": "Ana"})
    together = bia.post(f"{room}deal/").url
    assert on_home(ana) == [
        (together, "Continue your match Bia · just now · Open 0 × 0"),
        (alone, "Continue your match Easy · 3 hours ago · Open 1,210 × -35"),
    ]
    Match.objects.update(winner=0)
    rematch = bia.post(f"{together}rematch/").url
    assert on_home(ana) == [(rematch, "A rematch is waiting Bia · just now · Open")]
    assert on_home(bia) == [(rematch, "Continue your match Ana · just now · Open 0 × 0")]
    Match.objects.update(played_at=timezone.now() - timedelta(days=2))
    assert on_home(ana) == []
