"""Five games in one form: what is shown, what is remembered, and what is refused."""

import pytest
from django.test import Client

from games import levels, rules
from games.models import Level, Match, Seat
from lobby.members.models import Room
from lobby.ratings.models import RatedSeat
from lobby.ratings.skill import ANCHORS
from tests.forms import form_on

pytestmark = pytest.mark.django_db


def started(client, fields):
    return Match.objects.get(pk=client.post("/play/", fields).url.split("/")[2])


def one_tap(client, page="/"):
    return started(client, form_on(client, page, "/play/").fields).settings


@pytest.fixture
def without_hard(monkeypatch):
    monkeypatch.setitem(levels.STRONGEST, "tranca", Level.MEDIUM)


@pytest.mark.parametrize(
    ("browser", "page", "game", "target"),
    [
        ("it-IT,it", "/", "burraco", 2005),
        ("en", "/it/", "burraco", 2005),
        ("it-IT,it", "/pt-br/", "open", 1500),
        ("pt-BR,pt", "/", "open", 1500),
        ("en", "/", "open", 1500),
    ],
)
def test_the_first_play_follows_the_language(browser, page, game, target):
    chosen = one_tap(Client(headers={"accept-language": browser}), page)
    assert (chosen.rules, chosen.target) == (rules.GAMES[game], target)


def test_a_choice_outranks_the_language_and_a_bare_post_is_still_open_buraco():
    client = Client(headers={"accept-language": "it"})
    assert started(client, {}).rules == "open"
    started(client, {"rules": "tranca", "opening": "75", "target": 3000})
    again = one_tap(client, "/it/")
    assert (again.rules, again.target) == (rules.read_rules("tranca", {"opening": 75}), 3000)


def test_a_remembered_target_gives_way_to_the_games_own(client):
    started(client, {"target": 5000})
    assert started(client, {"rules": "burraco"}).target == 2005
    assert started(client, {"rules": "burraco", "target": 1005}).target == 1005
    assert started(client, {"rules": "open"}).target == 1500
    client.post("/rooms/", {"rules": "burraco"})
    assert Room.objects.get().target == 2005


def test_a_number_of_hands_replaces_the_target_and_is_remembered(client):
    match = started(client, {"rules": "burraco", "hands": 3, "target": 1500, "rated": "true"})
    assert (match.settings.hands, match.target) == (3, None)
    assert not RatedSeat.objects.exists()
    assert one_tap(client).hands == 3
    for fields in ({"target": 2000}, {"hands": ""}, {"rules": "open", "opening": 75}):
        started(client, {"hands": 2})
        assert started(client, fields).settings.hands is None


def test_an_opening_chosen_in_a_room_still_leaves_one_tap_to_play(client):
    started(client, {"hands": 2})
    client.post("/rooms/", {"rules": "open", "opening": 75})
    chosen = one_tap(client)
    assert (chosen.rules.opening, chosen.hands) == (75, None)


@pytest.mark.parametrize("route", ["/play/", "/rooms/"])
@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"rules": "tranca", "jokers": "0"}, "In tranca there is no house rule “jokers”"),
        ({"rules": "burraco", "opening": "75"}, "there is no house rule “opening”"),
        ({"black_three_points": "10"}, "there is no house rule “black_three_points”"),
        ({"hands": "2", "opening": "75"}, "“opening” needs a target, so it cannot go with “hands”"),
        ({"hands": "5"}, "“hands” cannot be “5”"),
        ({"hands": "0"}, "“hands” cannot be “0”"),
        ({"rules": "burraco", "target": "3000"}, "the target cannot be 3000"),
        ({"rules": "closed", "target": "2005"}, "the target cannot be 2005"),
    ],
)
def test_what_cannot_be_played_is_named(client, route, fields, cause):
    page = client.post(route, fields)
    assert (page.status_code, cause in page.text) == (400, True)
    assert not Match.objects.exists() and not Room.objects.exists()


def test_the_page_that_refuses_can_be_sent_as_it_stands(client):
    """Without scripts, the choices of the game before are still ticked."""
    page = client.post("/play/", {"rules": "burraco", "target": 1500, "jokers": 0, "mode": "2v2"})
    client.get = lambda address: page
    assert one_tap(client, "/play/").rules == rules.GAMES["burraco"]


def test_every_game_has_an_anchor_for_each_of_its_levels():
    for name, game in rules.GAMES.items():
        assert list(ANCHORS[name]) == levels.levels_in(game)


@pytest.mark.usefixtures("without_hard")
class TestAGameWithoutHard:
    def test_it_is_refused_by_name_and_medium_is_the_partner(self, client):
        page = client.post("/play/", {"rules": "tranca", "level": "hard"})
        assert (page.status_code, "“Hard” does not play tranca" in page.text) == (400, True)
        started(client, {"level": "hard"})
        match = started(client, {"rules": "tranca", "mode": "2v2"})
        assert [seat.level for seat in match.seats.all()] == ["", "medium", "medium", "medium"]

    def test_a_room_that_changes_to_it_has_medium_in_hards_seat(self, client):
        url = client.post("/rooms/", {"mode": "2v2"}).url
        client.post(f"{url}computer/", {"seat": 1, "level": "hard"})
        client.post(f"{url}settings/", {"rules": "tranca"})
        client.post(f"{url}computer/", {"seat": 3, "level": "hard"})
        assert list(Room.objects.get().seats.values_list("level", flat=True)) == ["", "medium"]
        client.post(f"{url}deal/")
        assert set(Seat.objects.values_list("level", flat=True)) == {"", "medium"}


def test_the_invitation_states_the_rules_in_one_line(client):
    url = client.post("/rooms/", {"rules": "burraco", "hands": 3, "clean_to_go_out": "true"}).url
    line = "2 vs 2 · 3 hands · Close with a burraco pulito"
    assert (
        f"Italian burraco with house rules with me! No account needed. ({line})"
        in client.get(url).text
    )
    assert f'og:description" content="{line}. Tap' in " ".join(Client().get(url).text.split())


def test_a_room_goes_from_hands_to_a_target_and_back(client):
    url = client.post("/rooms/", {"rules": "burraco", "hands": 2}).url
    lengths = []
    for change in ({}, {"hands": ""}, {"hands": 4}):
        client.post(f"{url}settings/", form_on(client, url, "settings/", **change).fields)
        lengths.append(Room.objects.values_list("target", "length").get())
    assert lengths == [(None, 2), (2005, None), (None, 4)]


@pytest.mark.parametrize("route", ["/find/", "/daily/play/"])
@pytest.mark.parametrize(("name", "value"), [("opening", 75), ("hands", 3), ("naps", 1)])
def test_a_game_that_all_play_alike_names_the_house_rule_that_it_refuses(
    client, route, name, value
):
    page = client.post(route, {"rules": "tranca", name: value})
    assert (page.status_code, f"“{name}”" in page.text) == (400, True)
    assert not Match.objects.exists()


@pytest.mark.parametrize(
    ("page", "rules"), [("/it/glossary/", "/it/rules/burraco/"), ("/pt-br/tips/", "/pt-br/rules/")]
)
def test_the_header_leads_to_the_rules_of_the_languages_game(client, page, rules):
    header = client.get(page).text.partition("<nav")[2]
    assert header.partition('href="')[2].startswith(f'{rules}"')
