import random
from collections import Counter
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from games import rules
from games.matches import service
from games.matches.changes import commit
from games.matches.table import load_table
from games.models import Level, Match, Seat
from games.people import Person
from games.visitors import PERSON_KEY, person_of
from lobby.history import figures
from lobby.history.models import Summary
from lobby.history.results import results_of
from tests.accounts import PASSWORD, new_account

pytestmark = pytest.mark.django_db

CLEAN = ["3H", "4H", "5H", "6H", "7H", "8H", "9H"]
DIRTY = ["3S", "4S", "5S", "JK", "7S", "8S", "9S"]


@pytest.fixture
def me(client):
    player, session = Person.objects.create(), client.session
    session[PERSON_KEY] = player.pk
    session.save()
    return player


def played(*who, winner=0, **fields):
    """A match of one hand: the winner goes out for 355, and the loser has 190 less its hands."""
    seats = [
        Seat(level=one) if one in Level.values else Seat(player=one, name=one.name) for one in who
    ]
    hands = [["3C"], ["4C"], ["5C"], ["6C"]][: len(who)]
    hands[winner] = ["TH"]
    start = {
        "hands": hands,
        "stock": ["4D", "5D"],
        "melds": [[CLEAN], [DIRTY]][:: -1 if winner else 1],
        "took_morto": [True, True],
        "turn": winner,
    }
    match = service.create_match(
        seats, rules.read_start(start), **{"rules": "open", "target": 300, **fields}
    )
    table = load_table(match.pk)
    for move in map(rules.parse_move, ("draw", "add 0 TH", "discard 4D")):
        table, refusal = commit(
            table, lambda t, move=move: service.play_move(t, winner, t.match.version, move, False)
        )
        assert refusal is None
    return table.match


def statistics(client):
    return client.get("/history/").context["statistics"]


def test_a_newcomer_is_invited_to_play(client):
    assert "Nothing here yet" in client.get("/history/").text


def test_statistics_are_told_from_the_visitors_side(client, me):
    friend = Person.objects.create(name="Bia")
    played(me, "easy")
    played(me, "easy", winner=1)
    played(me, "medium", "hard", "medium")
    played(friend, me, winner=1)
    played(friend, "easy")

    found = statistics(client)
    assert found.overall == (3, 4)
    assert dict(found.by_company) == {
        "Easy": [(1, 2), (0, 0)],
        "Medium": [(0, 0), (1, 1)],
        "Hard": [(0, 0), (0, 0)],
        "Friends": [(1, 1), (0, 0)],
    }
    assert found.best_hand == 355
    assert found.canastras == {"clean": 3, "dirty": 1, "ace_to_king": 0, "ace_to_ace": 0}
    assert [point.won for point in found.plot.points] == [True, False, True, True]
    heights = found.plot.rules
    assert [found.plot.points[1].y, found.plot.points[3].y] == [heights[0], heights[2]]


def test_practice_counts_for_nothing(client, me):
    played(me, "easy", kind="practice")
    found = statistics(client)
    assert (found.overall, found.best_hand, sum(found.canastras.values())) == ((0, 0), None, 0)


def test_an_open_match_can_be_continued_and_its_hands_count(client, me):
    match = played("hard", me, winner=1, target=1500)
    response = client.get("/history/")
    assert f'href="{match.get_absolute_url()}"' in response.text
    assert "355 × 185" in response.text
    assert "Continue" in response.text
    found = response.context["statistics"]
    assert (found.overall, found.best_hand) == ((0, 0), 355)


def test_resigning_is_a_loss_even_when_ahead(client, me):
    match = played(me, "easy", target=1500)
    commit(load_table(match.pk), lambda table: service.resign(table, 0))
    assert "Resigned" in client.get("/history/").text
    assert statistics(client).overall == (0, 1)


def test_names_stay_text(client, me):
    played(me, Person.objects.create(name="<i>Zé</i>"))
    assert "&lt;i&gt;Zé&lt;/i&gt;" in client.get("/history/").text


