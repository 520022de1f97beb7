from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from buracowise.lesson.script import STEPS

from .table_page import TablePage


def test_the_lesson_from_the_home_page_to_a_first_match(site, browser):
    learner = TablePage.new(browser, touch=True)
    page = learner.page
    page.goto(f"{site.url}/pt-br/")
    page.get_by_role("link", name="Aprenda jogando").tap()
    learner.wait_for("draw")
    learner.action("take").tap(force=True)
    expect(learner.bubble).to_contain_text("O lixo está vazio")

    for number, step in enumerate(STEPS):
        if number == 3:
            page.reload()
            expect(page.locator("#step-title")).to_have_text("Use um curinga")
            assert page.locator(".hand .is-taught").count() == 4
            assert Axe().run(page).violations_count == 0
        learner.play(step.move)

    expect(page.locator("#passed .total td")).to_have_text(str(50 + 80 + 55 + 35 + 200 + 100))
    assert Axe().run(page).violations_count == 0
    page.get_by_role("button", name="Jogar no fácil").tap()
    learner.wait_for("draw")
    assert (learner.snapshot["seats"][1]["level"], learner.errors) == ("easy", [])
