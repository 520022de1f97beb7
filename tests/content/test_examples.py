import re
from dataclasses import replace

import pytest
from django.http import HttpResponse
from django.template import Context, Template
from django.utils.html import strip_tags

from buracowise.content.templatetags.examples import UntrueExampleError
from games.rules import OPEN, Rules


def words(response):
    return " ".join(strip_tags(response.text.replace("</t", " </t")).split())


@pytest.mark.parametrize(
    "claim",
    [
        '{% example "5H 6H 8H" reads="clean" %}',
        '{% example "2H 3H 4H" add="6H" reads="clean" %}',
        '{% scene hand="9C TC JC" took_morto=True moves="lay 9C TC JC" ends="out" %}',
        '{% scene hand="9C TC JC" moves="lay 9C TC JC" ends="needs_clean_canastra" %}',
        '{% example "8S 8H 8C" reads="clean" %}',
        '{% scene pile="4D 7H" hand="5H 6H 9S" moves="take lay 5H 6H 7H" ends="taken" %}',
        '{% example "8S JK TS" reads="dirty" %}',
    ],
)
def test_a_page_cannot_claim_what_the_rules_deny(claim):
    with pytest.raises(UntrueExampleError):
        Template("{% load examples %}" + claim).render(Context({"rules": Rules(jokers=0)}))


@pytest.mark.parametrize(
    ("route", "score"),
    [
        ("points", "Cards in hand 0 −70 Morto not taken 0 −100 Total 390 −10"),
        (
            "tranca",
            "Cards on the table 100 40 Canastras 200 0 Red 3s 200 −100 Going out 100 0 "
            "Cards in hand 0 −120 Morto not taken 0 −100 Total 600 −280",
        ),
        (
            "burraco",
            "Cards on the table 100 70 Burrachi 150 100 Closing 100 0 "
            "Cards in hand 0 −50 Pozzetto not taken 0 −100 Total 350 20",
        ),
    ],
)
def test_the_worked_hands_add_up(client, route, score):
    assert score in words(client.get(f"/rules/{route}/"))


def test_a_pages_numbers_follow_its_rules():
    other = replace(
        OPEN, rank_points={**OPEN.rank_points, "A": 25}, bonuses={**OPEN.bonuses, "clean": 300}
    )
    page = Template('{% load examples %}{% include_under rules "content/parts/summary.html" %}')
    text = words(HttpResponse(page.render(Context({"rules": other}))))
    assert "Ace 25" in text
    assert "Clean canastra 300" in text


def test_numbers_are_written_the_readers_way(client):
    assert "1,500, 2,000, 3,000 or 5,000 points" in words(client.get("/rules/"))
    assert "1.500, 2.000, 3.000 ou 5.000 pontos" in words(client.get("/pt-br/rules/"))


@pytest.mark.parametrize(
    ("cards", "said"),
    [
        ("5H 6H 7H", "Clean sequence. One suit in a row, no wild card: 15 points."),
        ("3H 4H 5H JK 7H 8H 9H", "Dirty canastra. 90 for the cards and a bonus of 100 make 190"),
        ("5H JK JK", "Not allowed. A sequence can hold only one wild card."),
        ("5H 6H", "Not allowed. A sequence needs at least three cards."),
        ("5H 6H 7H 7H 9Z <b>", "Clean sequence."),
        ("", "No cards picked yet."),
    ],
)
@pytest.mark.parametrize("path", ["/rules/sequences/verdict/", "/rules/sequences/"])
def test_try_a_sequence_with_and_without_scripts(client, path, cards, said):
    answer = client.get(path, {"card": cards.split()}).text.split('id="verdict"')[-1]
    assert said in strip_tags(answer.split("</form>")[0])


@pytest.mark.parametrize(
    ("game", "cards", "said"),
    [
        ("closed", "7H 7S 7S", "Clean set. One rank, no wild card: 15 points."),
        ("closed", "7H 7S JK", "Dirty set."),
        ("closed", "7H 7S 7S 7D 7D 7C 7C", "Clean canastra. 35 for the cards and a bonus of 200"),
        ("closed", "7H 7S JK 2S", "A meld can hold only one wild card."),
        ("closed", "2H 2H 2S", "There is no set of 2s"),
        ("closed", "7S 7C 8H", "one suit in a row, or all of one rank"),
        ("stbl", "7H 7S 7S", "Cards of one rank are not a meld."),
        ("tranca", "4H 5H 2H", "Dirty sequence. The marked card is wild. In all, 30 points."),
        ("tranca", "3H 4H 5H", "no meld holds a 3"),
        ("tranca", "4H 5H JK", "This game has no jokers."),
        ("burraco", "4H 5H 6H 7H 8H 9H TH JK", "Burraco semipulito. 80 for the cards"),
        ("burraco", "2H 2H 2S", "There is no set of pinelle"),
    ],
)
@pytest.mark.parametrize("path", ["/rules/sequences/verdict/", "/rules/sequences/"])
def test_the_box_follows_the_game_chosen(client, path, game, cards, said):
    page = client.get(path, {"rules": game, "card": cards.split()}).text
    assert said in strip_tags(page.split('id="verdict"')[-1].split("</form>")[0])


def test_the_picker_keeps_its_ticks_without_scripts(client):
    page = client.get("/rules/sequences/", {"rules": "stbl", "card": ["AH", "JK", "JK"]}).text
    assert re.findall(r'value="(\w+)"\s+checked', page) == ["stbl", "AH", "JK", "JK"]


def test_the_tables_fragment_has_no_frame_and_brings_its_styles(client):
    fragment = client.get("/pt-br/rules/fragment/").text
    assert "O morto e a batida" in fragment
    assert "content/rules.css" in fragment
    assert "<body" not in fragment
