import json
import random
from datetime import timedelta

import pytest
from django.core.management import CommandError, call_command
from django.db.models import F

from games.matches import service
from games.matches.table import load_table
from games.models import Hand, Match, Seat
from lobby.people.records import sweep
from lobby.ratings.models import RatedSeat, Rating
from lobby.ratings.skill import ANCHORS, Entrant, Played, Skill, after, computer
from tests.accounts import downloaded, new_account
from tests.positions import CLEAN_CANASTRA, start

from .family import Family
from .strangers import Visitor, change, paired, people

pytestmark = pytest.mark.django_db


@pytest.fixture
def ana():
    return Visitor("Ana")


@pytest.fixture(autouse=True)
def _audited(db):
    yield
    call_command("audit", verbosity=0)


def skills(results, seats=2):
    """The rating after each of these results, which are an opponent and whether they lost."""
    skill, earlier = Skill(), []
    for opponent, won in results:
        table = [Entrant(0, 0, 0), opponent, computer("open", "hard"), opponent][:seats]
        skill = after(skill, played := Played(table, 0, won), earlier)
        earlier.append(played)
        yield skill


def days_pass(days):
    Match.objects.update(played_at=F("played_at") - timedelta(days=days))


def test_a_match_against_the_computer_is_rated_by_game(ana):
    assert ana.ratings == {}
    match = ana.play_rated(level="hard", rules="closed")
    assert (ana.ratings, ana.sheet(match).strip()) == ({}, "")
    ana.win(match)
    ((game, rated),) = ana.ratings.items()
    assert (game, rated["provisional"], rated["matches"]) == ("closed", True, 1)
    assert f">+{rated['rating'] - 1500}<" in ana.sheet(match)
    assert f'id="rating">{rated["rating"]}<' in ana.get("/history/").text
    ana.resign(ana.post(f"/table/{match}/rematch/").url.split("/")[2])
    assert ana.ratings["closed"]["matches"] == 2
    assert ana.ratings["closed"]["rating"] < rated["rating"]


def test_house_rules_rooms_the_daily_deal_and_older_matches_are_not_rated(ana):
    ana.resign(ana.play_rated(rules="open", jokers=0))
    ana.resign(ana.post("/daily/play/").url.split("/")[2])
    ana.resign(
        service.create_match(
            [Seat(player_id=ana.session["player"]), Seat(level="easy")], rules="open", target=1500
        ).pk
    )
    family = Family(keep=False)
    family["Ana"].post(f"/table/{family.play(winner=0, scores=[])}/rematch/")
    assert (ana.ratings, RatedSeat.objects.count()) == ({}, 0)


def test_after_a_hint_a_win_earns_nothing_and_a_loss_counts(ana):
    won, lost = ana.play_rated(), ana.play_rated()
    assert "hint-warning" in ana.get(f"/table/{won}/").text
    Hand.objects.update(hinted=True)
    assert "hint-warning" not in ana.get(f"/table/{won}/").text
    ana.win(won)
    assert (ana.ratings, "a win earns nothing" in ana.sheet(won)) == ({}, True)
    ana.resign(lost)
    assert ana.rating < 1500


def test_a_match_left_for_a_week_while_behind_is_lost_once_and_can_be_finished(ana):
    behind, ahead, level = ana.play_rated(), ana.play_rated(), ana.play_rated()
    for match in (behind, ahead, level):
        change(match, service.deal)
    for match, scores in ((behind, [[100, 300]]), (ahead, [[300, 100]])):
        Match.objects.filter(pk=match).update(scores=scores)
    days_pass(6.9)
    sweep()
    assert not Rating.objects.exists()
    days_pass(0.2)
    sweep()
    assert Rating.objects.get().matches == 1
    lost = ana.ratings
    assert ana.win(behind).refusal is None
    sweep()
    assert ana.ratings == lost
    ana.win(ahead)
    assert ana.rating > lost["open"]["rating"]
    Match.objects.update(scores=[])  # they were never played, which the audit would find


def test_walking_away_from_a_lost_first_hand_counts_too(ana):
    match = ana.play_rated()
    lost = start("5D 9C JC", "KS QS", theirs=[CLEAN_CANASTRA, "3H 4H 5H 6H 7H 8H 9H"], stock="KH")
    Hand.objects.update(start=lost)
    Match.objects.filter(pk=match).update(version=1)
    days_pass(8)
    assert ana.rating < 1500


def test_a_crash_while_rating_takes_the_end_of_the_match_back(ana, monkeypatch):
    match = ana.play_rated()
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr("lobby.ratings.ledger.count_from", lambda *_: 1 / 0)
        ana.resign(match)
    assert (load_table(match).match.over, ana.ratings) == (False, {})
    ana.resign(match)
    ana.resign(match)
    assert ana.ratings["open"]["matches"] == 1


