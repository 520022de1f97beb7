import re
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone
from django.utils.html import strip_tags

from games.matches import presence, service
from games.matches.deadlines import next_deadline
from games.matches.table import load_table
from games.models import Match
from games.people import Person
from games.web.limits import Throttle
from lobby.members import codes, lookup
from lobby.members.models import Room
from lobby.seating.models import RoomSeat
from lobby.seating.plan import Plan
from tests.lobby.family import time_passes_in_rooms

pytestmark = pytest.mark.django_db


@pytest.fixture
def url(client):
    """A 2 vs 2 room whose host, Ana, is `client`."""
    return client.post("/rooms/", {"mode": "2v2", "target": 2000, "name": "Ana", "clock": 60}).url


def joined(url, name, **fields):
    client = Client()
    client.post(f"{url}join/", {"name": name, **fields})
    return client


def chart():
    return {seat.number: seat.level or seat.member.name for seat in RoomSeat.objects.all()}


def test_codes_are_six_clear_letters_and_never_rude(monkeypatch):
    letters = iter("FDPBBB" + "BFCKBB" + "BRTKMH")
    monkeypatch.setattr(codes.secrets, "choice", lambda _: next(letters))
    assert codes.draw_code() == "BRTKMH"
    assert not set(codes.LETTERS) & set("AEIOULQVWY")


@pytest.mark.parametrize(
    "typed",
    ["brtkmh", " BRT KMH ", "brt-kmh", "b r t – k m h", "Vem! https://example.org/r/BRTKMH/?x=1",
     "example.org/r/brt%20kmh", "http://example.org/r/BRTKMH vem jogar", "Sala BRTKMH",
     "Código: BRTKMH", "código:brt kmh!", "*BRTKMH*", "kkkkkk rsrsrs é BRTKMH", "\u200eBRTKMH\n",
     "[26/12 14:02] Vó: Venha jogar buraco comigo! http://example.org/r/BRTKMH/ (às 15h)"],
)  # fmt: skip
def test_a_code_is_read_however_it_is_typed(client, url, typed):
    Room.objects.update(code="BRTKMH")
    assert client.get("/join/", {"code": typed}).url == "/r/BRTKMH/"


@pytest.mark.parametrize(
    "tail", ["/%20", "/)", "/.", "/).", "/%20vem%20jogar", ".", ")", "%20", ""]
)
def test_a_link_with_something_stuck_to_it_leads_to_the_room(url, tail):
    assert Client().get(url[:-1] + tail, follow=True).redirect_chain[-1][0] == url


def test_a_message_with_two_codes_names_both(client):
    response = client.get("/join/", {"code": "Era BRTKMH, agora é XDGZBG"})
    assert (response.status_code, "BRTKMH, XDGZBG" in response.text) == (400, True)


def test_a_seat_link_in_the_box_for_codes_is_followed(client):
    link = "/table/abc123/seat/#to-ken_1"
    assert client.get("/join/", {"code": f"https://example.org{link} "}).url == link


def test_fetching_the_link_shows_a_preview_card_and_takes_no_seat(url):
    page = Client().get(url.lower()).text
    assert '<meta property="og:title" content="Ana invites you to play open buraco">' in page
    assert 'property="og:image"' in page
    assert (chart(), Person.objects.count()) == ({0: "Ana"}, 1)


def test_joining_takes_the_next_seat_or_the_one_picked_or_keeps_the_one_held(url):
    bia = joined(url, "Bia", seat=2)
    joined(url, "Caio", seat=2)
    bia.post(f"{url}join/", {"name": "Beatriz"})
    assert chart() == {0: "Ana", 1: "Caio", 2: "Beatriz"}


