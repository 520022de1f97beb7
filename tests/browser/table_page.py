"""The table as a player meets it, for tests and for screenshots."""

import json
import math
import time

from playwright.sync_api import expect

PHONE = (360, 640)
DESKTOP = (1280, 720)
PATIENCE_MS = 30_000
DOUBLE_TAP_MS = 450
DOUBLE_TAP_PIXELS = 26

# Playwright presses whatever is in sight, even in a page whose scripts are still on their way.
# It does wait for a control that is marked as disabled.
NO_PRESS_BEFORE_SCRIPTS = """if (document.readyState === "loading") {
  const observer = new MutationObserver(() => {
    if (!document.documentElement) return;
    observer.disconnect();
    document.documentElement.setAttribute("aria-disabled", "true");
  });
  observer.observe(document, { childList: true });
  addEventListener("DOMContentLoaded", () => {
    observer.disconnect();
    document.documentElement.removeAttribute("aria-disabled");
  });
}"""

# In one step: a press that came after the table had caught up would be a press on the board.
SKIP_IF_BEHIND = """() => {
  const table = document.querySelector("#table");
  if (table.matches(".is-behind")) table.click();
  return { ...table.dataset };
}"""

expect.set_options(timeout=PATIENCE_MS)


class TablePage:
    """One player's browser. Every action goes through a real click or tap."""

    def __init__(self, page, touch=False):
        self.page = page
        self.touch = touch
        self.errors = []
        self.sent = []
        """The messages that the page has sent to the server."""
        self.snapshot = None
        """The newest snapshot on the wire."""
        self._last_tap = None
        page.on("pageerror", lambda error: self.errors.append(error.stack or str(error)))
        page.on("console", self._note_complaint)
        page.on("websocket", self._listen)
        self.root = page.locator("#table")
        self.prompt = page.locator("#prompt")
        self.bubble = page.locator("#bubble")
        self.stock = page.locator(".stock")
        self.pile = page.locator(".pile")
        self.our_melds = page.locator(".is-ours .meld")
        self.question = page.locator("#confirm")
        self.sheet = page.locator("#sheet")

    @classmethod
    def new(cls, browser, size=PHONE, touch=False, preferences=None, **options):
        """A fresh browser context on a blank page. Cards do not travel unless asked to."""
        context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            has_touch=touch,
            is_mobile=touch,
            **{"locale": "en-US", "reduced_motion": "reduce", "service_workers": "block"} | options,
        )
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(NO_PRESS_BEFORE_SCRIPTS)
        stored = json.dumps({"speed": "fast", "sound": False} | (preferences or {}))
        context.add_init_script(
            f"try {{ localStorage['buracowise.preferences'] ??= {stored!r} }} catch {{}}"
        )
        return cls(context.new_page(), touch)

    @classmethod
    def open(cls, browser, staged, person=0, **options):
        """Sit down at a match from `site.stage`."""
        return cls.new(browser, **options).sit(staged, person)

    def sit(self, staged, person=0):
        self.page.context.add_cookies(staged.guests[person].cookies)
        self.page.goto(staged.url)
        self.page.wait_for_selector("#table[data-version]:not([data-version=''])")
        return self

    def _note_complaint(self, message):
        if message.type == "error":
            self.errors.append(message.text)

    def _listen(self, socket):
        def receive(frame):
            if (message := json.loads(frame)).get("type") == "view":
                self.snapshot = message

        if "/ws/table/" in socket.url:
            socket.on("framereceived", receive)
            socket.on("framesent", lambda frame: self.sent.append(json.loads(frame)))

    @property
    def moves_sent(self):
        return [message["move"] for message in self.sent if message["type"] == "move"]

    @property
    def state(self):
        """draw, play, watching, dealing, hand-over, match-over, stood-in or offline."""
        return self.root.get_attribute("data-state")

    def wait_for(self, *states):
        self.page.wait_for_selector(", ".join(f"#table[data-state={each}]" for each in states))
        return self.state

    def wait_until_needed(self):
        """Until the server waits for this player, whatever the table is still showing."""

        def is_needed(snapshot):
            view = snapshot["view"]
            return view and (view["turn"] == view["seat"] or view["phase"] == "over")

        self._wait_on_wire(is_needed, "the player's turn")

    def _wait_on_wire(self, condition, what):
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while not (self.snapshot and condition(self.snapshot)):
            assert time.monotonic() < deadline, f"gave up waiting for {what}"
            self.page.wait_for_timeout(5)  # Playwright delivers frames only while it is called

    def catch_up(self):
        """Skip through the others' moves, and return the state that follows."""
        self.wait_until_needed()
        while True:
            shown = self.page.evaluate(SKIP_IF_BEHIND)
            if shown["version"] == str(self.snapshot["version"]):
                return shown["state"]

    def stop_time(self):
        """Hold the page's timers still. `page.clock.install()` must have come before the page."""
        self.page.clock.pause_at(self.page.evaluate("Date.now() / 1000 + 1"))

    def tap_through(self, target):
        """Press where a locator is, whatever would catch the press."""
        box = target.bounding_box()
        at = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(*at)

    def cards(self, within=".hand"):
        return self.page.locator(f"{within} .card").evaluate_all(
            "cards => cards.map(card => card.dataset.card)"
        )

    def card(self, name):
        return self.page.locator(f".hand [data-card='{name}']").first

    def action(self, name):
        """A large button: draw, take, lay, add, discard, next, score, rematch, back, reconnect."""
        return self.page.locator(f".actions [data-action={name}]")

    def press(self, target, **options):
        if self.touch:
            self._tap_afresh(target, **options)
        else:
            target.click(**options)

    def _tap_afresh(self, target, position=None):
        """A target may come up just where the last tap fell, and this must not be its double."""
        target.wait_for()
        box = target.bounding_box()
        offset = position or {"x": box["width"] / 2, "y": box["height"] / 2}
        place = box["x"] + offset["x"], box["y"] + offset["y"]
        if self._last_tap and math.dist(place, self._last_tap) < DOUBLE_TAP_PIXELS:
            self.page.wait_for_timeout(DOUBLE_TAP_MS)
        target.tap(position=position)
        self._last_tap = place

    def select(self, *cards):
        for name in cards:
            unselected = self.page.locator(f".hand [data-card='{name}'][aria-pressed=false]")
            self.press(unselected.first, position={"x": 14, "y": 20})

    def moving(self, act):
        """Do something that makes a move, and wait until the table shows it."""
        version = self.root.get_attribute("data-version")
        act()
        self.page.wait_for_selector(f"#table:not([data-version='{version}'])")

    def play(self, move):
        """Play a move given in the notation of docs/formats.md."""
        verb, *rest = move.split()
        if "/" in rest:
            self._open(move)
            return
        if verb == "take" and rest:
            self._take_closed_pile(rest)
            return
        if verb == "add":
            target = self.our_melds.nth(int(rest.pop(0)))
        else:
            target = (
                self.page.locator(f"#{verb}") if verb in ("undo", "redraw") else self.action(verb)
            )
        self.select(*rest)
        self.moving(lambda: self._press_on_board(target))

    def _open(self, move):
        """An opening of several melds, one by one. A closed pile's top card goes first."""
        takes, top = move.startswith("take"), self.cards(".pile")[-1:]
        melds = [meld.split() for meld in move.partition("lay ")[2].split(" / ")]
        melds.sort(key=lambda meld: not (takes and top[0] in meld))
        if takes:
            melds[0].remove(top[0])
        for count, meld in enumerate(melds):
            self.select(*meld)
            self.press(self.action("take" if takes and not count else "lay"))
            expect(self.our_melds).to_have_count(count + 1)
        expect(self.page.locator(".is-drafting")).to_have_count(0)

    def _take_closed_pile(self, laying):
        """By selecting the cards and then where they go, which has the table offer the take."""
        verb, *cards = laying
        target = self.our_melds.nth(int(cards.pop(0))) if verb == "add" else self.action("take")
        cards.remove(self.cards(".pile")[0])
        self.select(*cards)
        sent, version = len(self.moves_sent), self.root.get_attribute("data-version")
        self.page.wait_for_selector("#table:not(.is-early)")
        self._press_on_board(target)
        while self.root.get_attribute("data-version") == version:
            if len(self.moves_sent) == sent and self.question.is_visible():
                self.answer(self.question.locator(".choices button, [value=yes]:visible"))
            self.page.wait_for_timeout(20)

    def answer(self, buttons):
        """Press the last of a question's buttons, late enough not to be a double tap."""
        self.page.wait_for_timeout(DOUBLE_TAP_MS)
        self.press(buttons.last)

    def _press_on_board(self, target):
        """A finger among small melds may first open them larger."""
        self.press(target)
        if self.touch and self.page.locator(".is-enlarged").count():
            self.press(target)

    def drag(self, card, target):
        """Drag a card of the hand to the middle of a locator, by finger or by mouse."""
        start, end = self.card(card).bounding_box(), target.bounding_box()
        path = [
            (start["x"] + 14, start["y"] + 20),
            (start["x"] + 14, start["y"] - 10),
            (end["x"] + end["width"] / 2, end["y"] + end["height"] / 2),
        ]
        if self.touch:
            finger = self.page.context.new_cdp_session(self.page)
            touches = [[{"x": x, "y": y}] for x, y in path] + [[]]
            began = time.time()
            # The times make it a flick, however slow the machine is.
            for step, kind in enumerate(("touchStart", "touchMove", "touchMove", "touchEnd")):
                event = {"type": kind, "touchPoints": touches[step], "timestamp": began + step / 80}
                finger.send("Input.dispatchTouchEvent", event)
            return
        self.page.mouse.move(*path[0])
        self.page.mouse.down()
        for point in path[1:]:
            self.page.mouse.move(*point)
        self.page.mouse.up()

    def choose_from_menu(self, name):
        self.press(self.page.locator("[data-open=menu]"))
        self.press(self.page.locator("#menu").get_by_text(name, exact=True))

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.page.evaluate(
            "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
        )