def test_a_long_history_is_paged_and_costs_no_more_queries(client, me, django_assert_num_queries):
    oldest = played(me, "easy")
    Match.objects.update(played_at=timezone.now() - timedelta(days=1))
    for _ in range(20):
        played(me, "easy")
    with django_assert_num_queries(21):
        assert oldest.pk not in client.get("/history/?page=x").text
    assert oldest.pk in client.get("/history/?page=99").text


def test_review_opens_the_review(client, me):
    match = played(me, "easy")
    assert f'href="/table/{match.pk}/review/"' in client.get("/history/").text


@pytest.mark.parametrize(("by", "word"), [(0, "Resigned"), (2, "Lost")])
def test_only_whoever_resigned_is_said_to_have(client, me, by, word):
    played(me, "easy", Person.objects.create(), "easy", target=3000)
    Match.objects.update(winner=1, resigned=0, resigned_by=by)
    assert f"<strong>{word}</strong>" in client.get("/history/").text


def test_statistics_are_by_game(client, me):
    played(me, "easy")
    played(me, "easy", winner=1, rules="stbl")
    latest, asked = (client.get("/history/", query) for query in ({}, {"rules": "open"}))
    assert [page.context["statistics"].overall for page in (latest, asked)] == [(0, 1), (1, 1)]
    assert "STBL buraco" in asked.text


def test_the_database_counts_as_each_result_does(client, me):
    chance = random.Random(1)
    for _ in range(40):
        company = chance.choices(["", *Level.values], k=chance.choice([1, 3]))
        company = [level or Person.objects.create() for level in company]
        who = chance.sample([me, *company], len(company) + 1)
        seats = played(*who, winner=chance.randrange(2)).seats.people()
        seats.update(stranger=(strangers := chance.random() < 0.5))
        if chance.random() < 0.4:
            oddity = {"forfeited_at": 1} if strangers else {"first_hand": 2}
            seats.filter(pk=chance.choice(seats).pk).update(**oddity)
    results = results_of(Seat.objects.of(me))
    counted = Counter((r.company, r.match.mode, r.won) for r in results if r.counts)
    companies = [*Level.values, "friends", "strangers"]
    assert [tallies for _, tallies in statistics(client).by_company] == [
        [(counted[c, m, True], counted[c, m, True] + counted[c, m, False]) for m in ("1v1", "2v2")]
        for c in companies
    ]


@pytest.mark.parametrize(
    ("to_beat", "word"), [([0, 0], "Won"), ([900, 0], "Lost"), ([355, 185], "Level")]
)
def test_a_challenge_is_won_by_beating_it(client, me, to_beat, word):
    played(me, "easy", kind="challenge", first_score=to_beat)
    assert f"<strong>{word}</strong>" in client.get("/history/").text


def test_it_opens_on_the_matches_and_shows_no_empty_statistics(client, me):
    client.post("/play/", {"rules": "open"})
    client.post("/play/", {"rules": "closed"})
    assert 'class="figures"' not in client.get("/history/").text
    played(me, "easy")
    page = client.get("/history/").text
    assert page.index('class="matches"') < page.index('class="figures"')


def test_a_long_history_is_added_up_once_and_again_when_a_login_changes_it(client, me, monkeypatch):
    monkeypatch.setattr(figures, "SUMMED_AFTER", 2)
    phone = Client()
    phone.post("/account/new/", account := new_account())
    played(person_of(phone.post("/play/").wsgi_request), "hard", winner=1)
    for _ in range(3):
        played(me, "easy")
    before = statistics(client)
    assert (before.overall, Summary.objects.count()) == ((3, 3), 1)
    assert statistics(client) == before

    played(me, "easy", winner=1)
    assert statistics(client).overall == (3, 4)
    client.post("/account/login/", {"username": account["username"], "password": PASSWORD})
    assert statistics(phone).overall == (3, 5)
    Match.objects.filter(winner=1).delete()
    assert statistics(phone).overall == (3, 3)
