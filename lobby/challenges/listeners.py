from typing import Any

from django.dispatch import receiver

from games.kinds import Kind
from games.matches.service import match_ended
from games.models import Match

from ..history.tags import asking_for_results
from .entries import on_match_ended
from .models import Challenge

match_ended.connect(on_match_ended)


@receiver(asking_for_results)
def give_the_challenge(match: Match, **signal: Any) -> str:
    answered = Challenge.objects.filter(attempts__match=match)
    challenge = answered.first() if match.kind == Kind.CHALLENGE else None
    return challenge.get_absolute_url() if challenge else ""
