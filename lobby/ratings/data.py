from typing import Any

from django.db.models import F, Min, QuerySet

from games.people import Person

from ..live.models import Lock
from .counting import count_from
from .ledger import settle_abandoned
from .models import RatedSeat
from .standing import ratings_json


def export(person: Person) -> dict[str, Any]:
    results = RatedSeat.objects.settled().filter(person=person.pk)
    return {
        "ratings": ratings_json(person),
        "rated_matches": list(
            results.values("match", "rules", "outcome", "settled_at", rating=F("mu"))
        ),
    }


def merge(guest: Person, account: Person) -> None:
    Lock.take("ratings")
    # For an account with a rating, no choice yet means yes. A guest's no may be only the default.
    if account.plays_rated is None and not account.ratings.exists():
        account.plays_rated = guest.plays_rated
    # Being listed is the account's own choice, and a guest's must not undo it.
    account.hides_rating |= guest.hides_rating and not account.on_leaderboard
    account.save(update_fields=["plays_rated", "hides_rating"])
    firsts = dict(
        guest.rated_seats.settled().order_by().values_list("rules").annotate(Min("order"))
    )
    guest.rated_seats.update(person=account)
    guest.ratings.all().delete()
    for game, order in firsts.items():
        count_from(order, account.pk, game)


def needs(guests: QuerySet[Person]) -> QuerySet[Person]:
    return guests.exclude(rated_seats=None)


def sweep() -> None:
    settle_abandoned(RatedSeat.objects.all())
