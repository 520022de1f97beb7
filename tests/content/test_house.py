"""The house rules' page and the summary list whatever `games.wording` has words for."""

import re
from dataclasses import dataclass

import pytest

from games.rules import GAMES, OPEN, SWITCHES, Rules
from games.wording import HOUSE_RULES, RuleWords, Ruling

from .test_games import words

pytestmark = pytest.mark.django_db


def test_every_setting_that_changes_a_game_has_words_and_no_other_has():
    changes = {
        (switch, setting)
        for game in GAMES.values()
        for switch in game.switches
        for setting in SWITCHES[switch]
        if setting != getattr(game, switch)
    }
    assert changes == {(switch, each) for switch in HOUSE_RULES for each in HOUSE_RULES[switch]}


def test_a_rule_names_the_games_that_take_it(client):
    page = words(client.get("/rules/house/").text)
    assert "with 75 A choice in open buraco, closed buraco, STBL buraco and tranca." in page
    assert "only 10 A choice in tranca. If you still hold it" in page
    assert "it costs 10, not 100." in page
    assert "The 4 jokers stay in the box, and you play with 104 cards." in page


def test_a_new_switch_needs_only_its_field_and_its_words(client, monkeypatch):
    @dataclass(frozen=True, eq=False)
    class WithNaps(Rules):
        naps: int = 0

    ruling = Ruling("May I snore?", "During %(setting)s of them.")
    naps = RuleWords("Two naps", "Take %(setting)s naps with %(hand_size)s cards.", (ruling,))
    monkeypatch.setitem(GAMES, "open", WithNaps(switches=(*OPEN.switches, "naps")))
    monkeypatch.setitem(SWITCHES, "naps", (0, 2))
    monkeypatch.setitem(HOUSE_RULES, "naps", {2: naps})
    told = "Take 2 naps with 11 cards. May I snore? During 2 of them."

    page = client.get("/rules/house/").text
    assert f"Two naps A choice in open buraco. {told} Play with this rule" in words(page)
    assert 'name="naps" value="2"' in page
    assert "May I snore?" in client.get("/questions/").text
    for path in ("/rules/summary/", "/rules/fragment/"):
        assert f"Two naps {told}" in words(client.get(path, {"naps": 2}).text)


def test_the_table_of_victory_points(client):
    table = re.search(
        r'<table class="values victory">.*</table>', client.get("/rules/house/").text, re.S
    )[0]
    head, *rows = map(words, re.findall("<tr>.*?</tr>", table, re.S))
    assert head == "Victory points 1 or 2 hands 3 hands 4 hands"
    assert (len(rows), rows[0], rows[4]) == (11, "10 × 10 50 50 100", "14 × 6 450 500 900")
    assert rows[-2:] == ["19 × 1 1,000 1,500 2,000", "20 × 0 more more more"]
