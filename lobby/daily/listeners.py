from typing import Any

from django.dispatch import receiver

from games.matches.service import match_ended
from games.models import Match

from ..history.tags import asking_for_results
from .deals import deal_played_in
from .ranking import on_match_ended

match_ended.connect(on_match_ended)


@receiver(asking_for_results)
def give_the_day(match: Match, **signal: Any) -> str:
    deal = deal_played_in(match)
    return deal.get_absolute_url() if deal else ""
