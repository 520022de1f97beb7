"""What each of the site's live pages asks for. A browser test holds these to the real ones."""

import asyncio
import secrets
from typing import Any

from .browser import Browser, Page, Socket

TABLE_SILENCE = {"server": 1.5, "others": 6, "us": 15}
"""By who is to act."""
ANSWER_PATIENCE_SECONDS = 5
"""For the socket's news of a confirmation."""


class TableSocket(Socket):
    latest: Any = None
    """The newest snapshot."""

    def receive(self, message: Any) -> None:
        if message["type"] == "view":
            self.latest, self.silence = message, TABLE_SILENCE[_next_to_act(message)]
            # The first deal needs no press.
            if "log" in message and message["match"]["hand"] == 0:
                self.ready()
        super().receive(message)

    def ready(self) -> None:
        match = self.latest["match"]
        if match["waiting"] and self.latest["seat"] is not None:
            self.send(type="ready", commitment=match["commitment"], seed=secrets.token_hex(16))


def _next_to_act(snapshot: Any) -> str:
    match, view = snapshot["match"], snapshot["view"]
    if match["over"] or snapshot["paused"]:
        return "us"
    if match["waiting"] or not view:
        return "others"
    seat = snapshot["seats"][view["turn"]]
    if seat["level"] or seat["stand_in"]:
        return "server"
    return "us" if view["turn"] == snapshot["seat"] else "others"


async def open_room(browser: Browser, link: str) -> None:
    [path] = (await browser.visit(link)).values_of("data-socket")[:1]
    await Socket(browser, path).opened.wait()


async def open_table(browser: Browser, path: str) -> TableSocket:
    return await _connect_table(browser, await browser.visit(path))


async def watch(browser: Browser, link: str) -> TableSocket:
    """The room's link gives the pass that watching needs."""
    await browser.visit(link)
    return await open_table(browser, f"{link}watch/")


async def _connect_table(browser: Browser, page: Page) -> TableSocket:
    [catalogue] = (each for each in page.values_of("src") if each.startswith("/table/catalogue"))
    await browser.request("GET", catalogue)
    return await open_table_sockets(browser, page)


async def open_table_sockets(browser: Browser, page: Page) -> TableSocket:
    path, *of_the_room = page.values_of("data-socket")
    table = TableSocket(browser, path, browser.table_port)
    for socket in [table, *(Socket(browser, each) for each in of_the_room)]:
        await socket.opened.wait()
    return table


class Seeker:
    """Someone on the page for playing people."""

    def __init__(self, browser: Browser) -> None:
        self.browser = browser
        self._place = self._page = Page("", "")
        self._changed = asyncio.Event()

    async def arrive(self) -> None:
        await self._show(await self.browser.visit("/tables/"))

    async def join(self, mode: str) -> None:
        fields = {"name": "Maria", "rules": "open", "mode": mode}
        await self._show(await self.browser.submit(self._page, "/find/", **fields))

    async def confirm_and_sit(self, reaction_seconds: float = 0) -> TableSocket | None:
        """None if they lost their place."""
        while not self._page.path.startswith("/table/"):
            self._changed.clear()
            if table := self._place.values_of("data-table"):
                self._page = await self.browser.visit(table[0])
            elif self._place.values_of("data-state") == ["idle"]:
                return None
            elif self._accept_button and not self.has_confirmed:
                await asyncio.sleep(reaction_seconds)
                await self._confirm()
            else:
                await self._changed.wait()
        return await _connect_table(self.browser, self._page)

    async def _confirm(self) -> None:
        fields = self._page.hidden_fields("/find/accept/") | {"ticket": secrets.token_hex()}
        pressed_on = self._place
        await self.browser.request("POST", "/find/accept/", fields)
        try:
            async with asyncio.timeout(ANSWER_PATIENCE_SECONDS):
                while self._accept_button and not self.has_confirmed:
                    self._changed.clear()
                    await self._changed.wait()
        except TimeoutError:
            if self._place is pressed_on:
                await self._show(await self.browser.visit("/tables/?expecting"))

    @property
    def has_confirmed(self) -> bool:
        return "disabled" in self._accept_button

    @property
    def _accept_button(self) -> str:
        return self._place.text.partition('id="accept"')[2].partition(">")[0]

    async def _show(self, page: Page) -> None:
        self._place = self._page = page
        if page.path.startswith("/tables/"):
            socket = Socket(self.browser, "/ws/tables/")
            socket.on_message = self._hear
            await socket.opened.wait()

    def _hear(self, message: Any) -> None:
        if isinstance(message, str) and 'id="place"' in message:
            self._place = Page(self._page.path, message)
            self._changed.set()
