"""What `manage.py player` does."""

import re

from django.db import transaction
from django.db.models import F, Q

from games.models import Match, Player, Seat

from ..models import Lock, Profile, RoomSeat, User
from ..profiles import profile_for
from .offers import withdraw

MOST_FOUND = 50


def search(text: str) -> list[Profile]:
    table = re.search(r"/table/(\w+)", text)
    seated = Seat.objects.filter(match_id=table[1] if table else text).values("player_id")
    players = Player.objects.filter(
        Q(pk__in=seated) | Q(name__icontains=text) | Q(user__username__icontains=text)
    )
    newest = players.order_by("-active_at").values_list("pk", flat=True)[:MOST_FOUND]
    return list(dict.fromkeys(map(profile_for, newest)))


def profile_called(who: str) -> Profile | None:
    by_id = Profile.objects.filter(pk=who).first() if who.isdecimal() else None
    user = None if by_id else User.objects.filter(username__iexact=who).first()
    return Profile.objects.get_or_create(user=user)[0] if user else by_id


@transaction.atomic
def rename(profile: Profile, name: str) -> None:
    """Also at each table that they have shared with strangers, which shows it within seconds."""
    players = profile.visitor.players()
    if name:
        shared = Match.objects.of(players).filter(seats__stranger=True).values("pk")
        Match.objects.filter(pk__in=shared).update(revision=F("revision") + 1)
        Seat.objects.of(players).filter(match__in=shared).update(name=name)
        RoomSeat.objects.filter(player__in=players, stranger=True).update(name=name)
    profile.given_name = name
    profile.save(update_fields=["given_name"])


@transaction.atomic
def set_barred(profile: Profile, barred: bool) -> None:
    """A match under way goes on."""
    if barred:
        waiting = RoomSeat.objects.filter(stranger=True, room__match=None)
        waiting.filter(player__in=profile.visitor.players()).delete()
        Lock.take("queue")
        withdraw(profile)
    profile.barred = barred
    profile.save(update_fields=["barred"])