def test_each_closed_door_has_its_own_message_and_a_way_on(client, url):
    def door(path):
        response = Client().post(f"{path}join/")
        assert 'href="/rooms/"' in response.text
        return response.status_code, response.context["problem"]

    assert door("/r/BBBBBB/") == (404, "wrong")
    for name in "BC":
        joined(url, name)
    client.post(f"{url}computer/", {"seat": 3, "level": "easy"})
    assert door(url) == (409, "computers")
    RoomSeat.objects.get(number=3).delete()
    joined(url, "D")
    assert door(url) == (409, "full")
    Room.objects.update(active_at=timezone.now() - timedelta(days=2))
    assert door(url) == (410, "expired")
    Room.objects.update(active_at=timezone.now())
    client.post(f"{url}deal/")
    assert door(url) == (409, "started")
    Match.objects.update(winner=0)
    assert door(url) == (409, "finished")


def test_only_the_host_deals_seats_computers_removes_and_swaps_with_people(client, url):
    bia = joined(url, "Bia")
    host_seat = RoomSeat.objects.get(number=0).pk
    for action in ("deal", "computer", "remove"):
        fields = {"seat": 2, "level": "easy", "occupant": host_seat}
        assert "Only the host" in bia.post(f"{url}{action}/", fields, follow=True).text
    bia.post(f"{url}sit/", {"seat": 0})
    assert (chart(), Match.objects.count()) == ({0: "Ana", 1: "Bia"}, 0)

    client.post(f"{url}computer/", {"seat": 2, "level": "easy"})
    bia.post(f"{url}sit/", {"seat": 2})
    client.post(f"{url}sit/", {"seat": 2})
    assert chart() == {0: "Bia", 1: "easy", 2: "Ana"}
    client.post(f"{url}remove/", {"occupant": RoomSeat.objects.get(member__name="Bia").pk})
    assert chart() == {1: "easy", 2: "Ana"}


@pytest.mark.parametrize("fields", [{}, {"seat": 4}, {"seat": "x"}, {"seat": 1, "level": "god"}])
def test_a_bad_seat_or_level_changes_nothing(client, url, fields):
    assert "does not exist" in client.post(f"{url}computer/", fields, follow=True).text
    assert chart() == {0: "Ana"}


def test_the_deal_fills_free_seats_and_sends_the_seated_to_the_table(client, url):
    bia = joined(url, "Bia")
    client.post(f"{url}computer/", {"seat": 3, "level": "easy"})
    table = client.post(f"{url}deal/").url
    match = Match.objects.get()
    assert table == bia.get(url).url == match.get_absolute_url()
    assert [seat.name or seat.level for seat in match.seats.all()] == ["Ana", "Bia", "hard", "easy"]
    assert (match.target, match.clock) == (2000, 60)


def host():
    return Plan(Room.objects.get()).hosting.host.name


def test_the_role_of_host_passes_on_only_when_the_host_is_gone_for_good(client, url):
    joined(url, "Bia")
    time_passes_in_rooms("Ana", minutes=4)
    assert host() == "Ana", "Bia has only just come"
    RoomSeat.objects.update(taken_at=timezone.now() - timedelta(minutes=4))
    assert host() == "Bia"
    client.post(f"{url}join/")
    assert host() == "Ana"


def test_those_who_wait_are_told_for_whom_and_how_long(url):
    bia, caio = joined(url, "Bia"), joined(url, "Caio")
    assert "Waiting for" not in bia.get(url).text.partition("<main")[2]
    time_passes_in_rooms("Ana", seconds=16)
    said = [" ".join(strip_tags(each.get(url).text).split()) for each in (bia, caio)]
    assert re.search(r"Waiting for Ana, the host, who is away. In [23]\d s you can deal", said[0])
    assert re.search(r"In [23]\d s Bia can deal", said[1])


def test_a_host_who_was_waited_for_in_the_room_is_waited_for_only_briefly_at_the_table(url):
    bia = joined(url, "Bia")
    time_passes_in_rooms(seconds=31)
    table = load_table(bia.post(f"{url}deal/").url.split("/")[2])
    table = service.ready(presence.arrive(table, 1), 1, table.coming.commitment, "")
    assert next_deadline(table).at - table.match.waiting_since == timedelta(seconds=10)


