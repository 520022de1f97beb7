"""Changes to the standings. Whoever calls these holds the room's lock."""

from datetime import datetime

from django.utils import timezone
from django.utils.translation import gettext as _

from ..members.changes import RoomError
from ..members.models import Member, Room
from ..members.roster import Roster
from .models import Season
from .periods import season_began
from .sums import standings_of


def end_season(room: Room, number: int) -> None:
    """By its number, so that a second tap does not end the next."""
    ended = list(room.seasons.all())
    if number == len(ended) + 1:
        span = {"began_at": season_began(ended), "ended_at": timezone.now()}
        if not _crown(room.seasons.create(number=number, **span)):
            raise RoomError(_("No match between people has been finished in this season."))


def reopen_season(room: Room, number: int) -> None:
    if not room.seasons.filter(number__gt=number).exists():
        room.seasons.filter(number=number).delete()


def set_voided(room: Room, host: Member, key: str, voided: bool) -> None:
    """`key` is a match's id or a pad's token."""
    which = {"pad" if room.results.filter(pad=key).exists() else "match_id": key}
    results = room.results.filter(**which)
    if results.exclude(voided=voided).update(voided=voided):
        room.corrections.create(**which, member=host, voided=voided)
        crown_again(room, results.latest("ended_at").ended_at)


def crown_again(room: Room, played_at: datetime) -> None:
    """A change to a result may change who won a season that has ended."""
    for season in room.seasons.filter(began_at__lte=played_at, ended_at__gt=played_at):
        _crown(season)


def _crown(season: Season) -> bool:
    """Whether it has a champion. Equal records share the title."""
    holders = [champion.member for champion in season.champions.all()]
    lines = standings_of(Roster(season.room), season.period, also=holders).people
    season.champions.update(deposed=True)
    for line in lines:
        if line.place == 1:
            record = {"won": line.won, "played": line.played, "deposed": False}
            season.champions.update_or_create(member=line.members[0], defaults=record)
    return bool(lines)
