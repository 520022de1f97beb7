import json
import subprocess
from datetime import timedelta

import pytest
from django.db.models import F
from django.test import Client

from lobby.number_fields import PointsField
from lobby.people import records
from lobby.real_cards.models import MOST_HANDS, Pad
from tests.accounts import downloaded
from tests.conftest import unavailable
from tests.site import ROOT

from .kitchen import Kitchen

pytestmark = pytest.mark.django_db

AS_MEANT = {
    **{"1.250": 1250, "1,005": 1005, "1 150": 1150, "+300": 300, "−85": -85, "–100": -100},
    **{"1\u00a0150": 1150, " - 1.250 ": -1250, "\u200e３００": 300, "0": 0, "-0": 0, "123": 123},
}
REFUSED = {
    **dict.fromkeys(["1.25", "12,5", "1e3", "abc", "−", "--5", "1.2500", "٣٠٠"], "whole number"),
    **{
        "": "Type the points",
        "  ": "Type the points",
        "99999999": "too large",
        "-50.005": "too large",
    },
}


def test_one_tap_opens_a_pad_for_us_and_them_in_the_game_chosen_last(client):
    client.post("/play/", {"rules": "tranca"})
    form = client.get("/score/").context["form"]
    assert form.shown_game == "tranca"
    kitchen = Kitchen(client, rules="tranca", target=2000)
    assert kitchen.score == {"hands": [], "totals": [0, 0], "winner": None}
    assert (kitchen.sheet["sides"], kitchen.sheet["target"]) == (["Us", "Them"], 2000)
    assert "Nós" in Client().get(kitchen.url, headers={"Accept-Language": "pt-BR"}).text


@pytest.mark.parametrize(
    "fields",
    [
        {"rules": "canasta"},
        {"target": "7"},
        {"rules": "burraco", "jokers": "0"},
        {"them": "x" * 61},
    ],
)
def test_a_bad_choice_opens_nothing_and_keeps_the_names(client, fields):
    answer = client.post("/pt-br/score/", {"us": "Ana e Zé"} | fields)
    assert answer.status_code == 400 and 'value="Ana e Zé"' in answer.text
    assert not Pad.objects.exists()


def test_a_repeat_is_harmless_and_a_correction_can_take_the_win_back():
    kitchen = Kitchen(target=1500).write((800, -85), (700, 1500))
    for _ in range(2):
        assert kitchen.writer.post(f"{kitchen.url}hands/", {"hand": 2, "us": 700, "them": 1500}).url
    assert kitchen.score == {
        "hands": [[800, -85], [700, 1500]],
        "totals": [1500, 1415],
        "winner": 0,
    }
    kitchen.post("hands", hand=1, us=800, them=0)
    assert kitchen.score["winner"] is None, "level at the target, so another hand is played"
    assert kitchen.write((5, 10)).score["winner"] == 1


@pytest.mark.parametrize("language", ["en", "pt-BR", "it"])
def test_numbers_are_read_as_meant_in_any_language(language):
    kitchen = Kitchen(Client(headers={"Accept-Language": language}), target=5000)
    for typed, points in AS_MEANT.items():
        assert kitchen.post("hands", hand=1, us=0, them=typed).status_code == 200
        assert kitchen.score["hands"] == [[0, points]]


@pytest.mark.parametrize(("typed", "cause"), REFUSED.items())
def test_a_bad_number_is_refused_with_its_cause_and_stays_in_its_field(typed, cause):
    kitchen = Kitchen().write((100, 50))
    answer = kitchen.writer.post(f"{kitchen.url}hands/", {"hand": 1, "us": "1.250", "them": typed})
    assert answer.status_code == 400 and cause in answer.context["problem"]
    assert 'value="1.250"' in answer.text and f'value="{typed}"' in answer.text
    assert kitchen.score["hands"] == [[100, 50]]


