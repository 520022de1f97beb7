from datetime import timedelta

import pytest
from django.db.models import F
from django.test import Client

from lobby.members import changes
from lobby.real_cards.models import Pad
from lobby.standings.models import Champion

from .family import Family
from .kitchen import Kitchen, in_room

pytestmark = pytest.mark.django_db


@pytest.fixture
def family():
    """Ana and Bia have phones, and Vó and Zé have none."""
    family = Family("1v1", "Bia")
    for name in ("Vó", "Zé"):
        assert family.post("Bia", "members/add", name=name).status_code == 302
    return family


def wins(family, cards=""):
    found = family["Ana"].get(f"{family.url}standings.json", {"cards": cards}).json()
    return {
        each["name"]: (each["won"], each["played"]) for each in found["people"] if each["played"]
    }


def test_a_finished_pad_goes_into_the_standings_and_a_correction_corrects_them(family):
    kitchen = in_room(family, "Bia", "Ana Vó", "Bia Zé").write((1000, 900))
    assert wins(family) == {} and kitchen.url in family["Ana"].get(family.url).text
    kitchen.write((600, 100))
    assert wins(family) == {"Ana": (1, 1), "Vó": (1, 1), "Bia": (0, 1), "Zé": (0, 1)}
    assert family.standings()["Ana", "Vó"] == (1, 1)
    assert "with real cards" in family["Ana"].get(f"{family.url}standings/").text
    kitchen.post("hands", hand=2, us=100, them=600)
    assert wins(family) == {"Ana": (0, 1), "Vó": (0, 1), "Bia": (1, 1), "Zé": (1, 1)}
    kitchen.post("hands/remove", hand=2, seen=2)
    assert wins(family) == {}
    assert family["Bia"].get("/rating.json").json() == {}


def test_the_standings_show_either_kind_or_both(family):
    family.play(winner=0)
    in_room(family, "Ana", "Vó", "Ana").write((1500, 0))
    assert wins(family, "real") == {"Vó": (1, 1), "Ana": (0, 1)}
    assert wins(family, "online") == {"Ana": (1, 1), "Bia": (0, 1)}
    assert wins(family)["Ana"] == (1, 2)
    for cards, kinds in (("real", [True]), ("online", [False]), ("all", [True, False])):
        page = family["Ana"].get(f"{family.url}standings/", {"cards": cards})
        assert ["real_cards" in each for each in page.context["recent"]] == kinds
    assert "Vó" not in family["Ana"].get(f"{family.url}standings.csv?cards=online").text


def test_a_counted_canastra_can_be_the_best(family):
    in_room(family, "Ana", "Vó", "Ana").count({"ace_to_ace": 1, "table": 500}, {"in_hand": 5})
    best = family["Ana"].get(f"{family.url}standings.json").json()["people"][0]
    assert (best["name"], best["best_canastra"], best["points"]) == ("Vó", 1000, 1500)


def test_a_voided_pad_stays_voided_through_a_correction(family):
    kitchen = in_room(family, "Bia", "Bia", "Zé").write((1500, 0))
    family.post("Ana", "standings/void", match=kitchen.pad.token)
    kitchen.post("hands/remove", hand=1, seen=1)
    kitchen.write((1600, 0))
    assert wins(family) == {}
    assert "Voided by" in family["Bia"].get(f"{family.url}standings/").text
    family.post("Ana", "standings/restore", match=kitchen.pad.token)
    assert wins(family)["Bia"] == (1, 1)


def test_a_correction_stays_in_its_season_and_changes_its_champion(family):
    kitchen = in_room(family, "Bia", "Bia", "Zé").write((1500, 0))
    family.post("Ana", "season/end", season=1)
    kitchen.post("hands", hand=1, us=0, them=1500)
    assert Champion.objects.get(deposed=False).member.name == "Zé"
    assert (
        not family["Ana"].get(f"{family.url}standings/?period=season").context["standings"].people
    )


def test_deleting_the_pad_takes_its_result_away_and_deleting_ones_data_does_not(family):
    in_room(family, "Bia", "Vó", "Zé").write((0, 1500)).post("delete")
    in_room(family, "Bia", "Vó", "Zé").write((1500, 0))
    family["Bia"].post("/account/delete/")
    assert not Pad.objects.exists() and wins(family) == {"Vó": (1, 1), "Zé": (0, 1)}
    (listed,) = family["Ana"].get(f"{family.url}standings/").context["recent"]
    assert [(side["members"][0].name, side["total"]) for side in listed["sides"]] == [
        ("Vó", 1500),
        ("Zé", 0),
    ]
    family.post("Ana", "standings/void", match=listed["key"])
    assert wins(family) == {}


