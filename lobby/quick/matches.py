from django.db import transaction

from games.matches.service import create_match
from games.models import PARTNER_LEVEL, Match, MatchSettings, Player, Seat

from ..ratings.ledger import enter


@transaction.atomic
def against_computers(player: Player, settings: MatchSettings, level: str, rated: bool) -> Match:
    you = Seat(player=player, name=player.name)
    seats = [you, Seat(level=level), Seat(level=PARTNER_LEVEL), Seat(level=level)]
    match = create_match(seats[: settings.mode.seats], settings=settings)
    if rated:
        enter(match)
    return match
