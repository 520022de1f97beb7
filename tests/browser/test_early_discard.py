"""Someone who forgets to draw and goes to discard loses nothing."""

import pytest
from playwright.sync_api import expect

from .positions import CLOSED, SIMPLE
from .table_page import TablePage

DRAW_FIRST = "Draw before you discard"


@pytest.mark.parametrize(("start", "rules"), [(SIMPLE, "open"), (CLOSED, "closed")])
def test_no_way_of_discarding_takes_the_pile(sit, start, rules):
    """The 6 goes with the closed pile's top card."""
    table = sit(start, fields={"rules": rules})
    page = table.page

    def slip_on_the_pile():
        box = table.pile.locator(".card").bounding_box()
        page.mouse.move(box["x"] + 5, box["y"] + 5)
        page.mouse.down()
        page.mouse.move(box["x"] + 25, box["y"] + 15)
        page.mouse.up()

    table.card("6H").dblclick(position={"x": 14, "y": 20})
    for attempt in (
        table.pile.click,
        table.pile.dblclick,
        slip_on_the_pile,
        lambda: table.pile.press("Enter"),
        lambda: table.drag("6H", table.pile),
    ):
        page.keyboard.press("Shift")
        expect(table.bubble).to_be_empty()
        attempt()
        expect(table.bubble).to_contain_text(DRAW_FIRST)
        expect(table.card("6H")).to_have_attribute("aria-pressed", "true")

    # This button lies where Discard will.
    table.action("take").dblclick()
    expect(table.question).to_contain_text("This cannot be undone")
    assert table.moves_sent == []
    table.moving(table.question.locator("[value=yes]").click)
    assert [move.split()[0] for move in table.moves_sent] == ["take"]


def test_the_lesson_says_the_same(site, browser):
    learner = TablePage.new(browser, touch=True)
    learner.page.goto(f"{site.url}/lesson/closed/")
    learner.wait_for("draw")
    learner.select(learner.cards()[0])
    learner.pile.tap()
    expect(learner.bubble).to_contain_text(DRAW_FIRST)
