"""People who keep playing one match through any fault, reconnecting as a browser does."""

import json
import time
from contextlib import suppress

from websockets.exceptions import WebSocketException

from bots.mind import choose_move
from games import rules
from tests.playing import log_of


class Party:
    def __init__(self, sites, seats=("Ana", "medium", "Bia", "medium"), match=None, **fields):
        self.sites = sites
        self.match = match or sites[0].stage(seats=seats, target=100_000, **fields)
        self.sockets = [None] * len(self.match.guests)
        self.received = []
        self._answered, self._resigning = {}, False

    @property
    def version(self):
        """The newest version that everyone has been shown."""
        return min(seat.version if seat else 0 for seat in self.sockets)

    @property
    def views(self):
        return [each for each in self.received if each["type"] == "view" and each["view"]]

    def finish(self, resigning=False):
        self._resigning = resigning
        self.play_until(lambda: self.sockets[0] and self.sockets[0].match["winner"] is not None)
        self.close()

    def close(self):
        for seat in filter(None, self.sockets):
            seat.close()

    def advance(self, moves=12):
        goal = moves + max((message.get("version", 0) for message in self.received), default=0)
        self.play_until(lambda: self.version >= goal)

    def until_told(self, reason):
        seen = len(self.received)
        self.play_until(lambda: any(m.get("reason") == reason for m in self.received[seen:]))

    def play_until(self, done):
        deadline = time.monotonic() + 90
        while not done():
            assert time.monotonic() < deadline, f"the table is stuck: {self.received[-1]}"
            for person in range(len(self.sockets)):
                try:
                    self._step(person)
                except (OSError, WebSocketException):
                    self.sockets[person] = None
                    time.sleep(0.2)

    def check_nothing_was_lost_or_repeated(self):
        """Finish the hand; then all that anyone was shown must lie on the record's one path."""
        shown = self.views
        hands = max(message["match"]["hand"] for message in shown)
        self.play_until(lambda: self.sockets[0] and len(self.sockets[0].match["scores"]) >= hands)
        record = json.loads(self.match.guests[0].get(f"/table/{self.match.id}/record.json").text)
        path = [position for hand in record["hands"] for position in rules.replay(hand)]
        for message in shown:
            assert message["view"] == rules.view_of(path[message["version"] - 1], message["seat"])
        for site in self.sites:
            assert not any(hand["proof"]["secret"] in site.log for hand in record["hands"])
        self.close()

    def _step(self, person):
        seat = self.sockets[person]
        if seat is None:
            own = self.sites[person % len(self.sites)]
            site = next(each for each in (own, *self.sites) if each.process.poll() is None)
            seat = self.sockets[person] = self.match.guests[person].sit(self.match.id, site.url)
            self.received.append(seat.snapshot)
            self._answered.pop(person, None)
        with suppress(TimeoutError):
            while True:
                self.received.append(seat.receive(timeout=0.005))
        version, when = self._answered.get(person, (None, 0))
        if version != seat.version or time.monotonic() - when > 1:
            self._answered[person] = seat.version, time.monotonic()
            if seat.match["winner"] is not None:
                return
            if self._resigning:
                seat.send("resign")
            elif seat.match["waiting"]:
                seat.ready("ab")
            elif seat.view["turn"] == seat.snapshot["seat"]:
                move = choose_move("medium", seat.view | {"log": log_of(seat)})
                seat.send("move", version=seat.version, move=move)
