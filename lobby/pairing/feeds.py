"""What the page for playing people is told, and a table whose player is waiting for another."""

from collections.abc import Sequence
from datetime import timedelta
from typing import TypeAlias

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils import timezone, translation

from games.people import Person
from games.visitors import person_of
from games.web.clients import client_address

from ..live.feed import Feed, feeds_for
from ..live.models import Presence
from .models import place_topic
from .public_seats import waiting_in
from .status import Board, Status, status_of

LIST_READ_EVERY = timedelta(seconds=2)
"""Anyone's coming or going changes the list, so nobody announces it."""

Drawn: TypeAlias = tuple[Board, dict[object, str]]


class PlaceFeed(Feed):
    def __init__(self, person: Person, topic: str, template: str) -> None:
        self.person, self.owner, self.topic, self._template = person, person.pk, topic, template
        self.presence = Presence(topic=topic, person_id=person.pk, browser="pairing")

    @staticmethod
    def read(feeds: Sequence["PlaceFeed"]) -> dict[Person, Status]:
        return {person: status_of(person) for person in {feed.person for feed in feeds}}

    def text(self, state: dict[Person, Status]) -> str:
        status = state[self.person]
        self.again_at = status.computers_offered_at
        return render_to_string(self._template, {"status": status})


class ListFeed(Feed):
    topic = "tables"

    def __init__(self, request: HttpRequest) -> None:
        person = person_of(request)
        self.person_id = person.pk if person else None
        self.owner = self.person_id or client_address(request)

    @staticmethod
    def read(feeds: Sequence["ListFeed"]) -> Drawn:
        return Board({feed.person_id for feed in feeds if feed.person_id}), {}

    def text(self, state: Drawn) -> str:
        board, drawn = state
        self.again_at = timezone.now() + LIST_READ_EVERY
        listing = board.shown_to(self.person_id)
        if (key := (listing, translation.get_language())) not in drawn:
            drawn[key] = render_to_string("lobby/pairing/list.html", {"listing": listing})
        return drawn[key]


@feeds_for("tables")
def page(request: HttpRequest, key: str) -> list[Feed]:
    return [ListFeed(request), *_place_feeds(request, "lobby/pairing/place.html")]


@feeds_for("call")
def call(request: HttpRequest, key: str) -> list[PlaceFeed]:
    return _place_feeds(request, "lobby/pairing/call.html")


def _place_feeds(request: HttpRequest, template: str) -> list[PlaceFeed]:
    """In a public seat, their place changes with the room, which must see that they are there."""
    person = person_of(request)
    if person is None:
        return []
    plan = waiting_in(person)
    topics = [place_topic(person.pk), *([plan.room.topic] if plan else [])]
    return [PlaceFeed(person, topic, template) for topic in topics]
