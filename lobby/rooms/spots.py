"""Which table and seat a request means. One that names no table means the first."""

from django import forms
from django.http import HttpRequest

from ..members.models import FIRST_TABLE, MOST_TABLES, Room
from ..seating.models import Spot


def table_in(request: HttpRequest) -> int:
    text = request.POST.get("table", request.GET.get("table", FIRST_TABLE))
    return int(forms.IntegerField(min_value=FIRST_TABLE, max_value=MOST_TABLES).clean(text))


def spot_in(request: HttpRequest, room: Room) -> Spot:
    text = request.POST.get("seat", request.GET.get("seat"))
    number = int(forms.IntegerField(min_value=0, max_value=room.size - 1).clean(text))
    return Spot(table_in(request), number)


def table_shown(request: HttpRequest) -> int:
    """For a page or a socket, which ignores what it cannot read."""
    try:
        return table_in(request)
    except forms.ValidationError:
        return FIRST_TABLE
