"""Confirming an address, and resetting a password by it."""

import json
import re
import secrets
from datetime import timedelta

import pytest
from django.contrib.auth.tokens import PasswordResetTokenGenerator
from django.core import mail
from django.db import OperationalError, connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from games.web.limits import Throttle
from lobby.people import limits, outbox
from lobby.people.models import User
from tests.accounts import NEW_PASSWORD, PASSWORD, downloaded

pytestmark = pytest.mark.django_db

ANA, TYPO, NEW = "ana@example.org", "anna@example.org", "ana@example.net"


@pytest.fixture(autouse=True)
def _mail_that_waits_for_the_test(settings, monkeypatch):
    settings.EMAIL_URL, settings.SITE_URL = "memorymail://", "https://buraco.example.org"
    monkeypatch.setattr(outbox, "_start", lambda: None)
    monkeypatch.setattr(outbox, "FIRST_PAUSE_SECONDS", (0, 0))
    monkeypatch.setattr(outbox, "RETRY_SECONDS", (0, 0))
    for throttle in vars(limits).values():
        if isinstance(throttle, Throttle):
            monkeypatch.setattr(throttle, "name", secrets.token_hex())
    yield
    sent()


def sent():
    """The messages since the last call."""
    outbox._schedule.run()
    messages, mail.outbox = mail.outbox, []
    return messages


def link_to(address):
    (message,) = sent()
    assert message.to == [address]
    return re.search(r"https://buraco\.example\.org(/\S+)", message.body)[1]


def signed_up(email="", name="ana"):
    client = Client()
    form = {"username": name, "password1": PASSWORD, "password2": PASSWORD, "email": email}
    assert client.post("/account/new/", form).url == "/history/"
    return client


def confirmed():
    client = signed_up(ANA)
    client.post(link_to(ANA))
    return client


def from_an_earlier_release(email):
    client = signed_up()
    User.objects.update(email=email)
    return client


def log_in(client, password=PASSWORD, url="/account/login/"):
    return client.post(url, {"username": "ana", "password": password}, follow=True)


def change(client, email, password=PASSWORD):
    return client.post("/account/email/", {"email": email, "password": password}, follow=True)


def getting_resets():
    for email in (ANA, TYPO, NEW):
        Client().post("/account/reset/", {"email": email})
    return [message.to[0] for message in sent()]


def test_an_address_gets_resets_only_once_it_is_confirmed_and_not_by_opening_the_link():
    ana = signed_up(ANA)
    link = link_to(ANA)
    assert "Confirm the address" in ana.get(link).text
    assert getting_resets() == []
    assert "is confirmed" in ana.post(link, follow=True).text
    assert getting_resets() == [ANA]
    assert "not confirmed" not in ana.get("/account/").text
    assert f"is confirmed: {ANA}" in ana.get(link).text


def test_a_stranger_who_gets_the_link_cannot_confirm_it():
    signed_up(TYPO, "anabela")
    outbox._schedule.run()
    assert "anabela" not in mail.outbox[0].body
    link = link_to(TYPO)
    assert Client().post(link).url.startswith("/account/login/")
    stranger = signed_up(TYPO, "anna")
    sent()
    assert "not for the account anna" in stranger.post(link).text
    assert getting_resets() == []


def test_a_link_opened_in_another_browser_leads_through_logging_in(client):
    signed_up(ANA)
    link = link_to(ANA)
    page = log_in(client, url=client.get(link).url)
    assert (page.request["PATH_INFO"], "not confirmed yet" in page.text) == (link, False)
    client.post(link)
    assert getting_resets() == [ANA]


def test_a_link_confirms_no_other_address_and_expires(monkeypatch):
    ana = signed_up(ANA)
    first = link_to(ANA)
    change(ana, TYPO)
    second = link_to(TYPO)
    assert "has expired" in ana.post(first).text
    later = PasswordResetTokenGenerator()._now() + timedelta(days=3, minutes=1)
    monkeypatch.setattr(PasswordResetTokenGenerator, "_now", lambda self: later)
    assert "has expired" in ana.post(second).text
    assert getting_resets() == []


def test_an_address_changed_while_another_is_being_confirmed_stays_unconfirmed():
    ana = signed_up(ANA)
    as_read = User.objects.get()
    change(ana, TYPO)
    assert not as_read.confirm_email()
    assert User.objects.get().email_to_confirm == TYPO


