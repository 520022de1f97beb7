"""The hint and the review, as a player meets them."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.bots.coached import THROWN_CANASTRA

from .table_page import DESKTOP, TablePage


def assert_accessible(page):
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()


def test_a_hint_points_at_the_cards_and_the_player_makes_the_move(site, browser):
    table = TablePage.open(browser, site.stage(THROWN_CANASTRA), touch=True, locale="pt-BR")
    hint, lit = table.page.locator("#hint"), table.page.locator(".is-hinted")
    table.press(hint)
    expect(table.bubble).to_contain_text("do lixo entra numa canastra de 200 pontos")
    expect(table.page.locator(".pile.is-hinted")).to_be_visible()
    table.play("take")
    expect(lit).to_have_count(0)

    table.page.keyboard.press("h")
    expect(table.bubble).to_contain_text("vira canastra")
    expect(table.page.locator(".hand [aria-pressed=true].is-hinted")).to_have_attribute(
        "data-card", "TH"
    )
    expect(table.page.locator(".meld.is-hinted")).to_have_attribute("data-meld", "0")
    assert_accessible(table.page)
    table.moving(lambda: table.press(table.action("add")))
    assert table.moves_sent == ["take", "add 0 TH"]
    assert table.errors == []

    table.page.route("**/hint/*", lambda route: route.abort())
    table.press(hint)
    expect(table.bubble).to_have_text("A dica não chegou. Tente de novo.")


def test_a_table_with_company_has_no_hint(site, browser):
    table = TablePage.open(browser, site.stage(THROWN_CANASTRA, ("Ana", "Bia")))
    expect(table.page.locator("#undo")).to_be_visible()
    expect(table.page.locator("#hint")).to_be_hidden()


def test_from_the_score_sheet_to_the_review_the_replay_and_back(site, browser):
    table = TablePage.open(browser, site.stage(THROWN_CANASTRA), size=DESKTOP)
    page = table.page
    table.play("draw")
    table.play("discard KD")
    page.get_by_role("link", name="Review this hand").click()

    mistake = page.locator(".mistake").first
    expect(mistake.locator(".reason")).to_contain_text("goes into a canastra worth 200")
    expect(mistake.locator(".better")).to_contain_text("Take the pile")
    expect(mistake.locator(".position").get_by_role("img", name="10 of hearts")).to_be_visible()
    cells = page.locator(".shares td").all_inner_texts()
    points = (int(cell.replace("−", "-").replace(",", "")) for cell in cells)
    cards, play, own, *others, margin = points
    scores = table.snapshot["match"]["scores"][0]
    assert cards + play == margin == scores[0] - scores[1]
    assert own + sum(others) == play and own < 0
    table.resize((360, 640))
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert_accessible(page)

    mistake.get_by_role("link", name="See turn 1 in the replay").click()
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("link", name="Review this hand").click()
    expect(mistake).to_be_visible()
    assert table.errors == []
