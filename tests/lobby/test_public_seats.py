"""A stranger in a room's free seat."""

import pytest

from lobby.ratings.models import RatedSeat
from lobby.seating.models import RoomSeat
from lobby.seating.plan import Plan
from tests.accounts import downloaded

from .family import Family, time_passes_in_rooms
from .strangers import Visitor, paired, people

pytestmark = pytest.mark.django_db


def offering(mode="1v1", *seated, keep=False):
    family = Family(mode, *seated, keep=keep)
    family.post("Ana", "public")
    return family


def sit(person, family):
    return person.post(f"/tables/{family.room.listing or 'gone'}/sit/", {"name": person.name})


@pytest.mark.parametrize("keep", [False, True])
def test_a_stranger_plays_without_the_code_the_chat_or_a_membership(keep):
    family, zeca = offering(keep=keep), Visitor("Zeca")
    room = family.room
    assert "1 person · 1 free seat" in " ".join(zeca.get("/tables/").text.split())
    assert sit(zeca, family).url == sit(zeca, family).url == "/tables/"
    assert (zeca.state, family.seats) == ("waiting", {0: "Ana", 1: "Zeca"})

    def is_kept_out(*pages):
        for page in ("/", "/tables/", "/history/", *pages):
            response = zeca.get(page)
            assert (response.status_code, room.code in response.text) == (200, False), page
            assert "/ws/talk/" not in response.text
        assert room.code not in downloaded(zeca)
        assert zeca.post(f"/talk/{room.pk}/say/", {"text": "oi"}).status_code == 403

    is_kept_out()
    table = f"/table/{family.deal()}/"
    assert zeca.status == {"state": "seated", "table": table}
    is_kept_out(table)
    family.finish(winner=1)
    is_kept_out(table)
    again = zeca.post(f"{table}rematch/").url
    assert again.startswith("/table/") and again != table
    is_kept_out(again)
    assert [member.name for member in room.members.admitted()] == ["Ana"]
    assert not RatedSeat.objects.exists()


def test_a_room_that_has_moved_on_does_not_give_its_code_to_a_rematch():
    family, zeca = offering(keep=True), Visitor("Zeca")
    sit(zeca, family)
    match = family.play(winner=0)
    family.join("Bia")
    assert zeca.post(f"/table/{match}/rematch/").url == "/tables/"


def test_a_room_is_listed_only_while_it_offers_a_free_seat_and_someone_is_there():
    family, zeca = Family("2v2", "Bia", "Cida", keep=False), Visitor("Zeca")

    def is_listed():
        return "/sit/" in zeca.get("/tables/").text

    family.post("Bia", "public")
    assert not is_listed()
    family.post("Ana", "public")
    assert is_listed()
    time_passes_in_rooms(seconds=20)
    assert (is_listed(), sit(zeca, family).status_code) == (False, 409)
    time_passes_in_rooms(seconds=-20)
    family.join("Dora")
    assert not is_listed()
    assert "That seat is no longer free" in sit(zeca, family).text
    family.post("Dora", "leave")
    assert is_listed()
    family.post("Ana", "public", listed="no")
    assert not is_listed()


def test_a_stranger_who_has_gone_is_not_dealt_in_and_never_hosts():
    family, zeca = offering(), Visitor("Zeca")
    sit(zeca, family)
    time_passes_in_rooms("Zeca", seconds=20)
    family.post("Ana", "deal")
    assert family.match is None
    time_passes_in_rooms("Zeca", seconds=45)
    family.join("Ana")
    assert (family.seats, zeca.state) == ({0: "Ana"}, "idle")
    sit(zeca, family)
    family.post("Ana", "leave")
    assert Plan(family.room).hosting.host is None
    assert "The host is away" in zeca.get("/tables/").text


def test_a_stranger_has_one_place_at_a_time():
    first, second, zeca = offering(), offering(), Visitor("Zeca")
    zeca.find()
    assert (zeca.post("/tables/gone/sit/").status_code, zeca.state) == (409, "waiting")
    sit(zeca, first)
    assert "is looking" not in Visitor("Bia").get("/tables/").text
    sit(zeca, second)
    assert (len(first.seats), len(second.seats)) == (1, 2)
    zeca.find()
    assert len(second.seats) == 1


def test_a_room_is_closed_to_someone_who_was_hidden_or_removed():
    ana, zeca, rui = people("Ana Zeca Rui")
    match = paired(ana, zeca)
    ana.post(f"/table/{match}/hide/", {"seat": zeca.number(match)})
    ana.resign(match)
    family = offering("2v2")
    family.people["Dona"] = ana
    family.join("Dona")
    sit(rui, family)
    family.post("Ana", "remove", occupant=RoomSeat.objects.get(member__name="Rui").pk)
    for person in (zeca, rui):
        assert "/sit/" not in person.get("/tables/").text
        assert sit(person, family).status_code == 409


def test_a_change_of_game_frees_a_strangers_seat():
    family, zeca = offering(), Visitor("Zeca")
    sit(zeca, family)
    family.post("Ana", "settings", rules="closed")
    assert (family.seats, zeca.state) == ({0: "Ana"}, "idle")
