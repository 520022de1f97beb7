"""Pages that are left, or lose their connection, and are returned to."""

from playwright.sync_api import expect

from ..site import wait_until
from .table_page import TablePage
from .test_rooms import create_room, follow_link

COUNT_SOCKETS = """
window.sockets = [];
window.WebSocket = class extends WebSocket {
  constructor(address) { super(address); sockets.push(this); }
};
"""
WAKE = """() => {
  document.dispatchEvent(new Event("visibilitychange"));
  dispatchEvent(new Event("online"));
}"""


def test_a_room_keeps_one_socket_when_the_phone_wakes_and_goes_online_at_once(site, browser):
    page = create_room(browser, site, "1 vs 1", "Ana").page
    page.add_init_script(COUNT_SOCKETS)
    page.reload()
    wait_until(lambda: page.evaluate("sockets.filter((each) => each.readyState === 1).length") == 1)
    page.evaluate(WAKE)
    follow_link(browser, page.url, "Bia", "#join .primary")
    expect(page.locator("#place-1")).to_contain_text("Bia")
    assert page.evaluate("sockets.filter((each) => each.readyState <= 1).length") == 1
    expect(page.locator("#offline")).to_be_hidden()


def test_the_offline_page_gives_way_by_itself_when_the_site_is_back(own_site, browser):
    site = own_site().start()
    page = TablePage.new(browser, service_workers="allow").page
    page.goto(site.url)
    page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    site.kill()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(f"{site.url}/rules/")
    expect(page.get_by_role("heading", name="No connection")).to_be_visible()
    site.start()
    expect(page.get_by_role("heading", name="How to play buraco")).to_be_visible()


def test_the_sequence_that_was_tried_still_has_its_verdict_after_back(site, browser):
    page = TablePage.new(browser).page
    page.goto(f"{site.url}/rules/sequences/")
    for card in ("5 of hearts", "7 of hearts", "2 of spades"):
        page.get_by_role("checkbox", name=card).check()
    expect(page.locator("#verdict")).to_contain_text("Dirty sequence")
    page.goto(f"{site.url}/rules/")
    page.go_back()
    expect(page.locator(".picker :checked")).to_have_count(3)
    expect(page.locator("#verdict")).to_contain_text("Dirty sequence")
