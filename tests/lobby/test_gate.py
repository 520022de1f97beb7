"""Every way to a seat keeps the same people apart, and serves those who are there."""

import re

import pytest

from games.matches import presence
from games.models import Match, Seat, StandIn
from lobby.seating.models import SeatRequest
from tests.site import ROOT

from .family import Family, time_passes_in_rooms
from .strangers import Visitor, change, paired, people

pytestmark = pytest.mark.django_db


def sit(person, family):
    return person.post(f"/tables/{family.room.listing}/sit/", {"name": person.name})


def names_at(match):
    return [seat.name for seat in Seat.objects.filter(match=match).people()]


def test_nothing_in_the_lobby_gives_a_seat_but_the_gate():
    giving = re.compile(
        r"create_match\(|service\.open_rematch|presence\.seat_latecomer|seats\.create\(member"
    )
    files = [
        path.name for path in (ROOT / "lobby").rglob("*.py") if giving.search(path.read_text())
    ]
    assert files == ["gate.py"]


@pytest.mark.parametrize("keep", [False, True])
class TestAStrangerWhomTheFamilyHid:
    @pytest.fixture
    def played(self, keep):
        family, zeca = Family("2v2", "Bia", keep=keep), Visitor("Zeca")
        family.post("Ana", "public")
        sit(zeca, family)
        return family, zeca, family.play(winner=0)

    def test_cannot_ask_for_a_rematch_and_is_not_in_theirs(self, played):
        family, zeca, match = played
        family["Bia"].post(f"/table/{match}/hide/", {"seat": 2})
        assert zeca.post(f"/table/{match}/rematch/").url == "/tables/"
        assert Match.objects.count() == 1
        rematch = family["Ana"].post(f"/table/{match}/rematch/").url
        assert names_at(rematch.split("/")[2]) == ["Ana", "Bia"]
        assert zeca.post(f"/table/{match}/rematch/").url == "/tables/"

    @pytest.mark.parametrize("who", ["Bia", "Zeca"])
    def test_stays_out_when_either_changes_phone(self, played, who):
        family, family.people["Zeca"], match = played
        family["Bia"].post(f"/table/{match}/hide/", {"seat": 2})
        token = Seat.objects.get(match=match, name=who).token
        family["New"].post(f"/table/{match}/seat/", {"token": token})
        stranger = family["New" if who == "Zeca" else "Zeca"]
        assert stranger.post(f"/table/{match}/rematch/").url == "/tables/"

    def test_loses_his_seat_in_a_rematch_that_he_had_opened(self, played):
        family, zeca, match = played
        rematch = zeca.post(f"/table/{match}/rematch/").url
        family["Bia"].post(f"/table/{match}/hide/", {"seat": 2})
        assert names_at(rematch.split("/")[2]) == ["Ana", "Bia"]
        assert zeca.get(rematch).status_code == 404
        assert (family.match is None) == family.room.kept


class TestTwoWhoAreKeptApart:
    @pytest.fixture
    def apart(self):
        """Dona, who is Ana's friend, has hidden Zeca."""
        dona, zeca = people("Dona Zeca")
        match = paired(dona, zeca)
        dona.post(f"/table/{match}/hide/", {"seat": zeca.number(match)})
        dona.resign(match)
        family = Family("2v2")
        family.people |= {"Dona": dona, "Zeca": zeca}
        family.post("Ana", "public")
        return family, dona, zeca

    def test_a_stranger_gives_way_to_whoever_comes_by_the_link(self, apart):
        family, _, zeca = apart
        sit(zeca, family)
        family.join("Dona")
        assert (set(family.seats.values()), zeca.state) == ({"Ana", "Dona"}, "idle")

    def test_a_room_is_closed_to_him_even_while_she_has_no_seat_in_it(self, apart):
        family, _, zeca = apart
        family.post("Dona", "knock", name="Dona")
        assert "/sit/" not in zeca.get("/tables/").text
        assert sit(zeca, family).status_code == 409

    @pytest.mark.parametrize("way", ["join", "queue"])
    def test_the_link_does_not_seat_them_together_and_only_she_is_told_why(self, apart, way):
        family, dona, zeca = apart
        family.join("Dona")
        assert "you hid" not in zeca.post(f"{family.url}{way}/", follow=True).text
        assert "Zeca" not in family.seats.values()
        family.post("Dona", "leave")
        family.join("Zeca")
        assert "whom you hid" in dona.post(f"{family.url}join/", follow=True).text

    def test_he_cannot_come_late_to_her_table_on_whichever_phone(self, apart):
        family, _, zeca = apart
        family.join("Dona")
        family.deal()
        family["New"].post("/member/", {"link": family.private_link("Dona")})
        zeca.get(family.url)
        assert zeca.post(f"/talk/{family.room.pk}/ask/", {"seat": 2}).status_code == 409

    def test_neither_is_counted_among_those_looking(self, apart):
        _, dona, zeca = apart
        zeca.find()
        assert "1 person is looking" in Visitor("Rui").get("/tables/").text
        assert "is looking" not in dona.get("/tables/").text
        dona.find()
        assert all("Nobody else is looking" in each.get("/tables/").text for each in (dona, zeca))


@pytest.mark.parametrize(("why", "is_free"), [(StandIn.LEFT, True), (StandIn.AWAY, False)])
def test_a_watcher_can_take_a_seat_that_was_left(why, is_free):
    family = Family("1v1", "Bia")
    family.open_table(match := family.deal(), "Ana")
    change(match, presence.stand_in, seat=1, why=why)
    family["Caio"].get(family.url)
    asked = family["Caio"].post(f"/talk/{family.room.pk}/ask/", {"seat": 1, "name": "Caio"})
    assert asked.status_code == (204 if is_free else 409)
    if is_free:
        yes = {"request": SeatRequest.objects.get().pk, "answer": "yes"}
        family["Ana"].post(f"/talk/{family.room.pk}/answer/", yes)
        assert family["Bia"].get(f"/table/{match}/").status_code == 404
        family.finish(winner=1)
        assert family.standings() == {"Caio": (1, 1), "Ana": (0, 1), "Bia": (0, 0)}
        assert "<bdi>Bia</bdi>, who left" in family["Ana"].get(f"{family.url}standings/").text


@pytest.mark.parametrize("way", ["deal", "rematch"])
def test_nobody_who_is_away_is_dealt_in_while_others_queue(way):
    family = Family("1v1", "Bia")
    match = family.play(winner=1)
    family.join("Ana", "Bia")
    family.post("Caio", "queue", name="Caio")
    time_passes_in_rooms("Bia", seconds=20)
    if way == "rematch":
        assert family["Ana"].post(f"/table/{match}/rematch/").url == family.url
    assert names_at(family.deal()) == ["Ana", "Caio"]
    assert family.member("Bia").is_queueing


def test_a_rematch_does_not_tell_someone_removed_the_new_code():
    family = Family("1v1", "Bia")
    match = family.play(winner=0)
    family.post("Ana", "members/remove", member=family.member("Bia").pk)
    family.post("Ana", "code")
    assert family["Bia"].post(f"/table/{match}/rematch/").url == "/"
