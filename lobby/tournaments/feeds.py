"""What a tournament's open pages are told: its own, the television's, and its tables'."""

from collections.abc import Sequence
from typing import Any

from django.http import HttpRequest
from django.utils import translation

from games.visitors import person_of
from games.web.clients import browser_key
from games.web.socket import encode

from ..live.feed import Feed, ShutOutError, feeds_for
from ..live.watching import watchers_feed
from ..members.lookup import look_up as look_up_room
from .board import Board
from .in_room import InRoomFeed
from .lookup import look_up
from .models import Tournament
from .screens import Outlook, Shared


class Reading:
    def __init__(self, tournament: Tournament) -> None:
        self.board = Board(tournament)
        self.shared, self.drawn = Shared(self.board), dict[object, str]()


class _TournamentFeed(Feed):
    def __init__(self, request: HttpRequest, tournament: Tournament | None) -> None:
        if tournament is None:
            raise ShutOutError
        person = person_of(request)
        self.tournament, self.topic = tournament, tournament.topic
        self.person_id = person.pk if person else None
        self.owner = self.person_id or browser_key(request)
        self.on_television = "tv" in request.GET
        self.page_key = request.GET.get("page")

    @staticmethod
    def read(feeds: Sequence[Any]) -> Reading | None:
        tournament = Tournament.objects.filter(pk=feeds[0].tournament.pk).first()
        return Reading(tournament) if tournament else None

    def text(self, reading: Reading | None) -> str | None:
        if reading is None:
            raise ShutOutError
        return self.tell(reading)

    def tell(self, reading: Reading) -> str | None:
        raise NotImplementedError


class NowFeed(_TournamentFeed):
    def tell(self, reading: Reading) -> str:
        outlook = Outlook(reading.board, None if self.on_television else self.person_id)
        self.again_at = reading.board.time_up_at if outlook.seconds_left else None
        if self.page_key not in (None, outlook.page_key):
            return '<div id="now" data-reload></div>'
        return outlook.html(self.on_television)


class BoardFeed(_TournamentFeed):
    def tell(self, reading: Reading) -> str:
        is_organiser = self.person_id in reading.board.organisers and not self.on_television
        key = translation.get_language(), is_organiser, self.on_television
        if key not in reading.drawn:
            reading.drawn[key] = reading.shared.html(is_organiser, self.on_television)
        return reading.drawn[key]


class TableFeed(_TournamentFeed):
    _told: object = None

    def tell(self, reading: Reading) -> str | None:
        board, outlook = reading.board, Outlook(reading.board, self.person_id)
        seconds = outlook.seconds_left
        self.again_at = board.time_up_at if seconds else None
        called = outlook.match.get_absolute_url() if outlook.match and outlook.is_called else None
        # The page counts the seconds by itself.
        told, self._told = self._told, (board.number, called, board.time_up_at, seconds == 0)
        news = {"type": "round", "number": board.number, "called": called, "seconds_left": seconds}
        return None if told == self._told else encode(news)


class _WatcherFeed(_TournamentFeed):
    def tell(self, reading: Reading) -> None:
        """It only lasts as long as the tournament."""


@feeds_for("tournament")
def page(request: HttpRequest, code: str) -> list[Feed]:
    tournament = look_up(request, code)
    return [NowFeed(request, tournament), BoardFeed(request, tournament)]


@feeds_for("room")
def in_room(request: HttpRequest, code: str) -> list[Feed]:
    room = look_up_room(request, code)
    return [InRoomFeed(request, room)] if room and room.kept else []


@feeds_for("round")
def at_table(request: HttpRequest, code: str) -> list[Feed]:
    return [TableFeed(request, look_up(request, code))]


@watchers_feed
def watching(request: HttpRequest, match_id: str) -> Feed | None:
    """On the same cards nobody watches. Otherwise its id, which only the link gives, is enough."""
    found = Tournament.objects.filter(rounds__tables__match=match_id, same_cards=False).first()
    return _WatcherFeed(request, found) if found else None
