"""A room that is kept: its members, its seats from week to week, and what its host can do."""

import re
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from games.matches import presence
from games.matches.table import load_table
from games.models import Match, Seat
from games.people import Person
from lobby.members.models import Room
from lobby.people.records import prune
from lobby.seating.models import RoomSeat
from tests.accounts import PASSWORD, new_account
from tests.lobby.family import Family, time_passes_in_rooms

pytestmark = pytest.mark.django_db


def ago(**span):
    return timezone.now() - timedelta(**span)


def knocking(family):
    return [member.pk for member in family.room.members.all() if member.is_knocking]


class TestKeeping:
    def test_only_the_host_keeps_it_and_it_needs_a_title(self):
        family = Family("1v1", "Bia", keep=False)
        assert family.post("Bia", "keep", title="Minha").status_code == 403
        for title, cause in [("\u3164 ", "Give the room a name"), ("x" * 61, "at most 60")]:
            refused = family.post("Ana", "keep", title=title)
            assert (refused.status_code, cause in refused.text) == (400, True)
        assert not family.room.kept and not family.is_member("Ana")

    def test_members_are_those_seated_then_and_whoever_plays_later(self):
        family = Family("2v2", "Bia")
        family.join("Caio")
        assert [family.is_member(name) for name in ("Ana", "Bia", "Caio")] == [True, True, False]
        family.post("Caio", "deal")
        assert family.match is None
        family.deal("Bia")
        assert family.is_member("Caio")
        assert family.url in family["Caio"].get("/").text

    def test_kept_after_a_match_and_a_rematch_it_counts_both(self):
        family = Family("1v1", "Bia", keep=False)
        first = family.play(winner=0)
        family["Bia"].post(f"/table/{first}/rematch/")
        family.open_table(family.match_id, "Ana")
        family.finish(winner=0)
        assert family.post("Caio", "join").status_code == 409
        family.post("Ana", "keep", title="Domingo")
        assert family.standings() == {"Ana": (2, 2), "Bia": (0, 2)}
        family.join("Ana", "Bia")
        family.play(winner=1)
        assert family.standings("Bia") == {"Ana": (2, 3), "Bia": (1, 3)}

    def test_a_host_who_moved_their_seat_keeps_it_from_the_new_browser(self):
        family = Family("1v1", "Bia", keep=False)
        match = family.deal()
        family["Chrome"].post(f"/table/{match}/seat/", {"token": Seat.objects.get(number=0).token})
        family.post("Chrome", "keep", title="Domingo")
        family.finish(winner=0)
        assert family.standings("Chrome") == {"Ana": (1, 1), "Bia": (0, 1)}

    def test_someone_who_moved_their_seat_and_deleted_their_data_is_not_brought_back(self):
        family = Family("1v1", "Bia", keep=False)
        match = family.deal()
        family["Chrome"].post(f"/table/{match}/seat/", {"token": Seat.objects.get(number=1).token})
        family.finish(winner=0)
        family["Chrome"].post("/account/delete/")
        family.post("Ana", "keep", title="Domingo")
        assert family.standings() == {"Ana": (1, 1)}

    def test_it_lasts_until_a_year_passes_with_no_visit(self):
        family = Family()
        Room.objects.update(active_at=ago(days=364))
        Person.objects.update(active_at=ago(days=364))
        prune()
        assert family["Ana"].get(family.url).status_code == 200
        assert family.room.active_at > ago(minutes=1)
        Room.objects.update(active_at=ago(days=373))
        assert family["Ana"].get(family.url).status_code == 410
        assert prune()["rooms"] == 1

    def test_a_stranger_sees_nothing_of_its_past(self):
        family = Family("1v1", "Beatriz")
        match = family.play(winner=1)
        time_passes_in_rooms(days=7)
        page = family["Eva"].get(family.url).text
        assert "Domingo na vó" in page and "Beatriz" not in page and match not in page
        for route in ("standings/", "standings.json", "members/", f"matches/{match}/record.json"):
            assert family["Eva"].get(family.url + route).status_code == 403
            assert family["Ana"].get(family.url + route).status_code == 200

    def test_a_title_and_a_name_stay_text(self):
        family, markup = Family(), '"><img src=x>'
        family.post("Ana", "keep", title=markup)
        family.post("Ana", "join", name=markup)
        family.join("Caio")
        family.post("Bia", "knock", name=markup)
        family.play(winner=0)
        for route in ("", "standings/", "members/", "keep/"):
            page = family["Ana"].get(family.url + route).text
            assert "&lt;img src=x&gt;" in page and "<img src=x>" not in page
        assert "<img src=x>" not in family["Ana"].get("/").text


