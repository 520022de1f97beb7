"""A player in another app is told of their turn."""

from playwright.sync_api import expect

from ..site import wait_until
from .positions import SIMPLE
from .table_page import TablePage

# A headless browser never hides a page, and has no system to show a notification or a badge.
PHONE = """
  window.phone = {asked: 0, answer: "denied", permission: "default", badge: 0, shown: []};
  Object.defineProperty(Notification, "permission", {get: () => phone.permission});
  Notification.requestPermission = async () => (phone.asked++, phone.permission = phone.answer);
  navigator.setAppBadge = async (count) => (phone.badge = count);
  Object.assign(ServiceWorkerRegistration.prototype, {
    showNotification: async (title, {data}) => phone.shown.push([title, data.address]),
    getNotifications: async () => phone.shown.map(() => ({close: () => phone.shown.pop()})),
  });
  PushManager.prototype.subscribe = () => Promise.reject(new Error("no push service"));
  phone.hide = (hidden) => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange", {bubbles: true}));
  };
"""

TAP = """async (address) => {
  const done = [];
  const pages = await clients.matchAll({includeUncontrolled: true});
  Object.getPrototypeOf(pages[0]).focus = async function () { done.push(["focus", this.url]) };
  clients.openWindow = async (url) => done.push(["open", url]);
  let waiting;
  const notification = {data: {address}, close() {}};
  const waitUntil = (promise) => (waiting = promise);
  dispatchEvent(Object.assign(new Event("notificationclick"), {notification, waitUntil}));
  await waiting;
  return done;
}"""


def test_it_is_asked_for_by_a_switch_shown_while_hidden_and_cleared(site, browser):
    staged = site.stage(SIMPLE, ("Ana", "Bia"), room="")
    ana, bia = staged.guests[0].sit(staged.id), TablePage.new(browser, service_workers="allow")
    page = bia.page
    page.add_init_script(PHONE)
    bia.sit(staged, 1)

    def phone_shows(*expected):
        wait_until(lambda: page.evaluate("[phone.badge, phone.shown]") == list(expected))

    def take_turn(seat):
        seat.until(lambda snapshot: snapshot["view"]["turn"] == snapshot["seat"])
        assert seat.move("draw") is seat.move(f"discard {seat.view['hand'][0]}") is None

    assert page.evaluate("phone.asked") == 0
    bia.choose_from_menu("Notify me when it is time to play")
    expect(page.locator("#turn-alert")).to_contain_text("blocking notifications")
    expect(page.locator("#turn-alert [role=switch]")).not_to_be_checked()
    page.evaluate("phone.answer = 'granted'")
    page.get_by_label("Notify me when it is time to play").check()
    expect(page.locator("#turn-alert [role=status]")).to_contain_text("once the page is closed")

    page.evaluate("phone.hide(true)")
    take_turn(ana)
    phone_shows(1, [["Your turn", staged.url]])
    expect(page).to_have_title("● Your turn · Table · Buracowise")
    take_turn(staged.guests[1].sit(staged.id))
    phone_shows(0, [])
    take_turn(ana)
    phone_shows(1, [["Your turn", staged.url]])
    page.evaluate("phone.hide(false)")
    phone_shows(0, [])

    (worker,) = page.context.service_workers
    assert worker.evaluate(TAP, staged.url) == [["focus", staged.url]]
    assert worker.evaluate(TAP, f"{site.url}/table/x/") == [["open", f"{site.url}/table/x/"]]
    assert bia.errors == []
