"""Every change to a pad holds its lock, and takes it before a room's or a tournament's."""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import F, QuerySet
from django.dispatch import Signal
from django.utils import timezone
from django.utils.translation import gettext as _

from games.models import MatchSettings
from games.people import Person

from ..live.topics import announce
from ..members.models import Member, Status
from .models import MOST_HANDS, Hand, Pad

OUTSIDER_CORRECTS_FOR = timedelta(hours=1)
"""A room's finished pad, since a guest may be given the pen."""

score_changed = Signal()
"""Sent with the `pad`, in the transaction of the change. A listener may raise `PadError`."""


class PadError(Exception):
    """The message is for the visitor."""

    def __init__(self, message: str, status: int = 409) -> None:
        super().__init__(message)
        self.status = status


@transaction.atomic
def open_pad(
    writer: Person,
    chosen: MatchSettings,
    names: Sequence[str] = ("", ""),
    members: Sequence[Member] = (),
    **fields: Any,
) -> Pad:
    """With a room's `members`, by seat, it counts in that room's standings."""
    pad = Pad(token=secrets.token_hex(10), writer=writer, names=list(names), **fields)
    pad.settings, pad.room_id = chosen, members[0].room_id if members else None
    pad.save()
    for number, member in enumerate(members):
        pad.seats.create(number=number, member=member)
    return pad


@contextmanager
def locked(pad: Pad) -> Iterator[None]:
    """Read it afresh. Afterwards save it, and tell its pages and whatever counts its result."""
    with transaction.atomic():
        try:
            pad.refresh_from_db(from_queryset=Pad.objects.select_for_update())
        except Pad.DoesNotExist:
            raise PadError(_("This score pad has been deleted."), 404) from None
        before = list(pad.hands), pad.over
        yield
        pad.over = pad.closed or pad.stopped or pad.match.over
        pad.revision, pad.active_at = pad.revision + 1, timezone.now()
        pad.save()
        if before != (pad.hands, pad.over):
            score_changed.send(Pad, pad=pad)
        announce(pad.topic)


@contextmanager
def written_by(person: Person | None, pad: Pad) -> Iterator[None]:
    with locked(pad):
        check_writer(person, pad)
        yield


def check_writer(person: Person | None, pad: Pad) -> None:
    if person is None or pad.writer_id != person.pk:
        raise PadError(_("Only the phone that has the pen can change this score pad."), 403)
    if pad.closed:
        raise PadError(_("This table’s result is closed. Only an organiser can change it now."))
    if pad.room:
        status = pad.room.members.of(person).values_list("status", flat=True).first()
        is_past = pad.over and timezone.now() - pad.played_at > OUTSIDER_CORRECTS_FOR
        if status == Status.REMOVED:
            raise PadError(_("You are no longer in this room."), 403)
        if is_past and status != Status.ADMITTED:
            raise PadError(_("Only a member can do that."), 403)


def set_hand(pad: Pad, number: int, hand: Hand, seen: int | None = None) -> None:
    """Counted from 1. `seen` is how many hands the page showed, so that a stale one undoes none."""
    if pad.hands[number - 1 : number] == [hand]:
        return
    if number > len(pad.hands):
        insert_hand(pad, number, hand, seen)
        pad.played_at = timezone.now()
    else:
        _check_seen(pad, seen)
        pad.hands[number - 1] = hand


def insert_hand(pad: Pad, number: int, hand: Hand, seen: int | None) -> None:
    if seen == len(pad.hands) - 1 and pad.hands[number - 1 : number] == [hand]:
        return
    _check_seen(pad, seen)
    if len(pad.hands) >= (pad.length or MOST_HANDS):
        raise PadError(_("This match has no room for another hand."), 400)
    if number > len(pad.hands) + 1:
        missing = {"number": len(pad.hands) + 1}
        raise PadError(_("Hand %(number)s has to be entered first.") % missing, 400)
    pad.hands.insert(number - 1, hand)


def remove_hand(pad: Pad, number: int, seen: int) -> None:
    _check_seen(pad, seen)
    del pad.hands[number - 1 : number]
    pad.stopped &= bool(pad.hands)


def change_settings(pad: Pad, chosen: MatchSettings) -> None:
    """Hands keep their scores, but not a count that other rules would add up differently."""
    if len(pad.hands) > (chosen.hands or MOST_HANDS):
        raise PadError(_("More hands than that have been played already."), 400)
    if chosen.rules != pad.settings.rules:
        pad.hands = [Hand(scores=scores, counts=None) for scores in pad.scores]
    pad.settings = chosen


@transaction.atomic
def delete_pad(pad: Pad) -> None:
    """It is emptied first, so that it leaves its room's standings."""
    with suppress(PadError), locked(pad):
        pad.hands, pad.stopped = [], False
    pad.delete()


def close_pad(pad_id: int, totals: list[int] | None) -> None:
    """With these totals, or as it stands. That was decided elsewhere, so no listener is told."""
    pads = Pad.objects.filter(pk=pad_id)
    for pad in pads.select_for_update():
        _update(pads, final=totals or list(pad.totals), over=True)


def rename(pad_id: int, names: list[str]) -> None:
    _update(Pad.objects.filter(pk=pad_id).exclude(names=names), names=names)


def give_pen(pad: Pad, person: Person) -> None:
    """Its link works once."""
    pad.writer, pad.pen = person, secrets.token_urlsafe()


@transaction.atomic
def _update(pads: QuerySet[Pad], **fields: object) -> None:
    for pad in list(pads):
        pads.update(revision=F("revision") + 1, **fields)
        announce(pad.topic)


def _check_seen(pad: Pad, seen: int | None) -> None:
    if seen not in (None, len(pad.hands)):
        raise PadError(_("The score pad was changed somewhere else in the meantime."))
