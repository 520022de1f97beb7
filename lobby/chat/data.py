from typing import Any

from django.utils import timezone

from games.people import Person

from ..members.data import leaving_with
from ..members.models import Member
from .models import MESSAGE_LIFETIME, Message


def export(person: Person) -> dict[str, Any]:
    theirs = Message.objects.fresh().filter(member__in=Member.objects.of(person))
    return {"messages": list(theirs.order_by("pk").values("sent_at", "text"))}


def erase(person: Person, on_request: bool) -> None:
    Message.objects.filter(member__in=leaving_with(person, on_request)).delete()


def sweep() -> None:
    Message.objects.filter(sent_at__lt=timezone.now() - MESSAGE_LIFETIME).delete()