def test_the_phone_reads_numbers_as_the_server_does():
    script = """import { readPoints } from "./lobby/static/lobby/scorepad/points.js";
        const [typed, reading] = JSON.parse(process.argv[1]);
        console.log(JSON.stringify(typed.map((text) => readPoints(text, reading))));"""
    given = json.dumps([[*AS_MEANT, *REFUSED], PointsField().for_scripts()])
    try:
        command = ["node", "--input-type=module", "-e", script, given]
        read = json.loads(subprocess.check_output(command, cwd=ROOT))
    except FileNotFoundError:
        unavailable("Node.js")
    assert read[: len(AS_MEANT)] == [{"points": each, "fault": ""} for each in AS_MEANT.values()]
    for found, cause in zip(read[len(AS_MEANT) :], REFUSED.values(), strict=True):
        assert cause in found["fault"]


@pytest.mark.parametrize("hand", ["0", "-1", "3", "x", "", "1.5", "9" * 30])
def test_a_hand_that_cannot_come_next_is_refused(hand):
    kitchen = Kitchen().write((100, 50))
    assert kitchen.post("hands", hand=hand, us=5, them=5).status_code == 400
    assert kitchen.score["hands"] == [[100, 50]]


def test_a_pad_holds_only_so_many_hands():
    kitchen = Kitchen(hands=2).write((600, 50), (0, 0))
    assert kitchen.post("hands", hand=3, us=5, them=5).status_code == 400
    assert (kitchen.score["winner"], kitchen.sheet["victory_points"]) == (0, [15, 5])
    long = Kitchen()
    Pad.objects.update(hands=[{"scores": [0, 0], "counts": None}] * MOST_HANDS)
    assert long.post("hands/insert", hand=1, seen=MOST_HANDS, us=5, them=5).status_code == 400


@pytest.mark.parametrize(
    "path",
    [
        "hands",
        "hands/insert",
        "hands/remove",
        "dealer",
        "stop",
        "change",
        "delete",
        "pen",
        "rematch",
    ],
)
def test_only_the_writer_changes_it(path):
    kitchen, fields = Kitchen(hands=1).write((100, 50)), {"hand": 1, "seen": 1, "us": 5, "them": 5}
    before = Pad.objects.values().get()
    for stranger in (Client(), Kitchen().writer):
        assert kitchen.post(path, stranger, **fields).status_code == 403
        for page in ("", "pen/"):
            assert before["pen"] not in stranger.get(kitchen.url + page).text
    assert Pad.objects.values().get(pk=before["id"]) == before


def test_a_removal_and_its_undoing_are_each_done_once():
    kitchen = Kitchen().write((100, 50), (100, 50), (5, 5))
    for _ in range(2):
        assert kitchen.post("hands/remove", hand=1, seen=3, ticket="one").status_code == 200
    assert kitchen.score["hands"] == [[100, 50], [5, 5]]
    for _ in range(2):
        assert kitchen.post("hands/insert", hand=1, seen=2, us=100, them=50).status_code == 200
    assert kitchen.score["hands"] == [[100, 50], [100, 50], [5, 5]]


def test_a_page_that_is_behind_overwrites_no_hand():
    kitchen = Kitchen().write((100, 50), (200, 0))
    assert kitchen.post("hands", hand=2, seen=1, us=5, them=5).status_code == 409
    assert kitchen.post("hands/remove", hand=1, seen=1).status_code == 409
    assert kitchen.post("hands/remove", hand=2, seen=3).status_code == 409
    assert kitchen.score["hands"] == [[100, 50], [200, 0]]


def test_the_pen_is_passed_by_a_link_that_works_once():
    kitchen, bia = Kitchen(), Client()
    link = kitchen.writer.get(f"{kitchen.url}pen/").context["link"]
    for _ in range(2):
        assert kitchen.post("pen", bia, link=f"Toma: {link}.").url == kitchen.url
    assert kitchen.post("pen", link=link).status_code == 403
    assert kitchen.post("hands", hand=1, us=5, them=5).status_code == 403
    assert kitchen.post("hands", bia, hand=1, us=5, them=5).status_code == 200


