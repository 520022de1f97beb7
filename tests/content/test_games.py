"""The pages on the three games and the house rules, and the summary of the rules in force."""

import re
from dataclasses import replace
from itertools import product

import pytest
from django.test import Client
from django.utils.html import strip_tags

from games.models import Match
from games.rules import GAMES, OPEN, SWITCHES, Rules, fields_of

pytestmark = pytest.mark.django_db

SUMMARIES = ["/rules/summary/", "/rules/fragment/"]


def words(html):
    return " ".join(strip_tags(html.replace("</t", " </t").replace("</li", " </li")).split())


@pytest.mark.parametrize(
    ("route", "offered"),
    [
        ("closed", [GAMES["closed"]] * 2),
        ("stbl", [GAMES["stbl"]] * 2),
        ("differences", list(GAMES.values())),
        (
            "house",
            [
                Rules(jokers=0),
                Rules(joker_points=20),
                Rules(throw_back=False),
                Rules(forgive_morto=True),
                Rules(sets=True),
            ],
        ),
    ],
)
def test_each_button_starts_its_own_game_once(route, offered):
    client, started = Client(enforce_csrf_checks=True), []
    page = client.get(f"/pt-br/rules/{route}/").text
    for action, form in re.findall(r'<form [^>]*action="(.*?)">(.*?)</form>', page, re.S):
        fields = dict(re.findall(r'name="(\w+)" value="(.*?)"', form))
        table = client.post(action, fields)["Location"]
        assert client.post(action, fields)["Location"] == table
        started.append(Match.objects.get(pk=table.split("/")[2]).settings.rules)
    assert started == offered


def test_the_table_of_differences_follows_the_games(client, monkeypatch):
    def table():
        return words(re.search("<table.*</table>", client.get("/rules/differences/").text, re.S)[0])

    assert table() == (
        "Open Closed STBL Sets No sets With sets No sets "
        "The pile Open pile Closed pile Closed pile "
        "Going out Go out with a clean canastra Go out with any canastra "
        "Go out with a clean canastra"
    )
    monkeypatch.setitem(GAMES, "open", replace(OPEN, closed_pile=True))
    monkeypatch.setattr("buracowise.content.templatetags.examples._expect", lambda *claim: None)
    assert "pile" not in table()


def test_a_closed_pile_is_drawn_with_only_its_top_card(client):
    page = client.get("/rules/closed/").text
    pile = re.search(r"The pile: 5 cards\s*</dt>(.*?)</dd>", page, re.DOTALL)[1]
    assert pile.count("buried") == 4
    assert re.findall('aria-label="(.*?)"', pile) == ["7 of hearts"]


def test_the_summary_tells_each_rule_in_force_and_no_other(client):
    for settings in product(*SWITCHES.values()):
        rules = Rules("open", **dict(zip(SWITCHES, settings, strict=True)))
        text = words(client.get("/rules/fragment/", fields_of(rules)).text)
        told = {
            "cards of one rank": rules.sets,
            "putting its top card down": rules.closed_pile,
            "Make a clean canastra": rules.clean_to_go_out,
            "clean or dirty": not rules.clean_to_go_out,
            "a 2 or a joker": bool(rules.jokers),
            "Joker 50": bool(rules.jokers) and rules.joker_points == 50,
            "Joker 20": bool(rules.jokers) and rules.joker_points == 20,
            "may not discard that card": not rules.throw_back and not rules.closed_pile,
            "only if one is still on the table": rules.forgive_morto,
        }
        assert {phrase: phrase in text for phrase in told} == told, rules


@pytest.mark.parametrize("path", SUMMARIES)
@pytest.mark.parametrize(
    ("query", "heading"),
    [
        ("", "Open buraco No sets Open pile Go out with a clean canastra"),
        ("rules=stbl&lang=en&fbclid=x", "STBL buraco No sets Closed pile"),
        (
            "rules=closed&jokers=0",
            "Closed buraco with house rules With sets Closed pile "
            "Go out with any canastra No jokers",
        ),
    ],
)
def test_the_summary_is_headed_by_the_game_and_its_house_rules(client, path, query, heading):
    assert heading in words(client.get(f"{path}?{query}").text)


def test_the_summary_counts_the_deck_in_use(client):
    assert "108 cards" in client.get("/rules/summary/").text
    assert "104 cards" in client.get("/rules/summary/?jokers=0").text


@pytest.mark.parametrize("path", [*SUMMARIES, "/rules/sequences/", "/rules/sequences/verdict/"])
@pytest.mark.parametrize(
    ("query", "named"),
    [
        ("rules=<i>tranca", "&lt;i&gt;tranca"),
        ("rules=closed&jokers=3", "jokers cannot be “3”"),
    ],
)
def test_unknown_rules_are_named_and_refused(client, path, query, named):
    response = client.get(f"{path}?{query}")
    assert response.status_code == 400
    assert named in response.text


@pytest.mark.parametrize("path", [*SUMMARIES, "/rules/sequences/", "/daily/", "/pt-br/daily/"])
def test_a_page_ignores_what_an_app_adds_to_its_link(client, path):
    names = "mibextid srsltid ttclid msclkid gad_source _gl ref mode target joker"
    for added in (*(f"&{name}=x" for name in names.split()), "?fbclid=x"):
        response = client.get(f"{path}?rules=closed{added}")
        assert (response.status_code, response.context["rules"].name) == (200, "closed"), added


def test_the_tables_dialog_asks_for_the_rules_of_its_match(client):
    table = client.post("/play/", {"rules": "closed", "jokers": "0"}, follow=True).text
    assert 'data-source="/rules/fragment/?rules=closed&amp;jokers=0"' in table
