import json
from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.contrib.sessions.models import Session
from django.db.models import F
from django.test import Client

from games import visitors
from games.models import Match, Seat
from games.people import Person
from games.web.limits import Throttle
from lobby.people import limits
from lobby.people.forms import SignUpForm
from lobby.people.models import User
from tests.accounts import downloaded

pytestmark = pytest.mark.django_db

PASSWORD, NEW_PASSWORD = "canastra limpa 7", "morto na mesa 11"


@pytest.fixture(autouse=True)
def fresh_limits(monkeypatch, request):
    monkeypatch.setattr(limits, "posts_by_address", Throttle(request.node.name, 120, seconds=600))


def sign_up(client, name="Ana", password=PASSWORD, **more):
    form = {"username": name, "password1": password, "password2": password, **more}
    return client.post("/account/new/", form)


def log_in(client, name="ana", password=PASSWORD, **request):
    return client.post("/account/login/", {"username": name, "password": password}, **request)


def play(client):
    return client.post("/play/").url.split("/")[2]


def matches_of(client):
    return {result.match.pk for result in client.get("/history/").context["results"]}


def seat_of(client, match_id):
    seat = visitors.seat_of(client.get("/account/").wsgi_request, match_id)
    return seat and seat.number


def share_a_table(host, guest):
    room = host.post("/rooms/", {"mode": "1v1", "name": "Ana"}).url
    guest.post(f"{room}join/", {"name": "Bia"})
    return host.post(f"{room}deal/").url.split("/")[2]


def test_signing_up_keeps_the_matches_and_logging_in_merges_more():
    phone, laptop = Client(), Client()
    first, second = play(phone), play(laptop)
    assert sign_up(phone).url == "/history/"
    assert matches_of(phone) == {first}

    assert log_in(laptop, " ANA ").url == "/history/"
    third = play(laptop)
    assert matches_of(phone) == matches_of(laptop) == {first, second, third}


def test_logging_in_costs_no_seat_even_at_the_accounts_own_table():
    phone, laptop = Client(), Client()
    sign_up(phone)
    match = share_a_table(phone, laptop)
    log_in(laptop)
    assert (seat_of(phone, match), seat_of(laptop, match)) == (0, 1)
    assert matches_of(laptop) == {match}


def test_the_next_person_at_a_shared_browser_gets_nothing(client):
    match = play(client)
    sign_up(client)
    client.post("/account/logout/")
    assert seat_of(client, match) is None

    sign_up(Client(), "bia")
    log_in(client)
    log_in(client, "bia")
    assert matches_of(client) == set()
    log_in(client)
    assert matches_of(client) == {match}


@pytest.mark.parametrize(
    ("name", "password", "field"),
    [
        ("ANA", PASSWORD, "username"),
        ("bia souza", PASSWORD, "username"),
        ("b\0a", PASSWORD, "username"),
        ("b" * 151, PASSWORD, "username"),
        ("bia", "curta", "password2"),
        ("bia", "password123", "password2"),
    ],
)
def test_a_bad_sign_up_says_what_to_mend(client, name, password, field):
    sign_up(Client())
    assert list(sign_up(client, name, password).context["form"].errors) == [field]
    assert User.objects.count() == 1


def test_losing_the_race_for_a_name_is_only_a_taken_name(client, monkeypatch):
    sign_up(Client())
    monkeypatch.setattr(SignUpForm, "validate_unique", lambda form: None)
    assert "That name is taken" in sign_up(client).text


def test_guessing_locks_one_name_at_one_address_for_a_while(client):
    sign_up(Client())
    sign_up(Client(), "bia")
    answers = [log_in(client, name, "wrong").status_code for name in ("ana", "ANA") * 4]
    assert answers == [200] * 7 + [429]
    assert "wait 15 minutes" in log_in(client).text
    assert "wrong" not in AccessAttempt.objects.get().post_data

    assert log_in(Client(), "bia").status_code == 302
    assert log_in(Client(), REMOTE_ADDR="192.0.2.7").status_code == 302
    AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=16))
    assert log_in(client).status_code == 302


