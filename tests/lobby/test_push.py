"""Web Push, from the real site to a push service on loopback. No real service is tried."""

import json
import re
import shutil
import threading
from contextlib import closing

import pytest
from django.utils.http import urlsafe_base64_decode
from py_vapid import Vapid

from lobby.people.models import User
from lobby.push import services
from lobby.push.models import Subscription
from tests.browser.positions import SIMPLE
from tests.site import Site, patched, wait_until

from .pushing import Browser, PushService

KNOWING_THE_MOCK = """
import buracowise.asgi
from lobby.push import services
services.KNOWN_HOSTS, services.TIMEOUT_SECONDS = [{host!r}], 1
"""


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    with PushService(tmp_path_factory.mktemp("push")) as service:
        yield service
        service.shutdown()


@pytest.fixture(scope="module")
def pushing(site, service, tmp_path_factory):
    data = tmp_path_factory.mktemp("pushing")
    shutil.copytree(site.data / "static", data / "static")
    command = patched(KNOWING_THE_MOCK.format(host=re.escape(service.host)))
    own = Site(data, command, REQUESTS_CA_BUNDLE=service.certificate, NO_PROXY="127.0.0.1")
    own.blank = site.data / "blank.sqlite3"
    with closing(own.start()):
        yield own
    assert "Traceback" not in own.log and "/send/" not in own.log, own.log


def subscribed(service, guest):
    browser = service.browser()
    assert guest.post("/push/on/", **browser.fields).status == 204
    return browser


def take_turn(seat):
    seat.until(lambda snapshot: snapshot["view"]["turn"] == snapshot["seat"])
    assert seat.move("draw") is seat.move(f"discard {seat.view['hand'][0]}") is None


def test_a_round_calls_each_entrant_in_their_language_signed_by_the_sites_key(pushing, service):
    ana, *others = guests = [pushing.guest(language=each) for each in ("en", "pt-BR", "it")]
    url = ana.post("/tournaments/", title="Quinta <b>", mode="1v1").location
    for number, guest in enumerate(guests):
        guest.post(f"{url}join/", name=f"P{number}")
    browsers = [subscribed(service, guest) for guest in others]
    ana.post(f"{url}start/", round=1)
    wait_until(lambda: all(each.calls for each in browsers))
    assert [each.calls[0]["title"] for each in browsers] == [
        "Sua mesa está pronta",
        "Il tuo tavolo è pronto",
    ]
    assert (browsers[0].calls[0]["body"], browsers[0].calls[0]["path"]) == ("Quinta <b>", url)
    token, key = re.fullmatch(
        "vapid t=(.+),k=(.+)", browsers[0].headers[0]["Authorization"]
    ).groups()
    assert f'data-key="{key}"' in ana.get(url).text and Vapid.verify(f"vapid t={token},k={key}")
    assert (
        json.loads(urlsafe_base64_decode(token.split(".")[1]))["aud"] == f"https://{service.host}"
    )
    assert (pushing.data / "push_key").stat().st_mode & 0o077 == 0


def test_a_turn_calls_whoever_is_away_or_hidden_and_a_slow_service_delays_no_move(pushing, service):
    staged = pushing.stage(SIMPLE, ("Ana", "Bia"))
    anas, bias = (subscribed(service, guest) for guest in staged.guests)
    bias.delay = threading.Event()
    ana = staged.guests[0].sit(staged.id)
    take_turn(ana)
    wait_until(lambda: bias.calls)
    bia = staged.guests[1].sit(staged.id)
    take_turn(bia)
    take_turn(ana)
    bia.send("hidden", hidden=True)
    take_turn(bia)
    take_turn(ana)
    wait_until(lambda: len(bias.calls) == 2 and "Timeout" in pushing.log)
    bias.delay.set()
    assert [(each["title"], each["path"]) for each in bias.calls] == [
        ("Your turn", f"/table/{staged.id}/")
    ] * 2
    assert anas.calls == []


