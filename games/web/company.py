"""Which of the topics that this process follows are followed by another process too.

Where a table's sockets share a process, nobody needs its news, and sending it is not cheap.
"""

import math
import time

ANSWER_SECONDS = 2
"""After asking who else follows a topic, until silence means nobody."""
ASK_EVERY_SECONDS = 60
"""Whoever begins to follow says so at once, but that may be lost."""


class Company:
    def __init__(self) -> None:
        self._asked_at: dict[str, float] = {}
        self._answered: set[str] = set()

    def is_time_to_ask(self, topic: str) -> bool:
        return time.monotonic() - self._asked_at.get(topic, -math.inf) > ASK_EVERY_SECONDS

    def asked(self, topic: str) -> None:
        self._asked_at[topic] = time.monotonic()
        self._answered.discard(topic)

    def heard(self, topic: str) -> None:
        if topic in self._asked_at:
            self._answered.add(topic)

    def is_alone(self, topic: str) -> bool:
        waited = time.monotonic() - self._asked_at.get(topic, math.inf)
        return waited > ANSWER_SECONDS and topic not in self._answered

    def forget(self, topic: str) -> None:
        self._asked_at.pop(topic, None)
        self._answered.discard(topic)
