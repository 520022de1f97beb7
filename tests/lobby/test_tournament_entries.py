"""Coming and going in a tournament: pairs, latecomers, leavers, new phones and substitutes."""

import json

import pytest
from django.test import Client

from games.matches import presence
from games.models import Match, Seat
from games.people import Person
from lobby.people import records
from lobby.people.models import User
from lobby.tournaments.listeners import do_what_is_due
from tests.accounts import downloaded

from .club import Club, change, deal

pytestmark = pytest.mark.django_db

FOUR = "Bia", "Caio", "Davi", "Eva"


@pytest.fixture
def club():
    club = Club(*FOUR)
    club.start()
    return club


def invitation(club, who):
    return club.page(who).context["pair_link"].partition("pair=")[2]


class TestPairs:
    def test_they_find_each_other_by_a_link_and_the_rest_are_paired_at_the_start(self):
        club = Club("Bia", "Caio", "Davi", "Eva", mode="2v2", partners="fixed")
        bias = invitation(club, "Bia")
        assert "wants you as a partner" in club.page("Zé", f"?pair={bias}").text
        club.join("Zé", "Zé", pair=bias)
        assert "no longer looking" in club.page("Gil", f"?pair={bias}").text
        assert club.post("Gil", "join", name="Gil", pair=bias).status_code == 409
        club.start()
        assert set(club.standings()) == {"Bia + Zé", "Caio + Davi", "Eva"}
        teams = {frozenset(table[team::2]) for table in club.tables() for team in (0, 1)}
        assert teams == set(map(frozenset, [("Bia", "Zé"), ("Caio", "Davi"), ("Eva", ""), ("",)]))
        club.finish()
        club.join("Gil", pair=invitation(club, "Eva"))
        assert club.standings("played") == {"Bia + Zé": 1, "Caio + Davi": 1, "Eva + Gil": 1}

    def test_two_who_entered_alone_can_become_a_pair_and_four_people_are_too_few(self):
        club = Club(*FOUR, mode="2v2", partners="fixed")
        club.join("Eva", pair=invitation(club, "Bia"))
        assert set(club.standings()) == {"Bia + Eva", "Caio", "Davi"}
        assert club.post("Ana", "start", round=1).status_code == 409

    def test_a_leavers_partner_plays_on_and_may_find_another(self):
        club = Club(*FOUR, "Fábio", "Gil", mode="2v2", partners="fixed")
        club.start()
        club.finish()
        club.post("Caio", "leave")
        club.join("Zé", pair=invitation(club, "Bia"))
        assert club.post("Caio", "join", name="Caio").status_code == 409
        assert club.standings()["Bia + Zé"] == 20


def test_a_latecomer_plays_from_the_next_round(club):
    club.join("Zé")
    assert club.state("Zé")["table"] is None and "from round 2" in club.page("Zé").text
    club.finish()
    club.start()
    assert club.state("Zé")["table"]


def test_a_leaver_keeps_their_results_is_not_drawn_and_may_come_back(club):
    club.finish()
    club.post("Bia", "leave")
    club.start()
    assert club.state("Bia")["table"] is None and club.standings()["Bia"] == 20
    assert "<bdi>Bia</bdi> withdrew" in club.page("Eva").text
    club.join("Bia")
    club.finish()
    club.start()
    assert club.state("Bia")["table"]


def test_leaving_before_the_start_leaves_no_trace():
    club = Club(*FOUR)
    club.post("Bia", "leave")
    assert "Bia" not in club.page("Ana", "manage/").text


def test_a_stand_in_finishes_a_leavers_match_and_a_table_that_all_have_left_ends(club):
    first, second = club.tables()[0]
    match_id = club.match_of(first)
    club.post(first, "leave")
    assert Seat.objects.get(match=match_id, name=first).stand_in == "left"
    deal(match_id, but=[first])
    change(match_id, presence.stand_in, seat=1, why="left")
    do_what_is_due()
    assert Match.objects.get(pk=match_id).over
    assert club.standings()[first] == club.standings()[second] == 0
    assert "Everyone left table 1" in club.page("Ana", "changes/").text


def test_someone_taken_out_comes_back_only_by_an_organiser(club):
    path = f"players/{club.player('Bia').pk}"
    assert club.post("Caio", f"{path}/remove").status_code == 403
    table = club.state("Bia")["table"]
    club.post("Ana", f"{path}/remove")
    assert club["Bia"].get(table).status_code == 404
    assert club.post("Bia", "join", name="Bia").status_code == 403
    club.post("Ana", f"{path}/back")
    club.post("Bia", "join")
    assert club["Bia"].get(table).status_code == 200 and Seat.objects.get(name="Bia").is_person


def test_a_new_phone_takes_the_place_and_the_seat_and_its_mistaken_entry_goes(club):
    table, token = club.state("Bia")["table"], club.player("Bia").token
    club.post("New phone", "join", name="Bia")
    assert club.follow_link("New phone", "return", "wrong").status_code == 403
    for _ in range(2):
        assert club.follow_link("New phone", "return", token).status_code == 302
    assert club.state("New phone")["table"] == table and club.state("Bia")["table"] is None
    assert club["Bia"].get(table).status_code == 404
    assert len(club.state()["standings"]) == 4
    assert club.page("Eva").text.count("changed phone") == 1