def test_only_members_open_one_and_only_with_members_each_once(family):
    ana, bia, ze = (family.member(name).pk for name in ("Ana", "Bia", "Zé"))
    assert family.post("Rui", "score", us_1=ana, them_1=bia).status_code == 403
    elsewhere = Family().member("Ana").pk
    for seats in (
        {"us_1": ana, "them_1": ana},
        {"us_1": ana, "us_2": ze, "them_1": bia},
        {"us_1": ana, "them_1": elsewhere},
        {},
    ):
        assert family.post("Ana", "score", **seats).status_code == 400
    assert not Pad.objects.exists()


def test_its_link_gives_no_way_into_the_room(family):
    kitchen = in_room(family, "Ana", "Vó", "Zé").write((1500, 0))
    assert family.room.code not in Client().get(kitchen.url).text
    assert kitchen.post("rematch", Client()).status_code == 403
    after = Kitchen(family["Bia"], kitchen.post("rematch", family["Bia"]).url).write((1500, 0))
    assert after.sheet["sides"] == ["Vó", "Zé"] and wins(family)["Vó"] == (2, 2)


def test_someone_removed_loses_the_pen_and_their_name(family):
    kitchen = in_room(family, "Bia", "Bia", "Zé").write((1500, 0))
    family.post("Ana", "members/remove", member=family.member("Bia").pk)
    assert kitchen.post("hands", hand=1, us=0, them=1500).status_code == 403
    assert kitchen.sheet["sides"] == ["Someone", "Zé"]
    assert kitchen.pad.pen not in family["Bia"].get(f"{kitchen.url}pen/").text
    kitchen.post("pen", family["Ana"])
    assert kitchen.post("hands", family["Ana"], hand=1, us=0, them=1500).status_code == 200


def test_whoever_has_left_cannot_rewrite_an_old_result(family):
    kitchen = in_room(family, "Bia", "Vó", "Zé").write((1500, 0))
    family.post("Bia", "members/leave")
    Pad.objects.update(played_at=F("played_at") - timedelta(hours=2))
    assert kitchen.post("delete").status_code == 403
    assert wins(family)["Vó"] == (1, 1)


def test_someone_can_be_added_while_the_players_are_picked(family):
    picked = {"us_1": family.member("Ana").pk, "us_2": family.member("Zé").pk, "rules": "tranca"}
    form = family.post("Ana", "score", add="true", name="Tião", **picked).context["form"]
    assert form["them_1"].value() == str(family.member("Tião").pk)
    assert (form["us_2"].value(), form.shown_game) == (str(picked["us_2"]), "tranca")
    odd = {"room": "x", "data": "x", "rules": "zz", "target": "x"}
    assert family.post("Ana", "score", add="true", name="Rui", **odd).status_code == 200
    assert not Pad.objects.exists()


def test_two_records_that_are_joined_count_a_pad_once(family):
    kitchen = in_room(family, "Ana", "Bia Vó", "Ana Zé").write((1500, 0))
    changes.merge(family.member("Vó"), family.member("Bia"))
    assert wins(family)["Bia"] == (1, 1)
    kitchen.post("hands", hand=1, us=1600, them=0)
    assert wins(family)["Bia"] == (1, 1) and ("Bia", "Bia") not in family.standings()


def test_a_member_with_no_phone_claims_the_record_by_a_link_that_works_once(family):
    in_room(family, "Ana", "Vó", "Zé").write((1500, 0))
    page = f"{family.url}members/{family.member('Vó').pk}/claim/"
    assert family["Rui"].get(page).status_code == 403
    link = family["Bia"].get(page).context["link"]
    assert family["Vó"].post("/member/", {"link": link}).url == family.url
    assert family.standings("Vó")["Vó"] == (1, 1)
    assert Client().post("/member/", {"link": link}).status_code == 403
    assert family["Bia"].get(page).status_code == 302


def test_or_by_having_a_member_confirm_them(family):
    in_room(family, "Ana", "Vó", "Zé").write((1500, 0))
    family.post("Vó", "knock", name="vó")
    knock = family.room.members.get(name="vó").pk
    answer = {"answer": family.member("Vó").pk}
    family["Bia"].post(f"{family.url}knock/answer/?knock={knock}", answer)
    assert family.standings("Vó")["Vó"] == (1, 1)


def test_only_a_member_adds_one_and_not_under_a_name_that_is_taken(family):
    assert family.post("Rui", "members/add", name="Tião").status_code == 403
    for name in ("vó", " ", "x" * 25):
        assert family.post("Ana", "members/add", name=name).status_code == 400
    assert family.room.members.admitted().count() == 4


def test_a_member_with_no_phone_is_never_the_host():
    family = Family()
    family.post("Ana", "members/add", name="Vó")
    family.post("Ana", "hand-over", member=family.member("Vó").pk)
    family.join("Bia")
    family.deal()
    family["Ana"].post("/account/delete/")
    assert family.member("Bia").is_host
    family["Bia"].post("/account/delete/")
    assert family.room.closed


def test_a_member_whose_phone_changed_hands_is_not_offered_to_be_claimed(family):
    ana = family.member("Ana")
    ana.holders.all().delete()
    assert family["Bia"].get(f"{family.url}members/{ana.pk}/claim/").status_code == 302