def test_a_removed_person_stays_out_until_the_host_lets_them_back(client, url):
    bia = joined(url, "Bia")
    seat = RoomSeat.objects.get(member__name="Bia")
    client.post(f"{url}remove/", {"occupant": seat.pk})
    refused = bia.post(f"{url}join/", {"name": "Outra"})
    assert (refused.status_code, refused.context["problem"]) == (403, "removed")
    joined(url, "Caio").post(f"{url}readmit/", {"member": seat.member_id})
    assert bia.get(url).context["problem"] == "removed"
    client.post(f"{url}readmit/", {"member": seat.member_id})
    bia.post(f"{url}join/", {"name": "Bia"})
    assert chart() == {0: "Ana", 1: "Caio", 2: "Bia"}


def preview(address):
    page = Client().get(address).text
    return dict(re.findall(r'property="og:(\w+)"\s+content="([^"]*)"', page))


def test_the_preview_card_speaks_the_hosts_language_whatever_has_become_of_the_room(client):
    url = client.post("/rooms/?lang=pt-br", {"name": "Ana", "mode": "1v1"}).url
    for step in (lambda: None, lambda: joined(url, "Bia"), lambda: client.post(f"{url}deal/")):
        step()
        card = preview(url.lower())
        assert card["title"] == "Ana chamou você para jogar buraco aberto"
        assert "navegador" in card["description"]
        assert (card["url"], "pt-br" in card["image"]) == (f"http://testserver{url}", True)


def test_the_preview_card_follows_whoever_invites_in_the_other_language(client, url):
    link = joined(url, "Bia").get(url, {"lang": "pt-br"}).context["link"]
    assert ("chamou" in preview(link)["title"], "invites" in preview(url)["title"]) == (True, True)
    assert client.get(url, {"lang": "pt-br"}).context["link"].endswith(url)
    assert "chamou" in preview(url)["title"]


def test_the_role_of_host_passes_on_at_once_when_the_host_leaves(client, url):
    bia = joined(url, "Bia")
    client.post(f"{url}leave/")
    assert bia.post(f"{url}deal/").url.startswith("/table/")


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Vo\u0301   Conceição ", "Vó Conceição"),
        ("👨‍👩‍👧 família", "👨‍👩‍👧 família"),
        ("a\x00b\u202ec\nd", "abc d"),
        ("", ""),
        ("\u3164", ""),
        ("\u2800 \u2800", ""),
        ("\ufe0f\u200d\u034f", ""),
        ("\u3164Ana\u2800\u200b Lu ❤\ufe0f", "Ana Lu ❤\ufe0f"),
    ],
)
def test_names_are_tidied_not_mangled(url, typed, kept):
    joined(url, typed)
    assert chart()[1] == kept


def test_a_name_is_text_and_a_long_one_is_handed_back(client, url):
    client.post(f"{url}join/", {"name": '"><img src=x>'})
    assert "<img src=x>" not in client.get(url).text
    response = Client().post(f"{url}join/", {"name": "x" * 25})
    assert (response.status_code, len(chart())) == (400, 1)
    assert "at most 24" in response.text
    assert "x" * 25 in response.text


def test_guessing_codes_is_stopped_but_not_for_the_seated(client, url, monkeypatch):
    monkeypatch.setattr(lookup, "wrong_codes", Throttle("few codes", 2, seconds=600))
    statuses = [Client().get(path).status_code for path in ("/r/BBBBBB/", "/r/CCCCCC/", url)]
    assert statuses == [404, 404, 429]
    assert client.get(url).status_code == 200


def test_the_link_shared_from_localhost_is_one_that_a_phone_can_open(client, url, settings):
    settings.NETWORK_URL = "http://192.0.2.9:8000"
    page = client.get(url, headers={"Host": "localhost:8000"})
    assert page.context["link"] == f"http://192.0.2.9:8000{url}"