class TestSeats:
    def test_the_queue_takes_the_losers_seats_in_order(self):
        family = Family("2v2", "Bia", "Caio", "Davi")
        family.deal()
        assert family.post("Eva", "join").status_code == 409
        for name in ("Eva", "Fabi", "Gil", "Ana"):
            family.post(name, "queue", name=name)
        match = family.finish(winner=0)
        assert family.seats == {0: "Ana", 1: "Eva", 2: "Caio", 3: "Fabi"}
        assert family["Ana"].post(f"/table/{match}/rematch/").url == family.url
        assert Match.objects.count() == 1
        family.page_open("Ana", "Eva", "Caio", "Fabi")
        family.play(winner=1)
        assert family.seats[0] == "Gil"

    def test_a_loser_who_is_here_goes_to_the_back_of_the_queue_and_waits_a_match(self):
        family = Family("2v2", "Bia", "Caio", "Davi")
        family.deal()
        family.page_open("Ana", "Bia", "Caio", "Davi")
        family.post("Eva", "queue", name="Eva")
        family.finish(winner=0)
        assert family.post("Bia", "join").status_code == 409
        assert family.seats == {0: "Ana", 1: "Eva", 2: "Caio", 3: "Davi"}
        family.play(winner=1)
        assert family.seats[0] == "Bia"

    def test_next_week_the_seats_are_free_and_a_member_deals_with_one_tap(self):
        family = Family("1v1", "Bia")
        family.play(winner=0)
        time_passes_in_rooms(days=7)
        assert family["Ana"].get(family.url).context["chart"].first.free == 2
        table = family.post("Bia", "deal").url
        assert [s.name or s.level for s in load_table(table.split("/")[2]).seats] == [
            "Bia",
            "medium",
        ]

    def test_partners_are_drawn_by_lot(self):
        family, partners = Family("2v2", "Bia", "Caio", "Davi"), set()
        for _ in range(60):
            family.post("Bia", "draw")
            seats = family.seats
            assert sorted(seats.values()) == ["Ana", "Bia", "Caio", "Davi"]
            partners |= {seats[(at + 2) % 4] for at in seats if seats[at] == "Ana"}
            if len(partners) == 3:
                break
        assert partners == {"Bia", "Caio", "Davi"}

    def test_a_match_left_unfinished_can_be_set_aside_but_not_one_being_played(self):
        family = Family("1v1", "Bia")
        match = family.deal()
        presence.arrive(load_table(match), 0)
        family.post("Bia", "set-aside", match=match)
        assert family["Bia"].get(family.url).url == f"/table/{match}/"
        Seat.objects.update(seen_at=ago(days=7), away_since=ago(days=7))
        Match.objects.update(played_at=ago(days=7))
        assert "Set it aside" in family["Bia"].get(family.url).text
        assert family.post("Eva", "set-aside", match=match).status_code == 403
        family.post("Bia", "set-aside", match=match)
        assert (family.seats, family.standings()["Ana"]) == ({}, (0, 0))
        assert family.deal("Bia") != match


class TestANewPhone:
    @pytest.fixture
    def family(self):
        family = Family("1v1", "Bia")
        family.play(winner=1)
        return family

    def assert_is_bia(self, family, phone):
        family.post(phone, "join")
        assert family.seats == {0: "Ana", 1: "Bia"}
        family.play(winner=1)
        assert family.standings(phone) == {"Ana": (0, 2), "Bia": (2, 2)}

    def test_typing_her_name_is_not_enough(self, family):
        family.post("Impostor", "join", name="Bia")
        family.post("Impostor", "knock", name="Bia")
        assert not family.is_member("Impostor")
        knock = knocking(family)[0]
        answer = {"answer": family.member("Bia").pk}
        assert (
            family["Impostor"].post(f"{family.url}knock/answer/?knock={knock}", answer).status_code
            == 403
        )

    def test_by_her_private_link(self, family):
        link = family.private_link("Bia")
        assert family["New"].post("/member/", {"link": link[:-1]}).status_code == 403
        assert family["New"].post("/member/", {"link": f"Meu link: {link}."}).url == family.url
        self.assert_is_bia(family, "New")

    def test_by_logging_in(self, family):
        account = new_account()
        family["Bia"].post("/account/new/", account)
        family["New"].post(
            "/account/login/", {"username": account["username"], "password": PASSWORD}
        )
        assert family.is_member("New")
        family.post("New", "join", name="Bia")
        self.assert_is_bia(family, "New")

    def test_by_another_members_confirming_it_even_in_mid_match(self, family):
        match = family.deal()
        family.post("New", "knock", name="sou a Bia")
        page = family["Ana"].get(family.url, {"stay": ""}).text
        action, answer = re.search(
            r'formaction="([^"]+)"\s+name="answer"\s+value="(\d+)"', page
        ).groups()
        family["Ana"].post(action, {"answer": answer})
        assert family["New"].get(family.url).url == f"/table/{match}/"
        family.finish(winner=1)
        assert family.standings("New") == {"Ana": (0, 2), "Bia": (2, 2)}

    @pytest.mark.parametrize("answer", ["new", "no"])
    def test_a_member_admits_someone_new_or_refuses(self, family, answer):
        family.post("Eva", "knock", name="Eva")
        knock = knocking(family)[0]
        family["Bia"].post(f"{family.url}knock/answer/?knock={knock}", {"answer": answer})
        assert (family.is_member("Eva"), len(knocking(family))) == (answer == "new", 0)


