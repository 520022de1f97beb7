"""A member on a new phone."""

import re

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.models import Seat
from games.visitors import enrolled_person, person_of
from games.web.links import shareable_url

from ..members import changes
from ..members.invitation import qr_code
from ..members.lookup import for_members
from ..members.models import Member, Room
from ..members.roster import Roster
from ..seating.matches import bring_seat

MEMBER_LINK = re.compile(r"/member/?(?:#|%23)([\w-]+)", re.ASCII)


def member_link(request: HttpRequest, member: Member) -> str:
    """It names no code, so it outlasts a change of code. The token is in the fragment."""
    return f"{shareable_url(request, reverse('lobby:member'))}#{member.token}"


@for_members
def claim(request: HttpRequest, room: Room, member: Member, member_id: int) -> HttpResponse:
    """Any member can show the link of one who was added by name."""
    unclaimed = room.members.admitted().filter(pk=member_id, unclaimed=True).first()
    if unclaimed is None:
        return redirect("lobby:members", room.code)
    link = member_link(request, unclaimed)
    context = {"room": room, "member": unclaimed, "link": link, "qr_code": qr_code(link)}
    return render(request, "lobby/rooms/claim.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def by_private_link(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "lobby/rooms/returning.html")
    pasted = request.POST.get("link", "")
    link = MEMBER_LINK.search(pasted)
    member = (
        link and Member.objects.admitted().exclude(room__title="").filter(token=link[1]).first()
    )
    if not member or member.room.expired:
        context: dict[str, object] = {"pasted": pasted, "is_dead": True}
        return render(request, "lobby/rooms/returning.html", context, status=403)
    room, choice = member.room, request.POST.get("records")
    roster, visitor = Roster(room), person_of(request)
    now = roster.by_person.get(visitor.pk) if visitor else None
    # A phone that changed hands in mid-match would take one member's seat to the other.
    is_playing = (
        Seat.objects.of(visitor).open().filter(match__in=room.matches.values("match")).exists()
    )
    choices = ["merge"] if is_playing else ["merge", "leave"]
    if now and now.is_admitted and now != member and choice not in choices:
        context = {
            "pasted": pasted,
            "now": now,
            "member": roster.members[member.pk],
            "choices": choices,
        }
        return render(request, "lobby/rooms/returning.html", context, status=409)
    person = enrolled_person(request)
    with changes.locked(room):
        for member in room.members.admitted().filter(token=link[1] if link else ""):
            if member.unclaimed:
                welcome = _("This phone is now %(name)s’s, with all their results.")
                messages.success(request, welcome % {"name": member.name})
            if choice == "leave" and not is_playing:
                changes.hold(member, person.pk)
                if room.members.filter(is_host=True, holders=None).exists():
                    changes.make_host(member)
            changes.recognise(member, person)
    bring_seat(room, person)
    return redirect(room)
