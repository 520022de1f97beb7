"""A match's settings, from the forms to the rematch."""

import json

import pytest
from django.core.management import CommandError, call_command
from django.test import Client

from games import rules
from games.models import Match, MatchSettings, Mode
from lobby.members.models import Room
from lobby.seating.models import RoomSeat
from tests.forms import form_on
from tests.playing import play_until

HOUSE = {"rules": "closed", "jokers": "0", "forgive_morto": "true"}
HOUSE_RULES = rules.read_rules("closed", {"jokers": 0, "forgive_morto": True})


def started(client, fields):
    return Match.objects.get(pk=client.post("/play/", fields).url.split("/")[2]).settings


@pytest.mark.django_db
class TestQuickMatch:
    def test_a_newcomer_is_offered_2_vs_2_but_a_bare_post_is_as_it_was(self, client):
        assert started(client, form_on(client, "/").fields).mode == "2v2"
        assert started(Client(), {}) == MatchSettings(rules.OPEN, Mode.ONE_VS_ONE, 1500, None)

    def test_the_last_rules_are_preselected_but_a_post_that_names_none_is_open(self, client):
        assert started(client, HOUSE | {"target": 5000}).rules == HOUSE_RULES
        assert started(client, {}).rules == rules.OPEN
        again = started(client, form_on(client, "/").fields)
        assert (again.rules, again.target) == (HOUSE_RULES, 5000)
        client.post("/rooms/", form_on(client, "/", "/rooms/").fields)
        assert Room.objects.get().settings.rules == HOUSE_RULES

    def test_a_switch_at_its_games_own_setting_is_no_house_rule(self, client):
        chosen = started(client, {"rules": "STBL ", "closed_pile": "True", "jokers": "4"})
        assert chosen.rules == rules.GAMES["stbl"]

    @pytest.mark.parametrize("route", ["/play/", "/rooms/"])
    @pytest.mark.parametrize(
        ("fields", "cause"),
        [
            ({"rules": "italiano"}, "italiano is not one of"),
            ({"jokers": "2"}, "jokers cannot be “2”. Use 4 / 0"),
            ({"sets": "talvez"}, "sets cannot be “talvez”"),
            ({"joker": "0"}, "no house rule called “joker”"),
            ({"rules": "open", "<b>": "1"}, "no house rule called “&lt;b&gt;”"),
        ],
    )
    def test_an_unknown_game_or_switch_is_named(self, client, route, fields, cause):
        page = client.post(route, fields)
        assert (page.status_code, cause in page.text) == (400, True)
        assert not Match.objects.exists() and not Room.objects.exists()


@pytest.mark.django_db
class TestRoom:
    @pytest.fixture
    def url(self, client):
        return client.post("/rooms/", HOUSE | {"name": "Ana", "clock": 60}).url

    def test_the_rules_are_shown_before_sitting_and_the_invitation_names_the_game(
        self, client, url
    ):
        page = Client().get(url).text
        assert "Ana invites you to play closed buraco with house rules" in page
        assert "With sets · Closed pile · Go out with any canastra · No jokers" in page
        assert "play%20closed%20buraco" in client.get(url).text

    def test_only_the_host_changes_them_and_only_until_the_deal(self, client, url):
        bia, change = Client(), {"rules": "stbl", "target": 2000, "clock": 30}
        bia.post(f"{url}join/")
        assert "Only the host" in bia.post(f"{url}settings/", change, follow=True).text
        client.post(f"{url}settings/", form_on(client, url, "settings/").fields)
        assert Room.objects.get().settings == MatchSettings(HOUSE_RULES, Mode.TWO_VS_TWO, 3000, 60)
        client.post(f"{url}settings/", change)
        client.post(f"{url}deal/")
        client.post(f"{url}settings/", HOUSE)
        expected = MatchSettings(rules.GAMES["stbl"], Mode.TWO_VS_TWO, 2000, 30)
        assert Match.objects.get().settings == Room.objects.get().settings == expected

    def test_a_smaller_table_keeps_its_people_or_is_refused(self, client, url):
        bia, caio = Client(), Client()
        client.post(f"{url}computer/", {"seat": 1, "level": "easy"})
        bia.post(f"{url}join/", {"name": "Bia", "seat": 3})
        caio.post(f"{url}join/")
        assert "more than two" in client.post(f"{url}settings/", {"mode": "1v1"}, follow=True).text
        caio.post(f"{url}leave/")
        client.post(f"{url}settings/", {"mode": "1v1"})
        assert list(RoomSeat.objects.values_list("number", "member__name")) == [
            (0, "Ana"),
            (1, "Bia"),
        ]


@pytest.mark.django_db
def test_audit_names_a_match_whose_rules_are_unknown(client):
    client.post("/play/")
    Match.objects.update(house={"trincas": True})
    with pytest.raises(CommandError, match="trincas"):
        call_command("audit")


def test_the_settings_reach_the_record_the_rematch_and_the_deal_again(site, tmp_path):
    guest = site.guest()
    match_id = guest.play(mode="2v2", level="medium", target=2000, **HOUSE)
    seat = guest.sit(match_id)
    play_until([seat], done=lambda seat: seat.match["scores"])
    seat.send("resign")
    seat.until(lambda snapshot: snapshot["match"]["winner"] is not None)

    for message in seat.received:
        assert len((message.get("view") or {}).get("pile", [])) <= 1
        assert not any("cards" in event for event in message.get("events", []))
    (tmp_path / "record.json").write_text(text := guest.get(f"/table/{match_id}/record.json").text)
    record = json.loads(text)
    assert (record["format"], record["house"]) == (2, {"jokers": 0, "forgive_morto": True})
    verdict = json.loads(site.manage("replay", "--json", tmp_path / "record.json").stdout)
    assert (verdict["score"], verdict["proof"]) == (seat.match["scores"][0], "verified")
    assert guest.get(f"/table/{match_id}/replay/").status == 200
    for route in ("rematch", "again"):
        later = guest.sit(guest.post(f"/table/{match_id}/{route}/", hand=1).location.split("/")[2])
        assert (later.match["rules"], later.match["target"]) == (HOUSE_RULES.view(), 2000)