class TestTheHost:
    @pytest.fixture
    def family(self):
        family = Family("2v2", "Bia", "Caio")
        family.play(winner=0)
        return family

    @pytest.mark.parametrize("action", ["keep", "members/remove", "hand-over", "code", "close"])
    def test_nobody_else_can(self, family, action):
        fields = {"title": "Outra", "member": family.member("Caio").pk}
        assert family.post("Bia", action, **fields).status_code == 403

    def test_removes_a_member_for_good(self, family):
        link = family.private_link("Caio")
        family.post("Ana", "members/remove", member=family.member("Caio").pk)
        assert family.standings() == {"Ana": (1, 1), "Bia": (0, 1), ("Ana", ""): (1, 1)}
        assert [family.post("Caio", way).status_code for way in ("join", "knock", "queue")] == [
            403
        ] * 3
        assert family["Caio"].post("/member/", {"link": link}).status_code == 403
        assert family.url not in family["Caio"].get("/").text

    def test_hands_it_over(self, family):
        family.post("Ana", "hand-over", member=family.member("Bia").pk)
        assert [family.post(who, "keep", title=who).status_code for who in ("Bia", "Ana")] == [
            302,
            403,
        ]
        assert family.room.title == "Bia"

    def test_changes_its_code(self, family):
        family.join("Eva")
        old, family.url = family.url, family.post("Ana", "code").url
        assert family["Bia"].get(old).status_code == 404
        assert family.url in family["Bia"].get("/").text
        assert (family.is_member("Bia"), "Eva" in family.seats.values()) == (True, False)

    def test_closes_it(self, family):
        family.post("Ana", "close")
        closed = family["Bia"].get(family.url)
        assert (closed.status_code, closed.context["problem"]) == (410, "closed")
        assert Client().post(f"{family.url}join/").status_code == 410
        assert family["Bia"].get("/history/").context["statistics"].overall.played == 1


class TestOnePersonOnTwoPhones:
    @pytest.fixture(params=["private link", "account"])
    def family(self, request):
        """Bia is seated, and her tablet has been hers here since before."""
        family = Family("2v2", "Bia")
        if request.param == "account":
            account = new_account()
            family["Bia"].post("/account/new/", account)
            family["Tablet"].post("/account/login/", {**account, "password": PASSWORD})
        else:
            for phone in ("Tablet", "Bia"):
                family[phone].post("/member/", {"link": family.private_link("Bia")})
        return family

    @pytest.mark.parametrize("action", ["join", "queue", "deal"])
    def test_she_has_one_seat_and_plays_it_where_she_last_asked(self, family, action):
        family.post("Tablet", action)
        match = family.match_id or family.deal()
        assert [seat.name for seat in load_table(match).people] == ["Ana", "Bia"]
        assert family["Tablet"].get(f"/table/{match}/").status_code == 200

    def test_in_mid_match_she_goes_on_from_the_other_and_is_not_queued(self, family):
        match = family.deal()
        page = family["Tablet"].get(family.url, follow=True)
        assert page.redirect_chain or "Play on from this phone" in page.text
        family.post("Tablet", "queue")
        assert not family.room.members.exclude(queued_at=None)
        assert family.post("Tablet", "join").url == f"/table/{match}/"

    def test_freeing_her_seat_shuts_out_only_someone_who_is_no_member(self, family):
        family.post("Bia", "leave")
        family.join("Tablet", "Eva")
        family.post("Eva", "knock")
        page = family["Ana"].get(family.url).text
        assert (page.count("Free this person’s seat?"), page.count("cannot sit down")) == (1, 1)
        for seat in family.room.seats.exclude(member__name="Ana"):
            family.post("Ana", "remove", occupant=seat.pk)
        assert [family.post(who, "join").status_code for who in ("Tablet", "Eva")] == [302, 403]
        assert not knocking(family)

    @pytest.mark.parametrize(("action", "stays"), [("code", True), ("members/remove", False)])
    def test_her_seat_on_either_goes_with_her_membership(self, family, action, stays):
        family.post("Bia", "leave")
        family.post("Tablet", "join", name="Bia")
        family.post("Ana", action, member=family.member("Bia").pk)
        assert RoomSeat.objects.filter(member__name="Bia").exists() == stays


