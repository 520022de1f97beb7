from typing import Any

from games.people import Person

from ..seating.duplicates import merge_attempts
from .entries import made_by
from .models import Challenge, ChallengeAttempt


def export(person: Person) -> dict[str, Any]:
    answered = ChallengeAttempt.objects.of(person).values(
        "match", "name", "lead", "helped", "repeated"
    )
    made = [{"link": c.get_absolute_url(), "name": c.name, "lead": c.lead} for c in made_by(person)]
    return {"challenges": made, "challenges_answered": list(answered)}


def merge(guest: Person, account: Person) -> None:
    merge_attempts(ChallengeAttempt.objects.all(), "challenge", guest, account)


def erase(person: Person, on_request: bool) -> None:
    Challenge.objects.filter(seat__player=person).delete()
    ChallengeAttempt.objects.of(person).delete()
