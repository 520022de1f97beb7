"""The load benchmark's simulated pages ask the site for just what the real ones do."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from urllib.parse import urlsplit

import pytest

from benchmarks.load import pages
from benchmarks.load.browser import Browser
from tests.site import wait_until

from .positions import SIMPLE
from .table_page import TablePage

IDLE_SECONDS = 65
NOTE_SOCKETS = """
window.sockets = [];
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    const notes = { sent: [], heard: 0, pongs: 0 };
    sockets.push((this.notes = notes));
    this.addEventListener("message", ({ data }) => {
      notes[data.includes('"pong"') ? "pongs" : "heard"]++;
    });
  }
  send(text) {
    this.notes.sent.push([JSON.parse(text).type, Date.now()]);
    super.send(text);
  }
};"""
ALL_ANSWERED = "sockets.every(({ sent, heard, pongs }) => heard && pongs === sent.length)"


class RealBrowser:
    """Its clock stands still until it is left idle."""

    def __init__(self, browser, cookies=()):
        self.page, self.asked = TablePage.new(browser).page, []
        self.page.context.add_cookies(list(cookies))
        self.page.clock.install(time=0)
        self.page.clock.pause_at(3600)
        self.page.add_init_script(NOTE_SOCKETS)
        self.page.on("request", self._note_request)
        self.page.on("websocket", lambda socket: self._note("SOCKET", socket.url))

    def _note_request(self, request):
        # Playwright also reports the redirect that `posting.js` does not follow.
        if not (request.resource_type == "fetch" and request.redirected_from):
            self._note(request.method, request.url)

    def _note(self, method, url):
        address = urlsplit(url)
        if not address.path.startswith("/static/"):
            self.asked.append(f"{method} {address.path}?{address.query}".rstrip("?"))

    def wait_for_sockets(self, condition="sockets.length && sockets.every(({ heard }) => heard)"):
        wait_until(lambda: self.page.evaluate(condition), what="the page's sockets")

    def stay_idle(self):
        """For each socket, the seconds between its pings."""
        self.wait_for_sockets()
        began = self.page.evaluate("Date.now()")
        for _ in range(IDLE_SECONDS):
            self.page.clock.run_for(1000)
            self.wait_for_sockets(ALL_ANSWERED)
        silences = []
        for socket in self.page.evaluate("sockets"):
            assert {kind for kind, _ in socket["sent"]} == {"ping"}
            times = [began, *(at for _, at in socket["sent"])]
            silences += {(at - before) / 1000 for before, at in pairwise(times)}
        return sorted(silences)


def simulated(site, act, session=""):
    """What a simulated browser asks for, and the silences after which its sockets ping."""

    async def run():
        browser = Browser(site.port, session, address="127.0.0.1")
        await asyncio.wait_for(act(browser), 60)
        return browser.asked, sorted(socket.silence for socket in browser.sockets)

    # This thread's event loop is Playwright's.
    with ThreadPoolExecutor() as thread:
        return thread.submit(asyncio.run, run()).result()


def assert_same(real, site, act, session=""):
    silences = real.stay_idle()
    asked, simulated_silences = simulated(site, act, session)
    assert (sorted(asked), simulated_silences) == (sorted(real.asked), silences)


@pytest.mark.parametrize("seat", [0, 1], ids=["to act", "waiting"])
def test_a_table_in_a_room(site, browser, seat):
    match = site.stage(SIMPLE, ("Ana", "Bia"), room="")
    guest, path = match.guests[seat], urlsplit(match.url).path
    real = RealBrowser(browser, guest.cookies)
    real.page.goto(match.url)
    assert_same(real, site, lambda each: pages.open_table(each, path), guest.jar["sessionid"])


def test_a_rooms_page(site, browser):
    host = site.guest()
    link = host.post("/rooms/", name="Ana", mode="1v1").location
    real = RealBrowser(browser, host.cookies)
    real.page.goto(site.url + link)
    assert_same(real, site, lambda each: pages.open_room(each, link), host.jar["sessionid"])


def test_from_the_queue_to_a_table(own_site, browser):
    """Each confirms first, and is then led to the table by the page."""
    site = own_site().start()

    def join_and_wait_for_offer():
        other = site.guest()
        other.post("/find/", rules="open", mode="1v1")
        wait_until(lambda: "offered" in other.get("/find/status.json").text)
        return other

    real = RealBrowser(browser)
    real.page.goto(f"{site.url}/tables/")
    real.wait_for_sockets()
    real.page.get_by_label("1 vs 1").check()
    real.page.get_by_role("button", name="Find a table").click()
    real.page.wait_for_selector("[data-state=waiting]")
    real.page.wait_for_load_state()
    silences = real.stay_idle()
    other = join_and_wait_for_offer()
    real.page.locator("#accept").click()
    real.page.wait_for_selector("#accept:disabled")
    other.post("/find/accept/")
    real.page.wait_for_url("**/table/*/")
    real.wait_for_sockets()

    async def find_a_table(each):
        seeker = pages.Seeker(each)
        await seeker.arrive()
        await seeker.join("1v1")
        assert [socket.silence for socket in each.sockets] == silences
        other = await asyncio.to_thread(join_and_wait_for_offer)
        sitting = asyncio.create_task(seeker.confirm_and_sit())
        while not seeker.has_confirmed:
            await asyncio.sleep(0.05)
        await asyncio.to_thread(other.post, "/find/accept/")
        await sitting

    asked, _ = simulated(site, find_a_table)
    assert without_ids(asked) == without_ids(real.asked)


def without_ids(asked):
    return [re.sub(r"/table/\w+/", "/table/ID/", each) for each in asked]