def test_a_new_match_has_the_same_people_and_the_deal_passes_on():
    kitchen = Kitchen(us="Ana e Zé", them="Bia / Caio", rules="closed", jokers=0, target=1500)
    assert kitchen.sheet["dealers"] == ["Ana", "Bia", "Zé", "Caio"]
    assert kitchen.write((700, 0)).post("rematch").status_code == 409
    kitchen.write((800, 0)).post("dealer", first_dealer=1)
    (url,) = {kitchen.post("rematch").url for _ in range(2)}
    after = Kitchen(kitchen.writer, url)
    assert (after.pad.settings, after.pad.names) == (kitchen.pad.settings, kitchen.pad.names)
    assert (after.sheet["first_dealer"], kitchen.sheet["rematch"]) == (3, url)


def test_a_match_can_be_ended_as_it_stands_and_played_on():
    kitchen = Kitchen().write((100, 300))
    kitchen.post("stop", stopped="true")
    assert kitchen.score["winner"] == 1
    kitchen.post("stop")
    assert kitchen.score["winner"] is None


def test_changing_the_game_keeps_every_score():
    kitchen = Kitchen(target=1500)
    kitchen.count({"ace_to_ace": 1, "table": 500}, {"in_hand": 20})
    assert kitchen.score["winner"] == 0
    kitchen.post("change", rules="burraco", target=2005, us="Ana")
    assert kitchen.score == {"hands": [[1500, -20]], "totals": [1500, -20], "winner": None}
    assert kitchen.sheet["sides"] == ["Ana", "Them"]
    assert kitchen.write((5, 5)).post("change", hands=1).status_code == 400


def test_names_stay_text():
    kitchen = Kitchen(us="</script><b>%(side)s", them='"><i>').write((3000, 0))
    for page in (kitchen.url, f"{kitchen.url}change/", "/score/"):
        text = kitchen.writer.get(page).text
        assert "<b>%" not in text and '"><i>' not in text


def test_home_offers_a_pad_until_it_is_finished():
    kitchen = Kitchen().write((100, 50))
    assert kitchen.url in kitchen.writer.get("/").text
    kitchen.write((3000, 0))
    assert kitchen.url not in kitchen.writer.get("/").text
    assert kitchen.url in kitchen.writer.get("/score/").text


def test_a_link_with_a_full_stop_leads_to_it_and_a_wrong_one_says_so(client):
    url = Kitchen().url
    assert client.get(f"{url}.").url == url
    assert client.get(f"{url[:-2]}/").status_code == client.get("/score/x.json").status_code == 404


def test_pads_are_in_their_writers_download_and_go_with_their_data():
    kitchen, other = Kitchen(us="Ana e Zé").write((100, 50)), Kitchen()
    (pad,) = json.loads(downloaded(kitchen.writer))["score_pads"]
    assert (pad["names"][0], pad["hands"]) == ("Ana e Zé", [[100, 50]])
    kitchen.writer.post("/account/delete/")
    assert list(Pad.objects.all()) == [other.pad]


def test_pads_are_pruned_and_the_empty_ones_first():
    empty, written = Kitchen(), Kitchen().write((100, 50))
    for days, left in ((6, [empty.pad, written.pad]), (2, [written.pad]), (83, [])):
        Pad.objects.update(active_at=F("active_at") - timedelta(days=days))
        records.prune()
        assert list(Pad.objects.order_by("pk")) == left


def test_opening_pads_counts_against_the_limit_on_rooms(client, settings):
    settings.LIMIT_FACTOR = 2 / 120
    statuses = [client.post("/score/", REMOTE_ADDR="203.0.113.27").status_code for _ in range(4)]
    assert statuses == [302, 302, 302, 429]
