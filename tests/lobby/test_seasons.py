"""Seasons, voided results, and the standings as a spreadsheet."""

import csv
import io

import pytest
from django.core.exceptions import ValidationError

from lobby.number_fields import PointsField

from .family import Family

pytestmark = pytest.mark.django_db


@pytest.fixture
def family():
    return Family("1v1", "Bia")


def shown(family, query=""):
    page = family["Bia"].get(f"{family.url}standings/{query}")
    return {line.members[0].name: line.won for line in page.context["standings"].people}


def champions(family):
    honours = family["Ana"].get(f"{family.url}standings/").context["honours"]
    return [[member.name for member, _record in winners] for _season, winners in honours]


def test_ending_a_season_crowns_its_champion_and_starts_afresh(family):
    assert (
        "in this season"
        in family["Ana"].post(f"{family.url}season/end/", {"season": 1}, follow=True).text
    )
    family.play(winner=1)
    assert family.post("Bia", "season/end", season=1).status_code == 403
    family.post("Ana", "season/end", season=1)
    assert shown(family) == {} and "This season" in family["Bia"].get(family.url).text
    family.play(winner=0)
    family.post("Ana", "season/end", season=1)
    assert champions(family) == [["Bia"]]
    assert shown(family) == {"Ana": 1, "Bia": 0} and shown(family, "?period=1") == {
        "Bia": 1,
        "Ana": 0,
    }
    assert family.standings() == {"Ana": (1, 2), "Bia": (1, 2)}
    family.post("Ana", "season/reopen", season=1)
    family.post("Ana", "season/end", season=1)
    assert champions(family) == [["Ana", "Bia"]]


def test_a_champion_who_leaves_keeps_the_title_without_their_name(family):
    first, mistake = (family.play(winner=1) for _ in range(2))
    family.post("Ana", "season/end", season=1)
    family.post("Bia", "members/leave")
    family.post("Ana", "standings/void", match=mistake)
    assert champions(family) == [[""]]
    family.post("Ana", "standings/void", match=first)
    assert champions(family) == [[]]
    family.post("Ana", "standings/restore", match=first)
    assert champions(family) == [[""]]


def test_the_host_voids_and_restores_a_result_and_members_see_who_did(family):
    family.play(winner=0)
    mistake = family.play(winner=1, scores=[(0, 500)])
    family.post("Ana", "season/end", season=1)
    assert family.post("Bia", "standings/void", match=mistake).status_code == 403
    for _ in range(2):
        family.post("Ana", "standings/void", match=mistake)
    assert family.standings() == {"Ana": (1, 1), "Bia": (0, 1)} and champions(family) == [["Ana"]]
    assert family["Bia"].get(f"{family.url}standings/").text.count("Voided by <bdi>Ana") == 1
    family.post("Ana", "standings/restore", match=mistake)
    assert family.standings() == {"Ana": (1, 2), "Bia": (1, 2)} and champions(family) == [["Bia"]]
    assert "Restored by <bdi>Ana" in family["Bia"].get(f"{family.url}standings/").text


def test_an_old_match_can_be_reached_and_once_voided_is_on_the_first_page(family):
    oldest, *_ = (family.play(winner=0) for _ in range(11))
    path = f"{family.url}standings/"
    assert oldest not in family["Ana"].get(path).text
    assert oldest in family["Ana"].get(f"{path}?page=2").text
    family.post("Ana", "standings/void", match=oldest)
    assert oldest in family["Bia"].get(path).text


def test_another_rooms_match_cannot_be_voided(family):
    match, other = family.play(winner=0), Family("1v1", "Zé")
    other.post("Ana", "standings/void", match=match)
    assert family.standings()["Ana"] == (1, 1)


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *((name, f"'{name}") for name in ("=1+1", "+55 11", "-Zé", "@ana", "＝1+1", "007", "1/2")),
        *((name, name) for name in ('Zé; "o" João', "Conceição")),
    ],
)
def test_the_spreadsheet_has_a_mark_semicolons_and_names_as_text(name, cell):
    family = Family("1v1", name)
    family.play(winner=1, scores=[(-85, 1250)])
    assert family["Nobody"].get(f"{family.url}standings.csv").status_code == 403
    answer = family["Ana"].get(f"{family.url}standings.csv", headers={"Accept-Language": "pt-BR"})
    assert (
        answer.content.startswith(b"\xef\xbb\xbf") and "attachment" in answer["Content-Disposition"]
    )
    head, *rows = csv.reader(io.StringIO(answer.content.decode("utf-8-sig")), delimiter=";")
    assert rows == [["1", cell, "", "1", "1", "1250", "0"], ["2", "Ana", "", "1", "0", "-85", "0"]]
    assert len(head) == 7


@pytest.mark.parametrize(
    ("typed", "points"),
    [
        ("1.250", 1250),
        ("1,005", 1005),
        ("1 150", 1150),
        ("1\u202f150", 1150),
        ("+300", 300),
        ("−85", -85),
        ("–100", -100),
        (" 0 ", 0),
    ],
)
def test_points_are_read_as_meant(typed, points):
    assert PointsField().clean(typed) == points


@pytest.mark.parametrize(
    "typed", ["1.25", "12,5", "0.500", "1e3", "abc", "", "--5", "9" * 9, "9" * 5000]
)
def test_what_is_no_score_is_refused(typed):
    with pytest.raises(ValidationError):
        PointsField().clean(typed)
