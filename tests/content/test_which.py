"""The questions that find a newcomer's game."""

import re
from html import unescape

import pytest

from games.rules import GAMES

pytestmark = pytest.mark.django_db


def endings(client, path, said=()):
    """What was answered and the page that it led to, for every way through the questions."""
    page = client.get(path).text
    answers = re.findall(r'<a class="button" href="([^"]*)" rel="nofollow">(.*?)</a>', page)
    if not answers:
        yield said, page
    for link, label in answers:
        yield from endings(client, unescape(link), (*said, label))


def game_of(page):
    (game,) = re.findall(r'name="rules" value="(\w+)"', page)
    return game


def test_plain_answers_reach_each_game_one_way_and_any_answers_reach_one_game(client):
    found = dict(endings(client, "/rules/which/"))
    sure = {said: game_of(page) for said, page in found.items() if "I don’t know" not in said}
    assert sure == {
        ("Yes",): "tranca",
        ("No", "Yes", "Yes"): "closed",
        ("No", "Yes", "No"): "stbl",
        ("No", "No", "Yes"): "burraco",
        ("No", "No", "No"): "open",
    }
    assert set(sure.values()) == {game_of(page) for page in found.values()} == set(GAMES)
    assert all("This is your game" in found[said] for said in sure)
    assert '<a class="button" href="/rules/tranca/">Read its rules' in found["Yes",]


@pytest.mark.parametrize(("prefix", "game"), [("", "open"), ("/pt-br", "open"), ("/it", "burraco")])
def test_someone_who_knows_nothing_gets_the_game_of_their_language(client, prefix, game):
    query = dict.fromkeys(["threes", "closed", "pozzetto", "sets"], "unsure")
    assert game_of(client.get(f"{prefix}/rules/which/", query).text) == game


def test_a_step_back_drops_the_last_answer_and_nonsense_is_asked_again(client):
    page = client.get("/rules/which/?threes=no&closed=yes&sets=<b>&fbclid=x").text
    assert "Can you lay three cards of one rank?" in page
    assert 'href="/rules/which/?threes=no" rel="nofollow">Previous question' in page
