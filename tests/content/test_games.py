"""The pages on the games, and the summary of the rules in force."""

import re

import pytest
from django.test import Client
from django.utils.html import strip_tags
from django.utils.text import capfirst

from games.levels import levels_in
from games.models import Match
from games.rules import GAMES, SWITCHES, fields_of, read_rules
from games.wording import HOUSE_RULES, title

pytestmark = pytest.mark.django_db

SUMMARIES = ["/rules/summary/", "/rules/fragment/"]


def words(html):
    return " ".join(strip_tags(html.replace("</t", " </t").replace("</li", " </li")).split())


def started_from(route):
    """The rules of the match that each button starts, when it is pressed twice."""
    client, started = Client(enforce_csrf_checks=True), []
    page = client.get(f"/pt-br/rules/{route}/").text
    for action, form in re.findall(r'<form [^>]*action="(.*?)">(.*?)</form>', page, re.S):
        fields = dict(re.findall(r'name="(\w+)" value="(.*?)"', form))
        table = client.post(action, fields)["Location"]
        assert client.post(action, fields)["Location"] == table
        started.append(Match.objects.get(pk=table.split("/")[2]).settings.rules)
    return started


@pytest.mark.parametrize(
    ("route", "offered"),
    [
        ("closed", [GAMES["closed"]] * 2),
        ("stbl", [GAMES["stbl"]] * 2),
        ("tranca", [GAMES["tranca"]] * 2),
        ("burraco", [GAMES["burraco"]] * 2),
        ("differences", list(GAMES.values())),
    ],
)
def test_each_button_starts_its_own_game_once(route, offered):
    assert started_from(route) == offered


def test_each_house_rule_has_a_button_that_starts_a_game_with_it_alone():
    houses = [tuple(*rules.house.items()) for rules in started_from("house")]
    assert sorted(houses) == sorted((key, each) for key in HOUSE_RULES for each in HOUSE_RULES[key])


def test_each_game_has_a_line_in_the_comparison(client):
    page = client.get("/rules/differences/").text
    assert list(map(words, re.findall("<tbody>.*?</tbody>", page, re.S))) == [
        "Open buraco No sets Open pile Go out with a clean canastra",
        "Closed buraco With sets Closed pile Go out with any canastra",
        "STBL buraco No sets Closed pile Go out with a clean canastra",
        "Tranca With sets Closed pile Go out with any canastra "
        "Black 3s lock the pile, and red 3s score. This game has no jokers.",
        "Italian burraco With sets Open pile Close with any burraco "
        "You close with a discard that is no wild card.",
    ]


def test_the_questions_have_every_games_rulings_and_levels(client):
    questions = words(client.get("/questions/").text)
    for route in ("tranca", "burraco", "house"):
        page = client.get(f"/rules/{route}/").text
        rulings = re.findall(r"<h3>[^<]*\?\s*</h3>\s*<p>.*?</p>", page, re.S)
        assert rulings
        assert [each for each in map(words, rulings) if each not in questions] == []
    for game in GAMES.values():
        levels = ", ".join(str(level.label) for level in levels_in(game))
        assert f"{capfirst(title(game))}: {levels} " in questions


def test_a_closed_pile_is_drawn_with_only_its_top_card(client):
    page = client.get("/rules/closed/").text
    pile = re.search(r"The pile: 5 cards\s*</dt>(.*?)</dd>", page, re.DOTALL)[1]
    assert pile.count("buried") == 4
    assert re.findall('aria-label="(.*?)"', pile) == ["7 of hearts"]


def tables(game):
    """The game as it is, with each house rule alone, and with all of them."""
    house = {
        each: next(s for s in SWITCHES[each] if s != getattr(game, each)) for each in game.switches
    }
    choices = [{}, *({each: house[each]} for each in house), house]
    return [read_rules(game.name, each) for each in choices]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_summary_tells_each_rule_in_force_and_no_other(client, game):
    tranca, burraco = game.name == "tranca", game.name == "burraco"
    for rules in tables(game):
        text = words(
            client.get("/rules/summary/", fields_of(rules))
            .text.split("<article>")[1]
            .split("</article>")[0]
        )
        told = {
            f"{len(rules.deck)} cards, two or four": True,
            "or more cards of one rank": rules.sets,
            "sequences or sets": rules.sets or rules.ace_sets,
            "or more aces": rules.ace_sets,
            "putting its top card down": rules.closed_pile,
            "Make a clean canastra": rules.clean_to_go_out and not burraco,
            "clean or dirty": not rules.clean_to_go_out and not burraco,
            "Make a burraco pulito": rules.clean_to_go_out and burraco,
            "of any kind": not rules.clean_to_go_out and burraco,
            "a 2 or a joker": bool(rules.jokers) and not burraco,
            f"Joker {rules.joker_points}": bool(rules.jokers),
            "may not discard that card": "throw_back" in rules.house,
            "only if one is still on the table": rules.forgive_morto,
            "add up to 75": bool(rules.opening),
            "1 to 4 hands": not rules.opening,
            "draw the next": rules.redraw,
            "Royal canastra 1,000": rules.long_canastras,
            "in its own place and suit": not tranca,
            "from the 4 up to the ace": tranca,
            "not 2s or 3s": tranca,
            f"Black 3 left in the hand {rules.black_three_points} Any other card 10": tranca,
            "with a canastra 100 Each red 3, with no canastra −100": tranca,
            "untaken morto replaces it": not burraco,
            "Turn up one card": burraco,
            "already held its twin": burraco,
            "The last 2 cards of the stock": burraco,
            "Pinella (any 2) 20": burraco,
            "Burraco semipulito 150": burraco,
        }
        assert {phrase: phrase in text for phrase in told} == told, rules


@pytest.mark.parametrize("prefix", ["", "/pt-br", "/it"])
@pytest.mark.parametrize(
    "path", ["burraco/", "fragment/?rules=burraco", "fragment/?rules=burraco&clean_to_go_out=true"]
)
def test_burraco_is_told_in_its_own_words(client, prefix, path):
    text = words(
        client.get(f"{prefix}/rules/{path}").text.split("<article>")[-1].split("</article>")[0]
    )
    assert all(word in text for word in ("pozzetto", "pinella", "semipulito"))
    assert not re.findall(r"(?i)\b(?:mortos?|canastr\w+|go(?:ing)? out)\b", text)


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
