"""What a page is told of a topic. A feature registers its subclasses in its `feeds.py`."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Any, TypeAlias

from django.http import HttpRequest

from .models import Presence


class ShutOutError(Exception):
    """The visitor may not follow the topic, or no longer."""


class Feed:
    """One socket's view of one topic. All its methods run on the background database thread."""

    topic: str
    owner: object
    """Whom its socket counts against."""
    presence: Presence | None = None
    """Unsaved. With one, the others can see that its visitor is here."""
    again_at: datetime | None = None
    """When its text changes with time alone."""

    @staticmethod
    def read(feeds: Sequence[Any]) -> Any:
        """Read the topic once, for all the feeds that have this same function."""
        raise NotImplementedError

    def text(self, state: Any) -> str | None:
        """The message for what was read. It is sent unless it is the same as the last."""
        raise NotImplementedError


Opener: TypeAlias = Callable[[HttpRequest, str], Sequence[Feed]]

OPENERS: defaultdict[str, list[Opener]] = defaultdict(list)


def feeds_for(kind: str) -> Callable[[Opener], Opener]:
    """Register what gives a visitor their feeds at `/ws/<kind>/<key>/`. It may shut them out."""

    def register(opener: Opener) -> Opener:
        OPENERS[kind].append(opener)
        return opener

    return register
