"""A member on a new phone."""

import re
from functools import partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.live.hub import change_from_view
from games.matches import presence
from games.models import Player
from games.visitors import Visitor, enrolled_player
from games.web.links import shareable_url

from ...models import Member
from ..access import access_from
from ..news import tell_room
from . import changes
from .members import seat_at_table

MEMBER_LINK = re.compile(r"/member/?(?:#|%23)([\w-]+)", re.ASCII)


def member_link(request: HttpRequest, member: Member) -> str:
    """It names no code, so it outlasts a change of code. The token is in the fragment."""
    return f"{shareable_url(request, reverse('lobby:member'))}#{member.token}"


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def by_private_link(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "lobby/kept/returning.html")
    pasted = request.POST.get("link", "")
    link = MEMBER_LINK.search(pasted)
    member = link and Member.objects.current().filter(token=link[1]).first()
    if not member or member.room.expired:
        context: dict[str, object] = {"pasted": pasted, "is_dead": True}
        return render(request, "lobby/kept/returning.html", context, status=403)
    now = access_from(request, member.room).member
    if now and now != member and "replace" not in request.POST:
        context = {"pasted": pasted, "now": now, "member": member}
        return render(request, "lobby/kept/returning.html", context, status=409)
    player = enrolled_player(request)
    changes.recognise(member, player)
    bring_seat(member, player)
    tell_room(member.room)
    return redirect(member.room)


def bring_seat(member: Member, player: Player) -> None:
    """If the member is in the room's match, they go on from this browser."""
    seat = seat_at_table(member)
    if seat and not Visitor(player.pk, player.user_id).seat_in(seat.match_id):
        change_from_view(seat.match_id, partial(presence.move_seat, seat=seat, player=player))
