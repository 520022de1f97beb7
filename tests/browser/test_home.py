"""The first screen of someone who came back, on a small phone."""

import pytest
from playwright.sync_api import expect

from .table_page import TablePage


@pytest.mark.parametrize("path", ["/", "/pt-br/"])
def test_play_their_match_their_room_and_todays_deal_are_above_the_fold(site, browser, path):
    staged = site.stage(seats=("Ana", "Bia"), room="Domingo na casa da vó Zezé com os primos")
    guest, page = staged.guests[0], TablePage.new(browser, locale="pt-BR").page
    match = guest.play(rated="true")
    seat = guest.sit(match)
    seat.ready()
    seat.until(lambda snapshot: snapshot["view"])
    seat.close()
    page.context.add_cookies(guest.cookies)
    page.goto(site.url + path)
    expect(page.locator(".quick [name=rated][value=true]")).to_be_checked()
    room = staged.room.removeprefix(site.url)
    links = [f"[href='/table/{match}/']", f"[href='{room}']", "#welcome [href$='/daily/']"]
    for selector in (".quick > button", ".stake", ".tick.rated", *links):
        expect(page.locator(selector)).to_be_in_viewport(ratio=1)


def test_after_back_it_offers_what_is_there_now_and_keeps_what_was_typed(site, browser):
    table = TablePage.new(browser)
    page, resume = table.page, table.page.get_by_role("link", name="Continue your match")
    page.goto(site.url)
    page.get_by_label("Your name").fill("Ana")
    page.get_by_role("button", name="Play", exact=True).click()
    table.wait_for("draw")
    page.go_back()
    expect(resume).to_be_visible()
    expect(page.get_by_label("Your name")).to_have_value("Ana")

    page.reload()
    resume.click()
    table.wait_for("draw")
    table.choose_from_menu("Resign")
    table.answer(table.question.locator("[value=yes]"))
    table.wait_for("match-over")
    page.go_back()
    expect(page.get_by_role("link", name="Deal of the day 5 min")).to_be_visible()
    expect(resume).to_have_count(0)


def test_the_form_offers_the_lesson_and_says_when_it_cannot_be_rated(site, browser):
    page = TablePage.new(browser).page
    page.goto(site.url)
    form = page.locator(".quick")
    lesson = form.get_by_role("link", name="Learn closed buraco in")
    expect(lesson).to_be_hidden()
    expect(form.get_by_label("Rated")).to_be_hidden()
    form.locator("[name=rules][value=closed]").check()
    for each in (lesson, form.get_by_role("button", name="Play")):
        expect(each).to_be_in_viewport(ratio=1)
    form.locator("summary").click()
    expect(form.get_by_label("Rated")).not_to_be_checked()
    form.locator("[name=jokers]").check()
    expect(form.get_by_label("Rated")).to_be_hidden()
    expect(form.get_by_text("Not rated: house rules")).to_be_visible()


def test_the_form_shows_and_sends_only_what_the_chosen_game_takes(site, browser):
    page = TablePage.new(browser).page
    page.goto(site.url)
    form = page.locator(".quick")

    def choose(*choices):
        for choice in choices:
            form.locator("[name={}][value='{}']".format(*choice.split("="))).check()
        fields = dict(form.evaluate("form => [...new FormData(form)]"))
        return {name: fields[name] for name in ("target", "jokers", "opening") if name in fields}

    form.locator("summary").click()
    assert choose("jokers=0", "opening=75") == {"target": "1500", "jokers": "0", "opening": "75"}
    assert choose("rules=tranca") == {"target": "1500", "opening": "75"}
    expect(form.get_by_label("A black 3 in the hand")).to_be_visible()
    expect(form.get_by_label("No jokers")).to_be_hidden()
    assert choose("hands=3") == {}
    assert choose("rules=burraco", "hands=") == {"target": "2005"}
    expect(form.get_by_label("Close with a burraco pulito")).to_be_visible()
    expect(form.locator("summary b")).to_be_hidden()