def test_a_seat_link_moves_the_player_too_but_never_to_another_players_phone(club):
    seat = Seat.objects.get(name="Bia")
    elsewhere = next(name for name in FOUR if club.match_of(name) != seat.match_id)
    path = f"/table/{seat.match_id}/seat/"
    assert club[elsewhere].post(path, {"token": seat.token}).status_code == 403
    assert club.follow_link(elsewhere, "return", club.player("Bia").token).status_code == 409
    club["Tablet"].post(path, {"token": seat.token})
    club.people["Bia"] = club["Tablet"]
    club.finish()
    club.start()
    assert club.state("Tablet")["table"]


def test_a_substitute_takes_over_the_line_and_the_match_in_play(club):
    club.finish()
    club.start()
    table, token = club.state("Bia")["table"], club.player("Bia").token
    deal(club.match_of("Bia"))
    assert club.follow_link("Zé", "substitute", token).status_code == 400
    club.follow_link("Zé", "substitute", token, name="Zé")
    assert club.state("Zé")["table"] == table and club["Bia"].get(table).status_code == 404
    assert club.follow_link("Bia", "return", token).status_code == 403
    club.win("Zé")
    assert club.standings()["Zé"] == 40 and "Bia" not in club.standings()
    assert "Bia" in club.page("Eva", "rounds/1/").text
    assert "took the place of" in club.page("Eva").text
    assert json.loads(downloaded(club["Bia"]))["tournaments"][0]["name"] == "Bia"
    club["Bia"].post("/account/delete/")
    assert not any("Bia" in club.page("Eva", path).text for path in ("", "rounds/1/"))


def test_a_second_organiser_comes_by_a_link_or_from_the_players(club):
    club.finish()
    token = club.board.tournament.token
    assert token not in club.page("Bia").text and club.page("Bia", "manage/").status_code == 403
    assert (
        club.follow_link("Zé", "organise", club.player("Bia").token, name="Zé").status_code == 403
    )
    club.follow_link("Zé", "organise", token, name="Zé")
    club.start("Zé")
    club.finish()
    club.post("Zé", f"players/{club.player('Eva').pk}/promote")
    club.start("Eva")
    pasted = f"http://x{club.url}organise/#{token}"
    assert Client().get("/join/", {"code": pasted}).url == pasted.removeprefix("http://x")


def test_two_who_are_kept_apart_get_no_table_together_even_if_there_is_only_one():
    club = Club(*FOUR, mode="2v2")
    club.player("Bia").person.hidden.add(club.player("Eva").person)
    club.start()
    assert len({"Bia", "Eva"} & set(club.tables()[0])) == 1
    assert "Sitting this round out" in club.page("Ana").text


def test_deleting_ones_data_keeps_the_results_nameless_and_hands_on_the_organising():
    club = Club("Ana", "Bia", "Caio", "Davi")
    club.start()
    club.finish()
    assert json.loads(downloaded(club["Ana"]))["tournaments"] == [
        {"title": "Quinta", "organiser": True, "name": "Ana", "place": 1}
    ]
    club["Ana"].post("/account/delete/")
    assert club.standings()[""] == 20 and "Ana" not in club.page("Bia", "rounds/1/").text
    club.start("Bia")


def test_logging_in_to_another_players_account_leaves_both_in_the_tournament(club):
    account, guest = club.player("Bia").person, club.player("Caio").person
    club.finish()
    Person.objects.filter(pk=account.pk).update(user=User.objects.create(username="bia"))
    records.merge(guest, account)
    club.start()
    assert sorted(name for table in club.tables() for name in table) == list(FOUR)
    club.follow_link("Caio's own", "return", club.player("Caio").token)
    assert club.state("Caio's own")["table"]


def test_nobody_gets_a_second_table_in_a_round_as_a_substitute_or_by_logging_in(club):
    (first, _second), (third, fourth) = club.tables()
    club.win(first)
    club.follow_link("Zé", "substitute", club.player(first).token, name="Zé")
    assert (
        club.follow_link(first, "substitute", club.player(third).token, name="X").status_code == 409
    )
    account, guest = club.player("Zé").person, club.player(fourth).person
    records.merge(guest, account)
    assert not account.seats.open().exists()
    club.follow_link("Own phone", "return", club.player(fourth).token)
    assert club.state("Own phone")["table"]


def test_a_new_phone_is_told_whose_place_it_takes_and_is_called_to_the_table(club):
    deal(club.match_of("Bia"))
    link = club.page("Bia").context["private_link"]
    assert "<bdi>Bia</bdi>" in club["New"].get(link.partition("#")[0]).text
    club.post("New", "return", link=link)
    assert f'data-go="{club.state("New")["table"]}"' in club.page("New").text


def test_a_side_that_came_has_a_walkover_if_the_table_is_ended_without_the_other(club):
    came, missing = club.tables()[0]
    deal(club.match_of(came), but=[missing])
    club.post("Ana", "rounds/1/tables/1/end")
    assert (club.standings()[came], club.standings()[missing]) == (20, 0)


def test_fixed_pairs_count_the_people_still_needed():
    club, needed = Club(mode="2v2", partners="fixed"), []
    for name in (*FOUR, "Fábio"):
        needed.append(club.board.people_needed)
        club.join(name)
    assert needed == [5, 4, 3, 2, 1] and club.board.may_start


def test_a_player_inherits_from_an_organiser_who_did_not_play():
    club = Club(*FOUR)
    club["Ana"].post("/account/delete/")
    club.start("Bia")
    assert "<bdi>Bia</bdi> became an organiser" in club.page("Eva").text
