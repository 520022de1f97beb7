"""The screen stays on for someone who is waiting for a table."""

from .table_page import TablePage

WAKE_LOCK = """
window.locks = [];
Object.defineProperty(navigator, "wakeLock", {value: {async request() {
  const lock = {released: false, release() { this.released = true; }};
  locks.push(lock);
  return lock;
}}});
"""
AWAKE = "() => locks.some((lock) => !lock.released)"


def visit(browser, address):
    table = TablePage.new(browser)
    table.page.add_init_script(WAKE_LOCK)
    table.page.clock.install()
    table.page.goto(address)
    return table


def is_awake_after(page, minutes):
    page.clock.fast_forward(minutes * 60_000)
    return page.evaluate(AWAKE)


def test_in_the_queue_and_at_the_computer_meanwhile(own_site, browser):
    table = visit(browser, f"{own_site().start().url}/tables/")
    page = table.page
    assert not page.evaluate(AWAKE)
    page.get_by_role("button", name="Find a table").click()
    page.wait_for_selector("#place[data-state=waiting]")
    page.wait_for_load_state()
    assert is_awake_after(page, 20)
    page.get_by_role("button", name="while I wait").click()
    table.wait_for("draw")
    page.wait_for_load_state()
    assert is_awake_after(page, 20)


def test_in_a_room_though_not_all_night(site, browser):
    page = visit(browser, f"{site.url}/rooms/").page
    page.get_by_role("button", name="Create a room").click()
    page.wait_for_selector("#deal")
    page.wait_for_function(AWAKE)
    assert is_awake_after(page, 20)
    assert not is_awake_after(page, 60)