def test_someone_elses_private_link_asks_before_it_replaces_a_member():
    family = Family("1v1", "Bia")
    link = family.private_link("Bia")
    asked = family["Ana"].post("/member/", {"link": link})
    assert (asked.status_code, family.member("Ana").holders.count()) == (409, 1)
    assert family["Ana"].post("/member/", {"link": link, "records": "leave"}).url == family.url
    assert family.room.members.get(is_host=True).name == "Bia"


def test_a_member_who_only_ever_opens_the_link_and_deals_is_not_forgotten():
    family = Family("1v1", "Bia")
    Person.objects.update(active_at=ago(days=500))
    assert "sessionid" in family["Bia"].get(family.url).cookies
    prune()
    assert family.standings("Bia") == {"Bia": (0, 0)}


def test_a_host_who_lost_still_has_a_seat_after_someone_new_joins():
    family = Family("1v1", "Bia")
    family.play(winner=1)
    family.join("Caio")
    table = family.post("Ana", "deal").url
    assert table == family.match.get_absolute_url()
    assert {seat.name for seat in family.match.seats.all()} == {"Ana", "Caio"}


@pytest.mark.parametrize("odd", ["9" * 30, "-1", "\0", "", "²"])
def test_an_odd_id_changes_nothing(odd):
    family = Family("1v1", "Bia")
    fields = dict.fromkeys(["seat", "occupant", "player", "member", "match", "answer"], odd)
    for action in ["sit", "remove", "readmit", "set-aside", "members/remove", "hand-over"]:
        assert family.post("Ana", action, **fields).status_code == 302
    answered = family["Ana"].post(f"{family.url}knock/answer/", fields, query_params={"knock": odd})
    assert (answered.status_code, family.seats) == (302, {0: "Ana", 1: "Bia"})


def test_a_chosen_computer_stays_for_the_next_deal_and_gives_way_to_a_person():
    family = Family("2v2", "Bia")
    family.post("Ana", "computer", seat=3, level="easy")
    family.play(winner=0)
    assert family.seats == {0: "Ana", 1: "Bia", 3: "easy"}
    family.join("Caio", "Duda")
    assert family.seats == {0: "Ana", 1: "Bia", 2: "Caio", 3: "Duda"}


def test_a_member_can_leave_and_come_back_but_the_host_hands_over_first():
    family = Family("1v1", "Bia")
    family.play(winner=1)
    for who in ("Bia", "Bia", "Ana"):
        family.post(who, "members/leave")
    assert family.standings() == {"Ana": (0, 1)}
    assert not family.is_member("Bia")
    family.join("Bia")
    family.play(winner=0)
    assert family.standings("Bia") == {"Ana": (1, 2), "Bia": (0, 1)}


def test_members_with_one_name_are_told_apart_on_the_pages_but_not_in_the_data():
    family = Family(keep=False)
    family.post("her niece", "join", name="ana")
    family.post("Ana", "keep", title="Domingo")
    family.play(winner=1)
    for page in ("", "standings/", "members/"):
        assert "<bdi>ana (2)</bdi>" in family["Ana"].get(family.url + page).text
    assert family.standings() == {"ana": (1, 1), "Ana": (0, 1)}


def test_the_lead_passes_on_with_each_match_of_a_room():
    family, leads = Family("1v1", "Bia"), []
    for way in ("deal", "deal", "rematch", "deal"):
        if way == "deal":
            family.deal()
        else:
            family["Ana"].post(f"/table/{leads[-1].pk}/rematch/")
        leads.append(Match.objects.get(pk=family.finish(winner=0)))
    assert [match.first_lead for match in leads] == [0, 1, 0, 1]
