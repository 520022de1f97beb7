from typing import Any

from django.dispatch import receiver

from ..members.changes import members_merging
from ..members.models import Member
from .models import Message


@receiver(members_merging)
def join_messages(other: Member, member: Member, **signal: Any) -> None:
    Message.objects.filter(member=other).update(member=member)