def test_one_address_cannot_post_without_end(client, monkeypatch):
    monkeypatch.setattr(limits, "posts_by_address", Throttle("few posts", 2, seconds=600))
    assert [log_in(client, name).status_code for name in "abc"] == [200, 200, 429]


def test_logging_in_never_leaves_the_site(client):
    sign_up(Client())
    assert log_in(client, QUERY_STRING="next=https://elsewhere.example/").url == "/history/"


def test_a_new_password_keeps_this_device_and_logs_out_the_others():
    phone, laptop = Client(), Client()
    match = play(phone)
    sign_up(phone)
    log_in(laptop)
    new = {"new_password1": NEW_PASSWORD, "new_password2": NEW_PASSWORD}
    assert phone.post("/account/password/", new | {"old_password": "x"}).status_code == 200
    assert phone.post("/account/password/", new | {"old_password": PASSWORD}).status_code == 302
    assert (matches_of(phone), matches_of(laptop)) == ({match}, set())


def test_without_mail_no_reset_is_offered(client):
    assert "forgot" not in client.get("/account/login/").text
    assert "email" not in client.get("/account/new/").context["form"].fields
    assert client.get("/account/reset/").status_code == 404


def test_the_download_holds_ones_own_data_and_no_secret(client):
    match = share_a_table(client, Client())
    play(Client())
    sign_up(client)
    text = downloaded(client)
    data = json.loads(text)
    assert data["account"]["username"] == "ana"
    assert [(each["id"], each["name"]) for each in data["matches"]] == [(match, "Ana")]
    assert data["matches"][0]["record"]["hands"] == []
    assert Match.objects.get(pk=match).hands.get().secret not in text
    assert "password" not in text


def test_deleting_an_account_leaves_the_others_match_whole():
    ana, bia = Client(), Client()
    match = share_a_table(ana, bia)
    sign_up(ana)
    token = Seat.objects.get(number=0).token
    assert "not your password" in ana.post("/account/delete/", {"password": "x"}).text
    assert seat_of(ana, match) == 0

    ana.post("/account/delete/", {"password": PASSWORD})
    assert not User.objects.exists()
    assert list(Person.objects.values_list("name", flat=True)) == ["Bia"]
    left, kept = Seat.objects.all()
    assert (left.name, left.player, left.played_by_computer) == ("", None, True)
    assert left.token != token
    assert (kept.name, seat_of(bia, match), seat_of(ana, match)) == ("Bia", 1, None)
    assert bia.get(f"/table/{match}/").status_code == 200


def test_a_device_of_a_deleted_account_keeps_its_new_matches_when_it_signs_up_again():
    phone, laptop = Client(), Client()
    sign_up(phone)
    log_in(laptop)
    phone.post("/account/delete/", {"password": PASSWORD})
    match = play(laptop)
    sign_up(laptop)
    assert matches_of(laptop) == {match}


def test_a_room_outlives_its_hosts_data():
    ana, bia = Client(), Client()
    room = ana.post("/rooms/", {"name": "Anabela"}).url
    bia.post(f"{room}join/")
    ana.post("/account/delete/")
    assert "Anabela" not in bia.get(room).text
    assert bia.post(f"{room}deal/").url.startswith("/table/")


def test_a_guest_can_delete_their_data_and_nobody_elses(client):
    other = Client()
    theirs = play(other)
    play(client)
    client.post("/account/delete/")
    Client().post("/account/delete/")
    assert Person.objects.count() == 1
    assert matches_of(other) == {theirs}


def test_nothing_is_called_deleted_when_the_login_had_ended(client):
    play(client)
    sign_up(client)
    Session.objects.all().delete()
    page = client.post("/account/delete/", {"password": PASSWORD}, follow=True)
    assert "nothing was deleted" in page.text
    assert page.redirect_chain == [("/account/login/?next=/account/delete/", 302)]
    assert "Nothing was deleted" in client.post("/account/delete/", follow=True).text
    assert (User.objects.count(), Person.objects.count()) == (1, 1)


def test_the_lock_out_page_offers_a_reset_only_where_there_is_mail(client, settings):
    for _ in range(8):
        log_in(client, password="forgotten")
    assert "/account/reset/" not in log_in(client).text
    settings.EMAIL_URL = "memorymail://"
    assert 'href="/account/reset/"' in log_in(client).text
