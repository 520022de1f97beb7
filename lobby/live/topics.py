"""Telling a topic's followers that it has changed, and that someone has come or gone."""

from datetime import timedelta
from functools import partial

from django.db import transaction
from django.db.models import Count, F, Q
from django.utils import timezone

from games.web import relay
from games.web.database import key_list

from .models import Presence, PresenceQuerySet, Topic

REQUEST_NOTED_EVERY = timedelta(seconds=3)


def announce(*names: str) -> None:
    """Call it in the transaction of the change, so that lost news can be made up for."""
    topics, raised = Topic.objects.filter(name__in=names), F("revision") + 1
    if topics.update(revision=raised, changed_at=timezone.now()) < len(names):
        Topic.objects.bulk_create([Topic(name=name) for name in names], ignore_conflicts=True)
        topics.update(revision=raised)
    for name in names:
        transaction.on_commit(partial(relay.publish_soon, name, {}))


def versions_of(names: list[str]) -> dict[str, tuple[int, int]]:
    """What changes when a topic does: its revision, and how many of its people have lapsed."""
    revisions = dict(Topic.objects.filter(name__in=key_list(names)).values_list("name", "revision"))
    lapsed = Presence.objects.lapsed().filter(topic__in=key_list(names))
    counts = dict(lapsed.values_list("topic").annotate(Count("pk")))
    return {name: (revisions.get(name, 0), counts.get(name, 0)) for name in names}


def note_request(topic: str, person_id: int) -> None:
    """Someone with no socket is there for a moment after each request."""
    request = {"topic": topic, "person_id": person_id, "browser": ""}
    noted = Presence.objects.filter(**request)
    if noted.seen_within(REQUEST_NOTED_EVERY).filter(left=False).exists():
        return
    if not noted.update(seen_at=timezone.now(), left=False):
        Presence.objects.create(**request)


@transaction.atomic
def enter(presence: Presence) -> None:
    _of_the_same_visitor(presence).filter(left=True).delete()
    presence.save()
    announce(presence.topic)


@transaction.atomic
def leave(presence: Presence) -> None:
    theirs = _of_the_same_visitor(presence).filter(Q(pk=presence.pk) | Q(browser=""))
    theirs.update(left=True, seen_at=timezone.now())
    announce(presence.topic)


def vouch_for(presence_ids: list[int]) -> None:
    Presence.objects.filter(pk__in=key_list(presence_ids)).update(seen_at=timezone.now())


def _of_the_same_visitor(presence: Presence) -> PresenceQuerySet:
    who = Q(person=presence.person_id) if presence.person_id else Q(browser=presence.browser)
    return Presence.objects.filter(who | Q(pk=presence.pk), topic=presence.topic)
