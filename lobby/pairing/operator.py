"""What `manage.py player` does."""

import re

from django.db.models import Q

from games.models import Match, Seat
from games.people import Person

from ..members import changes
from ..members.models import Room, Status
from ..people.data import update_seats
from ..people.models import User
from . import public_seats, queue

MOST_FOUND = 50


def search(text: str) -> list[Person]:
    table = re.search(r"/table/(\w+)", text)
    seated = Seat.objects.filter(match_id=table[1] if table else text).values("player_id")
    people = Person.objects.filter(
        Q(pk__in=seated) | Q(name__icontains=text) | Q(user__username__icontains=text)
    )
    return list(people.filter(merged_into=None).order_by("-active_at")[:MOST_FOUND])


def person_called(who: str) -> Person | None:
    by_id = Person.objects.filter(pk=who).first() if who.isdecimal() else None
    user = None if by_id else User.objects.filter(username__iexact=who).first()
    return Person.objects.get_or_create(user=user)[0] if user else by_id


def rename(person: Person, name: str) -> None:
    """Also wherever they sit with strangers."""
    person.given_name = name
    person.save(update_fields=["given_name"])
    if name:
        shared = Match.objects.of(person).filter(seats__stranger=True).values("pk")
        update_seats(Seat.objects.of(person).filter(match__in=shared), name=name)
        for room in Room.objects.filter(holders__person=person):
            with changes.locked(room, is_visit=False):
                room.members.of(person).filter(status=Status.STRANGER).update(name=name)


def set_barred(person: Person, barred: bool) -> None:
    """A match under way goes on."""
    person.barred = barred
    person.save(update_fields=["barred"])
    if barred:
        public_seats.give_up_seats(person)
        queue.leave(person)
