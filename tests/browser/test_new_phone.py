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
