"""Someone on a new phone is the same member, with one seat and one record."""

import pytest
from django.db import IntegrityError

from games.matches import presence
from games.models import Match, Seat, StandIn
from lobby.chat.models import Message
from lobby.seating.models import RoomSeat, SeatRequest
from tests.accounts import PASSWORD, new_account
from tests.lobby.family import Family
from tests.lobby.strangers import change

pytestmark = pytest.mark.django_db


@pytest.fixture
def family():
    """Bia has won once, and is seated again from her old phone."""
    family = Family("2v2", "Bia")
    family.play(winner=1)
    family.join("Ana", "Bia")
    return family


def by_private_link(family):
    family["New"].post("/member/", {"link": family.private_link("Bia"), "records": "merge"})


def by_logging_in(family):
    family["Bia"].post("/account/new/", account := new_account())
    family["New"].post("/account/login/", {"username": account["username"], "password": PASSWORD})


def by_a_members_word(family):
    bia, new = (
        family.room.members.get(holders__person=family.person_id(w)) for w in ("Bia", "New")
    )
    family["Ana"].post(f"{family.url}knock/answer/?knock={new.pk}", {"answer": bia.pk})


def by_the_hosts_word(family):
    bia, new = family.room.members.admitted().filter(name="Bia")
    family.post("Ana", "members/merge", member=bia.pk, other=new.pk)


WAYS = [by_private_link, by_logging_in, by_a_members_word]


@pytest.mark.parametrize("recognised", WAYS)
def test_she_sat_down_first(family, recognised):
    family.post("New", "join", name="Bia")
    recognised(family)
    assert family.seats == {0: "Ana", 2: "Bia"}
    match = family.play(winner=0)
    assert family["New"].get(f"/table/{match}/").status_code == 200
    assert family.room.members.admitted().count() == 2


@pytest.mark.parametrize("recognised", [*WAYS, by_the_hosts_word])
def test_she_was_dealt_in_twice(family, recognised):
    family.post("New", "join", name="Bia", seat=3)
    family.open_table(match := family.deal(), "New")
    recognised(family)
    assert family["New"].get(f"/table/{match}/").context["seat"] == 3
    if recognised is not by_logging_in:
        assert Seat.objects.filter(match=match).people().count() == 2
    family.finish(winner=1)
    assert family.standings("New") == {"Bia": (2, 2), "Ana": (0, 2)}


@pytest.mark.parametrize("recognised", [*WAYS, by_the_hosts_word])
@pytest.mark.parametrize("old_seat", ["was freed", "was dealt in too"])
def test_she_had_begun_a_second_record(family, recognised, old_seat):
    if old_seat == "was freed":
        family.post("Bia", "leave")
    family.post("New", "join", name="Bia", seat=3)
    family.play(winner=1)
    family["New"].post(f"/talk/{family.room.pk}/say/", {"text": "oi"})
    recognised(family)
    assert family.standings("New") == family.standings("Bia") == {"Bia": (2, 2), "Ana": (0, 2)}
    assert Message.objects.get().member == family.member("Bia")


def test_the_database_refuses_a_second_seat(family):
    with pytest.raises(IntegrityError):
        RoomSeat.objects.create(room=family.room, number=3, member=family.member("Bia"))


def test_a_members_name_brings_the_question_to_both_sides(family):
    family.post("New", "join", name="bia")
    assert "already has a member called" in family["New"].get(family.url).text
    assert "Yes, it is <bdi>Bia</bdi>" in family["Ana"].get(family.url).text
    assert not family.is_member("New")


def test_two_of_one_name_are_told_apart_in_the_chart_and_at_the_table(family):
    family.post("Niece", "join", name="Bia")
    assert "<b> <bdi>Bia (2)</bdi> </b>" in " ".join(family["Ana"].get(family.url).text.split())
    names = [seat.name for seat in Seat.objects.filter(match=family.deal()).people()]
    assert names == ["Ana", "Bia", "Bia (2)"]


def test_a_seat_link_brings_the_member_along_and_nothing_else_of_theirs(family):
    elsewhere = family["Bia"].post("/play/").url
    seat = Seat.objects.get(match=family.deal(), number=1)
    family["New"].post(f"/table/{seat.match_id}/seat/", {"token": seat.token})
    family["New"].post(f"/talk/{family.room.pk}/say/", {"text": "oi"})
    assert (Message.objects.get().member.name, family.is_member("New")) == ("Bia", True)
    assert family["New"].get(elsewhere).status_code == 404
    family.finish(winner=1)
    assert family.standings("New") == {"Bia": (2, 2), "Ana": (0, 2)}


def test_only_the_host_joins_two_records_and_never_one_with_itself(family):
    ana, bia = family.member("Ana").pk, family.member("Bia").pk
    assert family.post("Bia", "members/merge", member=bia, other=ana).status_code == 403
    family.post("Ana", "members/merge", member=bia, other=bia)
    assert family.standings() == {"Bia": (1, 1), "Ana": (0, 1)}


def test_logging_in_on_a_relatives_phone_joins_no_records(family):
    family["Ana"].post("/account/new/", account := new_account())
    family["Bia"].post("/account/login/", {"username": account["username"], "password": PASSWORD})
    assert family.standings() == {"Bia": (1, 1), "Ana": (0, 1)}


def test_a_rematch_is_dealt_to_the_phone_that_she_last_used_or_asks_from(family):
    by_private_link(family)
    match = family.room.matches.get().match_id
    rematch = family["Ana"].post(f"/table/{match}/rematch/").url
    assert [family[who].get(rematch).status_code for who in ("New", "Bia")] == [200, 404]
    assert family["Bia"].post(f"/table/{match}/rematch/", follow=True).context["seat"] == 1


def test_a_phone_does_not_change_hands_in_mid_match(family):
    family.deal()
    asked = {"link": family.private_link("Bia"), "records": "leave"}
    assert family["Ana"].post("/member/", asked).status_code == 409


def test_she_takes_the_seat_that_she_left_from_a_new_phone_and_it_counts_whole(family):
    family.open_table(match := family.deal(), "Ana")
    change(match, presence.stand_in, seat=1, why=StandIn.LEFT)
    Match.objects.filter(pk=match).update(scores=(scores := [[0, 900]] * 2))
    family["New"].get(family.url)
    family["New"].post(f"/talk/{family.room.pk}/ask/", {"seat": 1, "name": "Bia"})
    yes = {"request": SeatRequest.objects.get().pk, "answer": "yes"}
    family["Ana"].post(f"/talk/{family.room.pk}/answer/", yes)
    by_a_members_word(family)
    assert Seat.objects.get(match=match, number=1).name == "Bia"
    family.finish(winner=1, scores=scores)
    assert family.standings() == {"Bia": (2, 2), "Ana": (0, 2)}


def test_a_no_is_remembered(family):
    family.post("Niece", "join", name="Bia")
    niece = family.room.members.latest("pk")
    family["Ana"].post(f"{family.url}knock/answer/?knock={niece.pk}", {"answer": "no"})
    family.post("Niece", "join", name="Bia")
    assert "Yes, it is" not in family["Ana"].get(family.url).text
