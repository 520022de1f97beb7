"""What a kept room's host posts about its standings."""

from collections.abc import Callable

from django import forms
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from ..members.access import access_from
from ..members.changes import RoomClosedError, RoomError, locked
from ..members.lookup import with_room
from ..members.models import Member, Room
from . import changes


def by_the_host(act: Callable[[HttpRequest, Room, Member], None]) -> Callable[..., HttpResponse]:
    def view(request: HttpRequest, room: Room) -> HttpResponse:
        try:
            with locked(room):
                access = access_from(request, room)
                if not (room.kept and access.member and access.is_host):
                    raise PermissionDenied(_("Only the host can do that."))
                act(request, room, access.member)
        except RoomClosedError:
            return redirect(room)
        except (RoomError, forms.ValidationError) as error:
            messages.error(request, str(getattr(error, "message", error)))
        return redirect(reverse("lobby:standings", args=[room.code], query=request.GET or None))

    return require_POST(with_room(view))


@by_the_host
def end_season(request: HttpRequest, room: Room, host: Member) -> None:
    changes.end_season(room, _season_in(request))


@by_the_host
def reopen_season(request: HttpRequest, room: Room, host: Member) -> None:
    changes.reopen_season(room, _season_in(request))


@by_the_host
def void(request: HttpRequest, room: Room, host: Member) -> None:
    changes.set_voided(room, host, forms.SlugField().clean(request.POST.get("match")), True)


@by_the_host
def restore(request: HttpRequest, room: Room, host: Member) -> None:
    changes.set_voided(room, host, forms.SlugField().clean(request.POST.get("match")), False)


def _season_in(request: HttpRequest) -> int:
    return int(forms.IntegerField().clean(request.POST.get("season")))
