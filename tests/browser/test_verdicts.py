"""What the table says of how a match went, and of what giving up would cost."""

import re

from playwright.sync_api import expect

from tests.site import patched

from .positions import LAST_TURN, SIMPLE
from .table_page import TablePage


def resign(table):
    table.choose_from_menu("Resign")
    warning = table.question.inner_text()
    table.answer(table.question.locator("[value=yes]"))
    return warning


def test_a_rated_match_warns_before_a_hint_and_before_resigning(site, browser):
    table = TablePage.new(browser)
    table.page.goto(f"{site.url}/play/")
    table.page.get_by_label("Rated").check()
    table.page.get_by_role("button", name="Play").click()
    table.wait_for("draw")
    table.page.locator("#hint").click()
    expect(table.question).to_contain_text("This match counts for your rating")
    table.answer(table.question.get_by_text("Cancel"))
    cost = re.search(r"about (\d+) points", resign(table))[1]
    expect(table.page.locator("#rating-change")).to_contain_text(str(1500 - int(cost)))


def test_giving_up_the_days_deal_is_not_their_win(site, browser):
    table = TablePage.new(browser)
    table.page.goto(f"{site.url}/daily/")
    table.page.get_by_role("button", name="Play today’s deal").click()
    table.wait_for("draw")
    assert "rated" not in resign(table)
    expect(table.sheet.locator("h2")).to_have_text("You gave up this deal")
    expect(table.page.locator("#day-standing")).to_contain_text("Come back after midnight")


def test_a_tie_above_the_target_says_why_it_plays_on(sit):
    table = sit(LAST_TURN, fields={"scores": [[1140, 1520]]})
    for move in ("draw", "lay 5H 6H 7H", "discard KC"):
        table.play(move)
    expect(table.sheet).to_contain_text("are level, so another hand decides")
    expect(table.page.locator("#target")).to_have_text("tie-break")


def test_whoever_forfeited_by_absence_is_told_on_return(own_site, browser):
    no_wait = (
        "import datetime, django, os; import buracowise.operations.server; django.setup()\n"
        "from games.matches import forfeits; forfeits.LONGEST_ABSENCE = datetime.timedelta()"
    )
    site = own_site(command=patched(no_wait), BURACOWISE_AWAY_GRACE=0.1).start()
    staged = site.stage(SIMPLE | {"pile": []}, ("Ana", "Bia"), kind="paired")
    bia = staged.guests[1].sit(staged.id)
    while not bia.until(lambda now: now["view"]["turn"] == 1)["match"]["verdict"]:
        bia.move("draw")
        bia.move(f"discard {bia.view['hand'][-1]}")

    ana = TablePage.new(browser)
    ana.page.context.add_cookies(staged.guests[0].cookies)
    ana.page.goto(site.url)
    ana.page.get_by_role("link", name="You were away too long, and lost").click()
    expect(ana.sheet).to_be_visible()
    expect(ana.sheet).to_contain_text("so it counts as a loss")
    expect(ana.page.locator("#onward")).to_be_visible()


def test_the_question_follows_what_leaving_costs(site, browser):
    staged = site.stage(SIMPLE | {"pile": []}, ("Ana", "Bia"), kind="paired")
    bia, ana = staged.guests[1].sit(staged.id), TablePage.open(browser, staged)
    ana.play("draw")
    ana.play(f"discard {ana.snapshot['view']['hand'][-1]}")
    ana.choose_from_menu("Leave the table")
    expect(ana.question).to_contain_text("your rating stays as it is. If you leave often")
    bia.until(lambda now: now["view"]["turn"] == 1)
    bia.move("draw")
    expect(ana.question).to_contain_text("It counts as a loss")

    bia.send("leave", if_free=True)
    bia.sync()
    assert bia.match["verdict"] is None
    ana.answer(ana.question.locator("[value=yes]"))
    bia.until(lambda now: now["match"]["verdict"] == "won")
    assert {"type": "leave", "if_free": False} in ana.sent
