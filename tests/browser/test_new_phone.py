"""A member on a new phone, as the family at the table meets it."""

from playwright.sync_api import expect

from .positions import SIMPLE
from .table_page import TablePage


def test_the_table_is_asked_who_it_is_and_the_new_phone_gets_her_seat(site, browser):
    staged = site.stage(SIMPLE, ("Ana", "Bia"), room="Domingo")
    ana, phone = TablePage.open(browser, staged), TablePage.new(browser, touch=True)
    phone.page.goto(staged.room)
    phone.page.get_by_label("Your name").fill("Bia")
    phone.page.locator("#queue-up").tap()
    expect(phone.page.locator("#knocked")).to_contain_text("already has a member called Bia")

    ana.page.on("dialog", lambda dialog: dialog.accept())
    ana.page.get_by_role("button", name="Do you know Bia? Answer", exact=True).click()
    ana.page.get_by_role("button", name="Yes, it is Bia").click()
    expect(phone.page).to_have_url(staged.url)
    expect(ana.page.locator("#room-news")).to_be_hidden()
    assert ana.errors == phone.errors == []


def test_back_from_the_question_about_anothers_link_shows_the_link_again(site, browser):
    staged = site.stage(SIMPLE, ("Ana", "Bia"), room="Domingo")
    ana, bia = (TablePage.open(browser, staged, seat).page for seat in (0, 1))
    ana.goto(f"{staged.room}members/")
    link = ana.locator("#private-link").input_value()
    bia.goto(link)
    bia.get_by_role("button", name="Go to the room").click()
    bia.wait_for_selector("[name=records]")
    bia.wait_for_load_state()
    bia.get_by_role("link", name="Stay as I am").click()
    bia.wait_for_url(staged.url)
    bia.go_back()
    expect(bia.locator("#link")).to_have_value(link)
