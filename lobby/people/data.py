"""A person's own row, their account, and their seats."""

from functools import partial
from typing import Any

from axes.models import AccessAttempt
from axes.utils import reset as forget_failed_logins
from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.utils import timezone

from games.live.hub import change_from_view
from games.matches import presence
from games.models import Match, Seat, Share, StandIn, new_seat_token
from games.people import Person
from games.web.models import Receipt

from .models import User
from .records import delete_in_batches


def export(person: Person) -> dict[str, Any]:
    fields = "username", "email", "email_confirmed", "new_email", "date_joined", "last_login"
    return {
        "account": User.objects.filter(pk=person.user_id or 0).values(*fields).first(),
        "names": [person.name] if person.name else [],
    }


def merge(guest: Person, account: Person) -> None:
    shared = Seat.objects.of(account).values("match_id")
    update_seats(Seat.objects.of(guest).exclude(match__in=shared), player=account)
    Share.objects.filter(maker=guest).update(maker=account)
    account.hidden.add(*guest.hidden.exclude(pk=account.pk))
    account.hidden_by.add(*guest.hidden_by.exclude(pk=account.pk))
    guest.hidden.clear()
    guest.hidden_by.clear()
    account.barred |= guest.barred
    account.name = account.name or guest.name
    account.given_name = account.given_name or guest.given_name
    account.save(update_fields=["barred", "name", "given_name"])
    Person.objects.filter(pk=guest.pk).update(merged_into=account, name="", given_name="")


def erase(person: Person, on_request: bool) -> None:
    """Their seats stay, with no name and no owner, and a computer plays on."""
    seats = Seat.objects.filter(
        player__in=Person.objects.filter(Q(pk=person.pk) | Q(merged_into=person))
    )
    for match_id, number in seats.open().values_list("match_id", "number") if on_request else ():
        change_from_view(match_id, partial(presence.stand_in, seat=number, why=StandIn.LEFT))
    update_seats(seats, name="", player=None, token=new_seat_token())
    if person.user:
        forget_failed_logins(username=person.user.username)


def needs(guests: QuerySet[Person]) -> QuerySet[Person]:
    return guests.exclude(seats=None)


def sweep() -> None:
    Receipt.objects.spent().delete()
    lapsed = timezone.now() - settings.AXES_COOLOFF_TIME
    AccessAttempt.objects.filter(attempt_time__lt=lapsed).delete()


def prune() -> dict[str, int]:
    held_seats = Seat.objects.filter(match=OuterRef("pk"), player__isnull=False)
    return {
        "sessions": delete_in_batches(Session.objects.filter(expire_date__lt=timezone.now())),
        "matches": delete_in_batches(Match.objects.filter(~Exists(held_seats))),
    }


@transaction.atomic
def update_seats(seats: QuerySet[Seat], **fields: Any) -> None:
    """Tables are cached by their revision, and show the change within seconds."""
    Match.objects.filter(pk__in=seats.values("match_id")).update(revision=F("revision") + 1)
    seats.update(**fields)
