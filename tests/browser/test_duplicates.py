"""The deal of the day and a challenge, from the first tap to the results, on a small phone."""

from playwright.sync_api import expect

from tests.site import patched

from .table_page import TablePage
from .test_every_game import choose_move

TOMORROW = """
import datetime
from django.utils import timezone
timezone.now = lambda now=timezone.now: now() + datetime.timedelta(days=1)
"""


def play_until(table, end):
    while table.catch_up() != end:
        table.play(choose_move(table.snapshot))
    expect(table.sheet).to_be_visible()


def test_the_deal_of_the_day_is_sealed_today_and_checked_tomorrow(own_site, browser):
    site, table = (
        own_site().start(),
        TablePage.new(browser, locale="pt-BR", preferences={"confirm": False}),
    )
    page, check = table.page, table.page.locator("#deal-check")
    page.goto(f"{site.url}/pt-br/daily/")
    page.get_by_role("link", name="Fechado", exact=True).click()
    page.get_by_role("button", name="Jogar a rodada de hoje").click()
    table.wait_for("draw")
    expect(page.locator("#hint")).to_be_hidden()
    play_until(table, "match-over")
    expect(check).to_contain_text("Conferência amanhã")
    expect(page.locator("#sheet .button:visible")).to_have_text(
        ["Ver a mesa", "Ver como você se saiu", "Início"]
    )
    expect(page.locator("#day-standing")).to_contain_text("Difícil")
    expect(page.locator("#day-standing .tomorrow")).to_contain_text("2 dias seguidos")
    table.answer(page.locator("#results"))
    expect(page.locator(".day")).to_contain_text("Ninguém mais terminou ainda")
    assert "Meu%20saldo" in page.locator(".whatsapp").get_attribute("href")

    page.wait_for_load_state("networkidle")
    site.stop()
    site.command = patched(TOMORROW)
    site.start()
    page.reload()
    page.get_by_role("link", name="Ver como o Difícil jogou").click()
    page.locator("[data-go='+turn']").click()
    expect(page.locator("#slider")).not_to_have_value("0")
    page.wait_for_url(lambda url: "rules=closed" in url and "move=" in url)
    page.go_back()
    page.get_by_role("link", name="Conferir minhas cartas").click()
    expect(check).to_have_attribute("data-finding", "verified")
    expect(page.locator("#review-link")).to_be_visible()
    assert table.errors == []


def test_a_friend_answers_a_challenge_and_both_see_the_results(site, browser):
    start = {"hands": [["5H", "6H", "7H"], ["3C", "9D", "QS"]], "stock": ["KC"]}
    ana = TablePage.open(browser, site.stage(start, ("", "easy"), target=3000))
    ana.wait_for("draw")
    for move in ("draw", "discard KC"):
        ana.play(move)
    expect(ana.sheet).to_be_visible()
    ana.answer(ana.page.get_by_role("button", name="Challenge a friend"))
    ana.page.get_by_label("Your name").fill("Ana")
    ana.page.get_by_role("button", name="Continue").click()
    expect(ana.page.locator("main summary")).to_contain_text("from Ana")

    bia = TablePage.new(browser)
    bia.page.goto(ana.page.get_by_label("The challenge’s link").input_value())
    expect(bia.page.locator("h1")).to_have_text("Ana challenges you at open buraco")
    bia.page.get_by_label("Your name").fill("Bia")
    bia.page.get_by_role("button", name="Accept the challenge").dblclick()
    bia.wait_for("draw")
    for move in ("draw", "discard 5H"):
        bia.play(move)
    bia.answer(bia.page.locator("#results"))
    expect(bia.page.locator(".entries tbody bdi")).to_have_text(["Ana", "Bia"])
    bia.page.get_by_role("link", name="Replay").first.click()
    expect(bia.page.locator(".hand .card")).to_have_count(3)

    ana.page.goto(site.url)
    ana.page.get_by_role("link", name="Your challenge 1 result").click()
    expect(ana.page.locator(".entries tbody tr")).to_have_count(2)
    assert ana.errors + bia.errors == []