def test_the_confirmed_address_stands_until_the_new_one_is_confirmed():
    ana = confirmed()
    Client().post("/account/reset/", {"email": ANA})
    old_reset = link_to(ANA)
    assert f"resets go to {ANA}" in change(ana, NEW).text
    link = link_to(NEW)
    assert getting_resets() == [ANA]
    ana.post(link)
    assert getting_resets() == [NEW]
    assert "has expired" in Client().get(old_reset).text


def test_a_change_takes_the_password_and_can_be_called_off_or_remove_the_address():
    ana = confirmed()
    change(ana, TYPO, password="x")
    assert sent() == []
    change(ana, TYPO)
    link = link_to(TYPO)
    assert "not confirmed" not in change(ana, ANA).text
    ana.post(link)
    assert getting_resets() == [ANA]
    change(ana, "")
    assert getting_resets() == []


def test_an_address_stored_earlier_gets_resets_and_is_asked_to_confirm(client):
    ana = from_an_earlier_release(ANA)
    assert getting_resets() == [ANA]
    assert "not confirmed yet" in log_in(client).text
    assert "a typo could" in ana.get("/account/").text
    ana.post("/account/email/resend/")
    ana.post(link_to(ANA))
    assert "not confirmed" not in log_in(Client()).text
    assert getting_resets() == [ANA]


def test_correcting_an_address_stored_earlier_shuts_the_stranger_out_at_once():
    change(from_an_earlier_release(TYPO), ANA)
    link_to(ANA)
    assert getting_resets() == []


def test_links_are_limited_for_an_account_a_recipient_and_a_network_address():
    ana = confirmed()
    pages = [change(ana, f"{number}@example.org") for number in range(5)]
    assert (len(sent()), "no new one was sent" in pages[-1].text) == (4, True)
    for number in range(6):
        signed_up(ANA, f"bia{number}")
    assert len(sent()) == 4
    assert getting_resets() == [ANA]
    for number in range(25):
        signed_up(f"caio{number}@example.org", f"caio{number}")
    assert len(sent()) == 19


def test_the_download_has_both_addresses_and_deleting_ends_the_link():
    ana = confirmed()
    change(ana, NEW)
    link, account = link_to(NEW), json.loads(downloaded(ana))["account"]
    assert (account["email"], account["email_confirmed"], account["new_email"]) == (ANA, True, NEW)
    ana.post("/account/delete/", {"password": PASSWORD})
    assert getting_resets() == []
    assert "has expired" in signed_up().post(link).text


def test_a_reset_link_works_once_and_lifts_the_lock(client):
    confirmed()
    for _ in range(8):
        log_in(client, "forgotten")
    client.post("/account/reset/", {"email": "Ana@example.org"}, headers={"Host": "evil.example"})
    link = link_to(ANA)
    client.post(client.get(link).url, NEW_PASSWORD)
    assert log_in(client, NEW_PASSWORD["new_password1"]).request["PATH_INFO"] == "/history/"
    assert "already used" in Client().get(link).text


def test_a_reset_neither_looks_the_account_up_nor_sends_in_the_request_and_floods_nobody(client):
    confirmed()
    with CaptureQueriesContext(connection) as queries:
        asked = ["nobody@example.org"] + [ANA] * 7
        answers = {client.post("/account/reset/", {"email": email}).url for email in asked}
    assert (answers, len(queries), mail.outbox) == ({"/account/login/"}, 0, [])
    assert len(sent()) == 5


def test_mail_is_in_the_language_of_whoever_asked(client):
    confirmed()
    client.post("/account/reset/", {"email": ANA}, headers={"Accept-Language": "pt-br"})
    client.get("/")
    assert "senha" in sent()[0].subject


@pytest.mark.parametrize(
    ("error", "tries"), [(OperationalError(), 3), (TimeoutError(), 3), (ValueError(), 1)]
)
def test_trying_again_has_an_end_and_holds_up_no_other_mail(error, tries, monkeypatch):
    monkeypatch.setattr(outbox, "recover_from", lambda error: None)  # it closes the test's database
    attempts = []

    def fail():
        attempts.append(error)
        raise error

    outbox.send_later(fail)
    signed_up(ANA)
    link_to(ANA)
    assert len(attempts) == tries


def test_the_outbox_is_bounded(monkeypatch):
    monkeypatch.setattr(outbox, "MOST_WAITING", 2)
    for name in ("ana", "bia", "caio"):
        signed_up(ANA, name)
    assert len(sent()) == 2
