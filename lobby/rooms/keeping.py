"""What people do to a kept room, other than arrange its seats."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.models import Seat
from games.people import Person
from games.visitors import person_of

from ..members import changes
from ..members.changes import RoomClosedError, RoomError
from ..members.codes import save_with_new_code
from ..members.forms import NewMemberForm
from ..members.lookup import for_members, with_room
from ..members.models import FIRST_TABLE, WAITING_LASTS, Member, Room, Status
from ..members.roster import Roster
from ..seating import matches, room_seats, rotation, tables
from ..seating.plan import Plan
from ..text_fields import NameForm, TitleForm, named_person
from .actions import room_action
from .chart import Chart
from .pages import chart_for, show_room
from .returning import member_link


def keep(request: HttpRequest, code: str) -> HttpResponse:
    return (_keep if request.method == "POST" else _keep_page)(request, code)


@require_safe
@with_room
def _keep_page(request: HttpRequest, room: Room) -> HttpResponse:
    _check_host(request, room)
    context = {"room": room, "form": TitleForm(initial={"title": room.title})}
    return render(request, "lobby/rooms/keep.html", context)


@room_action
def _keep(request: HttpRequest, room: Room) -> HttpResponse:
    """Give the room a title, or another one."""
    form = TitleForm(request.POST)
    with as_host(request, room) as host:
        if not form.is_valid():
            return render(
                request, "lobby/rooms/keep.html", {"room": room, "form": form}, status=400
            )
        was_kept, room.title = room.kept, form.cleaned_data["title"]
        changes.make_host(host)
        if (match := Plan(room).match_at(FIRST_TABLE)) and match.over:
            rotation.after_match(room, match)
    if "tables" in request.GET and room.tables == 1:
        tables.set_count(room, person_of(request), 2)
    if not was_kept:
        messages.success(request, _("This room is yours for good. Pin its link in your group."))
    return redirect(room)


@for_members
def members(request: HttpRequest, room: Room, member: Member) -> HttpResponse:
    return _members_page(request, room, member, NewMemberForm())


@room_action
def add_member(request: HttpRequest, room: Room) -> HttpResponse:
    form = NewMemberForm(request.POST)
    with _as_member(request, room) as chart:
        if form.add_to(room):
            return redirect(reverse("lobby:members", args=[room.code], fragment="add"))
    assert chart.member
    return _members_page(request, room, chart.member, form)


def _members_page(
    request: HttpRequest, room: Room, member: Member, form: NewMemberForm
) -> HttpResponse:
    roster = Roster(room)
    context = {
        "room": room,
        "member": member,
        "members": roster.with_status(Status.ADMITTED),
        "removed": roster.with_status(Status.REMOVED) if member.is_host else [],
        "private_link": member_link(request, member),
        "form": form,
    }
    return render(request, "lobby/rooms/members.html", context, status=400 if form.errors else 200)


@room_action
def queue_up(request: HttpRequest, room: Room) -> HttpResponse | None:
    form = NameForm(request.POST)
    if not form.is_valid():
        return show_room(request, room, form)
    room_seats.queue_up(room, named_person(request, form.cleaned_data["name"]))
    return None


@room_action
def leave_queue(request: HttpRequest, room: Room) -> None:
    room_seats.leave_queue(room, person_of(request))


@room_action
def knock(request: HttpRequest, room: Room) -> HttpResponse | None:
    form = NameForm(request.POST)
    if not form.is_valid():
        return show_room(request, room, form)
    person = named_person(request, form.cleaned_data["name"])
    with changes.locked(room):
        if not room.kept:
            raise RoomClosedError
        asker = changes.enrol(room, person)
        if not asker.is_admitted:
            room_seats.check_line([each for each in room.members.all() if each.is_knocking], asker)
            changes.update(asker, knocked_at=timezone.now())
    return None


@room_action
def answer_knock(request: HttpRequest, room: Room) -> None:
    """The answer is "new", "no", or the id of the member that this person already is."""
    answer, people = request.POST.get("answer", ""), list[int]()
    with _as_member(request, room) as chart:
        for asker, *_others in chart.knocks:
            if str(asker.pk) != request.GET.get("knock"):
                continue
            if answer in ("new", "no"):
                # Lapsed, and not blank, so that their name does not bring the question back.
                changes.update(asker, knocked_at=timezone.now() - WAITING_LASTS)
                if answer == "new":
                    changes.admit(asker)
            elif (member := _member(room, answer)) != asker:
                people = chart.scene.people_of(asker)
                changes.merge(asker, member)
    _bring_seat(room, people)


@room_action
def merge_members(request: HttpRequest, room: Room) -> HttpResponse:
    with as_host(request, room):
        other, member = (
            _member(room, request.POST.get(field, "")) for field in ("other", "member")
        )
        if other == member:
            messages.error(request, _("Choose two different members."))
            return redirect("lobby:members", room.code)
        changes.merge(other, member)
    # Of two seats at the table, the one that somebody is playing stays.
    current = room.matches.filter(current=True).values("match")
    seats = Seat.objects.filter(match__in=current, player__holders__member=member)
    _bring_seat(
        room, [seat.player_id or 0 for seat in sorted(seats, key=lambda seat: seat.playing)]
    )
    messages.success(request, _("The two records are now one."))
    return redirect("lobby:members", room.code)


@room_action
def set_aside(request: HttpRequest, room: Room) -> None:
    """Free the room of a match that nobody else is at. Its players can still finish it."""
    with _as_member(request, room) as chart:
        for played in chart.scene.current.values():
            if played.match_id == request.POST.get("match"):
                if played.match.seats.playing().exclude(player=person_of(request)).exists():
                    raise RoomError(_("That match is still being played."))
                rotation.after_match(room, played.match)


@room_action
def remove_member(request: HttpRequest, room: Room) -> HttpResponse:
    with as_host(request, room):
        member = _no_host(_member(room, request.POST.get("member", "")))
        (changes.dismiss if member.unclaimed else changes.shut_out)(member)
    return redirect("lobby:members", room.code)


@room_action
def readmit(request: HttpRequest, room: Room) -> HttpResponse | None:
    """They may come back, and start a new record."""
    with as_host(request, room):
        for member in room.members.filter(status=Status.REMOVED):
            if str(member.pk) == request.POST.get("member"):
                changes.dismiss(member)
    return redirect("lobby:members", room.code) if room.kept else None


@room_action
def stop_being_member(request: HttpRequest, room: Room) -> HttpResponse:
    with changes.locked(room):
        for member in room.members.of(person_of(request)).admitted() if room.kept else ():
            changes.dismiss(_no_host(member))
    messages.success(request, _("You are no longer a member of that room."))
    return redirect(settings.HOME_ROUTE)


@room_action
def hand_over(request: HttpRequest, room: Room) -> HttpResponse:
    with as_host(request, room):
        member = _member(room, request.POST.get("member", ""))
        if member.unclaimed:
            raise RoomError(_("A host needs a phone."))
        changes.make_host(member)
    return redirect("lobby:members", room.code)


@room_action
def change_code(request: HttpRequest, room: Room) -> HttpResponse:
    """Whoever had only the old code is out."""
    with as_host(request, room):
        room.members.filter(status=Status.VISITOR).delete()
        save_with_new_code(room)
    messages.success(request, _("The old link no longer works. Send the new one to your group."))
    return redirect(room)


@room_action
def close(request: HttpRequest, room: Room) -> HttpResponse:
    with as_host(request, room):
        changes.close(room)
    messages.success(request, _("The room has been closed."))
    return redirect(settings.HOME_ROUTE)


@contextmanager
def as_host(request: HttpRequest, room: Room) -> Iterator[Member]:
    with changes.locked(room):
        yield _check_host(request, room)


def _check_host(request: HttpRequest, room: Room) -> Member:
    plan, person = Plan(room), person_of(request)
    member = plan.by_person.get(person.pk) if person else None
    if member is None or not plan.is_host(member):
        raise PermissionDenied(_("Only the host can do that."))
    return member


@contextmanager
def _as_member(request: HttpRequest, room: Room) -> Iterator[Chart]:
    with changes.locked(room):
        chart = chart_for(request, room)
        if not (room.kept and chart.is_admitted):
            raise PermissionDenied(_("Only a member can do that."))
        yield chart


def _member(room: Room, member_id: str) -> Member:
    found = [each for each in room.members.admitted() if room.kept and str(each.pk) == member_id]
    if not found:
        raise RoomError(_("That person is no longer a member."))
    return found[0]


def _no_host(member: Member) -> Member:
    if member.is_host:
        raise RoomError(_("Hand the room over first."))
    return member


def _bring_seat(room: Room, people: list[int]) -> None:
    """To the last of them."""
    for person in Person.objects.filter(pk__in=people[-1:]):
        matches.bring_seat(room, person)