def test_a_guests_results_follow_them_into_an_account():
    phone, laptop, alone = people("Ana Ana Ana")
    account = new_account()
    for person, won in ((phone, True), (laptop, False), (phone, True), (laptop, True)):
        for each in (person, alone):
            (each.win if won else each.resign)(each.play_rated())
    under_way = laptop.play_rated()
    phone.post("/account/new/", account)
    assert phone.ratings["open"]["matches"] == 2
    laptop.post("/account/login/", {**account, "password": account["password1"]})
    assert phone.ratings == laptop.ratings == alone.ratings
    laptop.resign(under_way)
    assert phone.ratings["open"]["matches"] == 5
    assert len(json.loads(downloaded(phone))["rated_matches"]) == 5


def test_a_seat_link_does_not_pass_a_loss_on(ana):
    match, other = ana.play_rated(), Visitor("Ana")
    other.post(f"/table/{match}/seat/", {"token": Seat.objects.get(number=0).token})
    other.resign(match)
    assert (ana.rating < 1500, other.ratings) == (True, {})
    assert "stays with the browser that began it" in other.sheet(match)


def test_deleting_ones_data_leaves_the_others_rating_whole():
    ana, bia = people("Ana Bia")
    bia.resign(paired(ana, bia))
    rated = ana.ratings
    bia.post("/account/delete/", {"confirm": "on"})
    assert (Rating.objects.count(), ana.ratings) == (1, rated)


@pytest.mark.parametrize(
    ("model", "wrong"),
    [(Rating, {"mu": 2000}), (RatedSeat, {"mu": 2000}), (Match, {"winner": 0})],
)
def test_the_audit_finds_a_rating_that_does_not_follow(ana, model, wrong):
    ana.resign(ana.play_rated())
    right = model.objects.values(*wrong).get()
    model.objects.update(**wrong)
    with pytest.raises(CommandError, match="The ratings do not add up"):
        call_command("audit")
    model.objects.update(**right)


def test_the_leaderboard_lists_accounts_that_choose_to_appear_and_are_past_provisional(ana):
    def is_listed():
        return account["username"] in Visitor("Bia").get("/leaderboard/").text

    account = new_account()
    ana.post("/account/new/", account)
    ana.post("/rating/choices/", {"shown": "listed"})
    for _ in range(10):
        assert not is_listed()
        ana.resign(ana.play_rated())
    assert (ana.ratings["open"]["provisional"], is_listed()) == (False, True)
    RatedSeat.objects.update(settled_at=F("settled_at") - timedelta(days=89))
    assert is_listed()
    RatedSeat.objects.update(settled_at=F("settled_at") - timedelta(days=2))
    ana.resign(ana.play_rated(rules="closed"))
    ana.resign(ana.play(rated="false"))
    assert not is_listed()
    ana.resign(ana.play_rated())
    assert is_listed()
    ana.post("/rating/choices/", {"shown": "hidden"})
    assert (is_listed(), ana.person.on_leaderboard) == (False, False)
    ana.post("/rating/choices/", {"shown": "listed"})
    assert (is_listed(), ana.person.hides_rating) == (True, False)

    guest = Visitor("Ana")
    guest.post("/rating/choices/", {"shown": "hidden"})
    guest.post("/account/login/", {**account, "password": account["password1"]})
    assert is_listed()
    ana.post("/rating/choices/", {"shown": "private"})
    assert not is_listed()


def test_a_hidden_rating_is_shown_nowhere_but_the_next_level_is_still_suggested(ana):
    ana.post("/rating/choices/", {"shown": "hidden"})
    for _ in range(3):
        match = ana.play_rated()
        assert "it will count as a loss" in ana.get(f"/table/{match}/").text
        assert "ready for" not in ana.sheet(match)
        ana.win(match)
    assert "You are ready for Hard" in ana.sheet(match)
    assert "Your rating" not in ana.sheet(match) + ana.get("/history/").text


@pytest.mark.parametrize("opponent", [computer("open", "easy"), Entrant(7, 1500, 60)])
def test_beating_easy_or_one_person_again_and_again_gains_next_to_nothing(opponent):
    ratings = [skill.mu for skill in skills([(opponent, True)] * 200)]
    assert ratings[0] - 1500 > 15
    assert ratings[-1] - ratings[7] < 2


@pytest.mark.parametrize("seats", [2, 4])
@pytest.mark.parametrize("strength", [1300, 1700])
def test_a_rating_finds_a_players_strength(strength, seats):
    team = strength if seats == 2 else (strength + ANCHORS["open"]["hard"]) / 2
    chance, wins = random.Random(1), 1 / (1 + 10 ** ((1500 - team) / 400))
    results = [(computer("open", "medium"), chance.random() < wins) for _ in range(1500)]
    later = [skill.mu for skill in skills(results, seats)][100:]
    assert sum(later) / len(later) == pytest.approx(strength, abs=40)
