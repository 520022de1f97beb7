"""What a room's open pages are told: its chart, and at its table the room's news."""

from collections.abc import Sequence
from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import format_html

from games.web.socket import encode

from ..live.feed import ShutOutError, feeds_for
from ..live.watching import watchers_feed
from ..members.access import Access
from ..members.feed import RoomFeed
from ..members.lookup import look_up, room_with_id
from ..members.models import Room
from ..seating.latecomers import yet_to_agree
from ..seating.models import RoomMatch
from .chart import Chart
from .scene import Scene, TableScene
from .spots import table_shown


class _SceneFeed(RoomFeed):
    @staticmethod
    def read(feeds: Sequence[RoomFeed]) -> Scene | None:
        room = room_with_id(feeds[0].first_access.room.pk)
        return Scene(room) if room else None


class ChartFeed(_SceneFeed):
    """The chart as HTML, or else the address of the page to go to."""

    def __init__(self, request: HttpRequest, room: Room | None) -> None:
        super().__init__(request, room)
        self._page_key, self._had_seat = request.GET.get("page"), False

    def check(self, access: Access) -> None:
        """The code is enough, and the page that they are sent to says the rest."""

    def text(self, scene: Scene | None) -> str:
        way_on = self.first_access.room.get_absolute_url()
        if scene and not scene.room.expired:
            room, access, chart = scene.room, self.access_in(scene), Chart(scene, self.person_id)
            self._page_key = self._page_key or chart.page_key
            if access.is_removed or room.has_started or chart.page_key != self._page_key:
                # Only those who belong are told a new code.
                way_on = room.get_absolute_url() if access.belongs else way_on
            elif self._had_seat and not chart.you and not room.kept:
                way_on = reverse(settings.HOME_ROUTE)
            else:
                self._had_seat, self.again_at = bool(chart.you), scene.next_change
                return chart.html()
        return format_html('<div id="chart" data-go="{}"></div>', way_on)


class NewsFeed(_SceneFeed):
    """Of the room, as it concerns one of its tables."""

    def __init__(self, request: HttpRequest, room: Room | None) -> None:
        super().__init__(request, room)
        self._table = table_shown(request)

    def text(self, scene: Scene | None) -> str:
        self.access_in(scene)
        assert scene
        self.again_at = scene.next_change
        return encode(_news(scene, scene.table(self._table), Chart(scene, self.person_id)))


class _WatcherFeed(_SceneFeed):
    """It says nothing, and only holds its watcher to the room's rules."""

    def check(self, access: Access) -> None:
        if not (access.may_enter and access.room.watching):
            raise ShutOutError

    def text(self, scene: Scene | None) -> None:
        self.access_in(scene)


@feeds_for("room")
def chart(request: HttpRequest, code: str) -> list[ChartFeed]:
    return [ChartFeed(request, look_up(request, code))]


@feeds_for("talk")
def news(request: HttpRequest, room_id: str) -> list[NewsFeed]:
    return [NewsFeed(request, room_with_id(room_id))]


@watchers_feed
def watching(request: HttpRequest, match_id: str) -> _WatcherFeed | None:
    played = RoomMatch.objects.filter(match_id=match_id, watchable=True).first()
    if played is None:
        return None
    feed = _WatcherFeed(request, played.room, watching=match_id)
    # A past match is for members, and so is the last sight of its table.
    if not played.current and not (played.room.kept and feed.first_access.is_admitted):
        raise ShutOutError
    return feed


def _news(scene: Scene, table: TableScene, chart: Chart) -> dict[str, Any]:
    """A request is the business of the table and of whoever made it."""
    room, me, match = scene.room, chart.member, table.latest.match if table.latest else None
    players = {seat.player_id for seat in table.seats} - {None}
    watching = [
        each for each in scene.presences if match and each.watching == match.pk and each.here
    ]
    door = render_to_string("lobby/rooms/door.html", {"chart": chart}) if chart.knocks else ""
    my_seat = table.seat_of(me)
    is_late = match and match.over and my_seat and not my_seat.earned_the_result(match)
    return {
        "type": "room",
        "link": room.get_absolute_url(),
        "match": table.current and table.current.match_id,
        "your_table": chart.your_table,
        "your_match": scene.dealt_seats[me][1].match_id if chart.is_playing else None,
        "kept": room.kept,
        "watching": room.watching,
        "watchers": scene.names_of([each for each in watching if each.person_id not in players]),
        "vacant": [seat.number for seat in table.seats if seat.is_vacant],
        "seated": chart.is_playing,
        "newcomers": [
            member.numbered_name
            for member in (*scene.seated_at(table.number), *scene.queue)
            if not table.seat_of(member)
        ],
        "queued": bool(me and me.is_queueing),
        "called": bool(chart.you),
        "too_late_for": match.pk if match and is_late else None,
        "knocking": [asker.name for asker, *_ in chart.knocks],
        "door": door.strip(),
        "requests": [
            {
                "id": request.pk,
                "name": scene.members[request.member_id].numbered_name,
                "seat": request.seat,
                "agreed": request.agreed,
                "waiting_for": yet_to_agree(request, table.seats),
                "declined": request.declined,
                "mine": scene.members[request.member_id] == me,
            }
            for request in scene.requests
            if match and request.match_id == match.pk
            if (my_seat and chart.is_playing) or scene.members[request.member_id] == me
        ],
    }