def test_a_room_calls_its_members_once_when_it_gathers_and_when_they_are_dealt_in(pushing, service):
    ana, bia = pushing.guest(), pushing.guest()
    url = ana.post("/rooms/", mode="1v1", name="Ana").location
    bia.post(f"{url}join/", name="Bia")
    ana.post(f"{url}keep/", title="Domingo")
    anas, bias = subscribed(service, ana), subscribed(service, bia)
    with closing(bia.socket(f"/ws/room/{url.split('/')[2]}/")) as page:
        page.recv(10)
    wait_until(lambda: 'class="away"' in ana.get(url).text)
    for action in ("join", "join", "deal"):
        ana.post(f"{url}{action}/")
    wait_until(lambda: len(bias.calls) == 2)
    assert {(each["title"], each["body"], each["path"]) for each in bias.calls} == {
        ("Domingo", "Ana is there and wants to play.", url),
        ("Your table is ready", "Domingo", url),
    }
    assert anas.calls == []


@pytest.mark.parametrize(
    ("status", "is_kept"), [(404, False), (410, False), (307, True), (500, True)]
)
def test_a_dead_subscription_is_dropped_and_no_redirect_is_followed(
    pushing, service, status, is_kept
):
    staged = pushing.stage(SIMPLE, ("Ana", "Bia"), room="")
    bia = staged.guests[1]
    subscribed(service, bia).status = status
    assert "data-subscribed" in bia.get(f"/table/{staged.id}/").text
    take_turn(staged.guests[0].sit(staged.id))
    if is_kept:
        wait_until(lambda: f"refused a call, with {status}" in pushing.log)
    wait_until(lambda: ("data-subscribed" in bia.get(f"/table/{staged.id}/").text) == is_kept)
    assert "/elsewhere" not in service.paths


@pytest.mark.parametrize(
    "endpoint",
    [
        "https://fcm.googleapis.com/fcm/send/dX4:APA91b-_x",
        "https://updates.push.services.mozilla.com/wpush/v2/gAAAAAB=",
        "https://web.push.apple.com/QG9v",
        "https://wns2-bl2p.notify.windows.com/w/?token=BQYAAAB%2b%2f",
    ],
)
def test_the_browsers_own_services_are_known(endpoint):
    assert services.is_known(endpoint)


@pytest.mark.django_db
@pytest.mark.parametrize(
    "fields",
    [
        {"endpoint": "http://fcm.googleapis.com/x"},
        {"endpoint": "https://example.org/x"},
        {"endpoint": "https://127.0.0.1/x"},
        {"endpoint": "https://fcm.googleapis.com.example.org/x"},
        {"endpoint": "https://fcm.googleapis.com@example.org/x"},
        {"endpoint": "https://example.org\\.push.apple.com/x"},
        {"endpoint": "https://example.org/.push.apple.com/x"},
        {"endpoint": "https://fcm.googleapis.com:8443/x"},
        {"endpoint": "https://fcm.googleapis.com/x\n"},
        {"endpoint": "https://fcm.googleapis.com/" + "x" * 2000},
        {"p256dh": "A" * 87},
        {"auth": "çç"},
    ],
)
def test_any_other_endpoint_or_a_bad_key_is_refused_and_not_stored(client, fields):
    assert client.post("/push/on/", Browser().fields | fields).status_code == 400
    assert not Subscription.objects.exists()


@pytest.mark.django_db
@pytest.mark.parametrize("ending", ["switch", "logout", "password"])
def test_a_browser_is_called_no_more_once_its_switch_is_off_or_its_login_has_ended(client, ending):
    user = User.objects.create(username="ana")
    client.force_login(user, backend="django.contrib.auth.backends.ModelBackend")
    for _ in range(2):
        client.post("/push/on/", Browser().fields)
    user.save()
    assert Subscription.objects.count() == 1
    if ending == "password":
        user.set_password("another")
        user.save()
    else:
        client.post("/push/off/" if ending == "switch" else "/account/logout/")
    assert not Subscription.objects.exists()
