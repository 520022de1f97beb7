import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from .positions import run
from .table_page import TablePage

SUITS = dict(zip("♠♥♦♣", "SHDC", strict=True))


def follow_the_words(learner):
    """Tap the cards that the step's last sentence names, and then the button that it ends with."""
    text = learner.page.locator("#step-text").text_content()
    order = text[text.index("Toque") :].replace("10", "T")
    cards = [rank + SUITS[suit] for rank, suit in re.findall(r"(\w)([♠♥♦♣])", order)]
    if " ao " in order:
        cards = run(cards[0][0], cards[1][0], cards[0][1])
    learner.select(*cards, *["JK"] * order.count("curingão"))
    label = order.rpartition(" em ")[2].rstrip(".")
    if order.endswith("nas suas damas."):
        learner.our_melds.first.tap()
    elif order.startswith("Toque no lixo"):
        learner.pile.tap()
        learner.answer(learner.question.get_by_role("button", name=label, exact=True))
    else:
        learner.page.get_by_role("button", name=label, exact=True).tap()
    expect(learner.page.locator("#step-text, #passed[open]").last).not_to_have_text(text)


def test_a_phone_finishes_the_lesson_by_following_only_its_words(site, browser):
    learner = TablePage.new(browser, touch=True)
    page = learner.page
    page.goto(f"{site.url}/pt-br/")
    page.get_by_role("link", name="Aprenda jogando").tap()
    learner.wait_for("draw")
    learner.action("take").tap(force=True)
    expect(learner.bubble).to_contain_text("O lixo está vazio")

    for _ in range(3):
        follow_the_words(learner)
    page.reload()
    expect(page.locator("#step-title")).to_have_text("Use um curinga")
    expect(page.locator(".hand .is-taught")).to_have_count(4)
    assert Axe().run(page).violations_count == 0
    while not page.locator("#passed").is_visible():
        follow_the_words(learner)

    expect(page.locator("#passed .total td")).to_have_text(str(50 + 80 + 55 + 35 + 200 + 100))
    assert Axe().run(page).violations_count == 0
    expect(page.locator("#passed p a")).to_have_attribute("href", "/lesson/closed/")
    page.get_by_role("button", name="Jogar no fácil").tap()
    learner.wait_for("draw")
    assert (learner.snapshot["seats"][1]["level"], learner.errors) == ("easy", [])


@pytest.mark.parametrize(
    ("game", "score"),
    [
        ("closed", [110 + 35 + 30, 100, 100, 375]),
        ("tranca", [70 + 30 + 30, 100, 100, 100, 430]),
        ("burraco", [80 + 40 + 40 + 45, 150, 200, 100, 655]),
    ],
)
def test_so_does_each_games_lesson_which_leads_to_a_match_of_it(site, browser, game, score):
    learner = TablePage.new(browser, touch=True, locale="pt-BR")
    page = learner.page
    page.goto(f"{site.url}/lesson/{game}/")
    learner.wait_for("draw")
    while not page.locator("#passed").is_visible():
        follow_the_words(learner)

    expect(page.locator("#passed td")).to_have_text(list(map(str, score)))
    page.get_by_role("button", name="Jogar no fácil").tap()
    learner.wait_for("draw")
    assert (learner.snapshot["match"]["rules"]["name"], learner.errors) == (game, [])


def test_the_lesson_carries_on_by_itself_when_the_connection_is_back(site, browser):
    learner = TablePage.new(browser, touch=True, locale="pt-BR")
    page = learner.page
    page.goto(f"{site.url}/lesson/")
    learner.wait_for("draw")
    follow_the_words(learner)
    page.route("**/referee/*", lambda route: route.abort())
    page.reload()
    expect(learner.bubble).to_contain_text("Sem conexão")
    page.unroute("**/referee/*")
    expect(page.locator("#step-title")).to_have_text("Baixe um jogo")

    page.context.set_offline(True)
    learner.select("4H", "5H", "6H")
    expect(learner.bubble).to_contain_text("Sem conexão")
    page.context.set_offline(False)
    expect(learner.bubble).to_be_empty()
    expect(learner.action("lay")).to_be_enabled()
