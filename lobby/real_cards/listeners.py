from typing import Any

from django.dispatch import receiver

from ..members.changes import members_merging
from ..members.models import Member
from .models import PadSeat


@receiver(members_merging)
def join_seats(other: Member, member: Member, **signal: Any) -> None:
    PadSeat.objects.filter(member=other).update(member=member)
