"""A rating costs nobody by surprise."""

import re
from datetime import UTC, datetime

import pytest

from games.matches import service
from games.models import Match
from lobby.people.records import sweep
from lobby.ratings.models import RatedSeat
from tests.accounts import new_account

from .strangers import Visitor, change, paired, people, time_passes

pytestmark = pytest.mark.django_db


@pytest.fixture
def ana():
    return Visitor("Ana")


def is_rated(match):
    return RatedSeat.objects.filter(match_id=match).exists()


def is_ticked(person):
    return 'name="rated" value="true" checked' in person.get("/").text


def rematch(person, match):
    person.resign(match)
    return person.post(f"/table/{match}/rematch/").url.split("/")[2]


def test_a_first_match_is_not_rated_and_warns_of_nothing(ana):
    assert not is_ticked(ana)
    match = ana.play()
    assert "-warning" not in ana.get(f"/table/{match}/").text
    ana.resign(rematch(ana, match))
    assert ana.ratings == {}


def test_the_choice_is_remembered_on_all_of_an_accounts_browsers(ana):
    assert is_rated(ana.play_rated())
    assert (is_rated(ana.play()), is_ticked(ana)) == (True, True)
    ana.resign(ana.play())
    assert not is_rated(ana.play(rated="false"))
    account, laptop = new_account(), Visitor("Ana")
    ana.post("/account/new/", account)
    laptop.post("/account/login/", {**account, "password": account["password1"]})
    assert (is_ticked(laptop), is_rated(laptop.play())) == (False, False)


def test_it_starts_on_for_someone_who_has_a_rating_but_never_turns_itself_on():
    ana, bia = people("Ana Bia")
    bia.play()
    ana.resign(paired(ana, bia))
    assert (is_ticked(ana), is_rated(ana.play())) == (True, True)
    assert (is_ticked(bia), is_rated(bia.play())) == (False, False)


def test_a_guests_default_does_not_turn_it_off_for_an_account_with_a_rating():
    ana, bia = people("Ana Bia")
    ana.resign(paired(ana, bia))
    account, phone = new_account(), Visitor("Ana")
    ana.post("/account/new/", account)
    phone.play()
    phone.post("/account/login/", {**account, "password": account["password1"]})
    assert is_ticked(phone)


@pytest.mark.parametrize("path", ["/", "/play/", "/rules/closed/", "/lesson/"])
def test_a_form_without_the_box_starts_an_unrated_match(ana, path):
    ana.play_rated()
    forms = re.findall(r'action="/play/".*?</form>', ana.get(path, follow=True).text, re.DOTALL)
    assert forms
    assert all(('name="rated"' in form) != ('name="unrated"' in form) for form in forms)


def test_the_forms_box_wins_over_its_hidden_field_and_a_bad_value_is_named(ana):
    assert is_rated(ana.play(rated=["false", "true"]))
    refused = ana.post("/play/", {"rated": "maybe"})
    assert (refused.status_code, "“rated” cannot be “maybe”" in refused.text) == (400, True)


def test_a_rematch_is_rated_only_if_the_match_was_and_that_is_still_the_choice(ana):
    unrated, first, second = ana.play(), ana.play_rated(), ana.play_rated()
    assert (is_rated(rematch(ana, first)), is_rated(rematch(ana, unrated))) == (True, False)
    ana.play(rated="false")
    assert not is_rated(rematch(ana, second))


def test_no_match_played_while_waiting_is_rated(ana):
    before = ana.play_rated()
    ana.find()
    assert "Not rated while you wait" in ana.get("/").text
    assert "seven days while behind" in ana.get(f"/table/{before}/").text
    assert "will keep" not in ana.get(f"/table/{before}/").text
    meanwhile = ana.play_rated()
    assert "will keep" in ana.get(f"/table/{meanwhile}/").text
    assert not is_rated(meanwhile)
    assert not is_rated(rematch(ana, before))

    assert 'name="unrated" value="true"' in ana.get("/tables/").text
    time_passes(0, waited=30)
    ana.post("/find/computers/")
    assert not is_rated(ana.status["table"].split("/")[2])
    assert not is_rated(ana.play(unrated="true"))
    assert is_rated(ana.play())


@pytest.mark.parametrize("mode", ["1v1", "2v2"])
def test_the_table_says_what_resigning_costs(ana, mode):
    match = ana.play_rated(mode=mode, level="easy")
    cost = re.search(r"cost you about (\d+) points", ana.get(f"/table/{match}/").text)[1]
    ana.resign(match)
    assert ana.rating == 1500 - int(cost)


def test_a_rated_match_that_was_left_says_when_it_will_count_in_brazils_time(ana, monkeypatch):
    def pages():
        return [ana.get(path).text for path in ("/", "/history/")]

    change(ana.play(), service.deal)
    assert not any('class="stake"' in page for page in pages())
    change(ana.play_rated(), service.deal)
    evening = datetime(2020, 3, 2, 1, 30, tzinfo=UTC)
    Match.objects.update(played_at=evening, scores=[[0, 300]])
    with monkeypatch.context() as patch:
        patch.setattr("django.utils.timezone.now", lambda: evening)
        assert all("if you are behind, a loss on March 8" in page for page in pages())
    sweep()
    assert all("It has counted as a loss" in page for page in pages())
