"""What a pad's writer posts."""

import re
import secrets
from collections.abc import Callable

from django import forms
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from games.visitors import enrolled_person, person_of
from games.web.limits import Throttle, spend
from games.web.links import shareable_url

from ..members.access import access_from
from ..members.invitation import qr_code
from ..members.lookup import refusal
from ..real_cards import changes
from ..real_cards.changes import PadError
from ..real_cards.models import MOST_HANDS, Pad
from .counting import read_hand
from .forms import ChangePadForm
from .pages import is_from_script, own_sheet, show, with_pad

PEN_LINK = re.compile(r"/pen/?(?:#|%23)([\w-]+)", re.ASCII)

_changes = Throttle("changes to score pads", 1200, seconds=3600)


def by_the_writer(act: Callable[[HttpRequest, Pad], None]) -> Callable[..., HttpResponse]:
    """A script is answered with the sheet or a `message`, and a plain form with a page."""

    def view(request: HttpRequest, pad: Pad) -> HttpResponse:
        try:
            changes.check_writer(person_of(request), pad)
            spend(_changes, pad.writer_id)
            with changes.written_by(person_of(request), pad):
                act(request, pad)
        except PadError as error:
            return _refusal(request, pad, error.status, str(error))
        except forms.ValidationError as error:
            return _refusal(request, pad, 400, " ".join(dict.fromkeys(error.messages)))
        return JsonResponse(own_sheet(request, pad)) if is_from_script(request) else redirect(pad)

    return require_POST(with_pad(view))


@by_the_writer
def set_hand(request: HttpRequest, pad: Pad) -> None:
    hand, seen = read_hand(request.POST, pad.settings.rules), _seen_in(request)
    changes.set_hand(pad, _number_in(request, "hand"), hand, seen)


@by_the_writer
def insert_hand(request: HttpRequest, pad: Pad) -> None:
    hand, seen = read_hand(request.POST, pad.settings.rules), _number_in(request, "seen", 0)
    changes.insert_hand(pad, _number_in(request, "hand"), hand, seen)


@by_the_writer
def remove_hand(request: HttpRequest, pad: Pad) -> None:
    changes.remove_hand(pad, _number_in(request, "hand"), _number_in(request, "seen"))


@by_the_writer
def set_dealer(request: HttpRequest, pad: Pad) -> None:
    pad.first_dealer = _number_in(request, "first_dealer", 0)


@by_the_writer
def stop(request: HttpRequest, pad: Pad) -> None:
    """End it as it stands, or play on."""
    pad.stopped = bool(request.POST.get("stopped") and pad.hands)


@require_http_methods(["GET", "HEAD", "POST"])
@with_pad
def change(request: HttpRequest, pad: Pad) -> HttpResponse:
    """Its names, game and target."""
    _check_own(request, pad)
    form = ChangePadForm(pad, request.POST if request.method == "POST" else None)
    try:
        if form.is_valid():
            with changes.written_by(person_of(request), pad):
                changes.change_settings(pad, form.settings)
                pad.names = form.names
            return redirect(pad)
    except PadError as error:
        form.add_error(None, str(error))
    context = {"pad": pad, "form": form}
    return render(
        request, "lobby/scorepad/change.html", context, status=400 if form.errors else 200
    )


@require_POST
@with_pad
def delete(request: HttpRequest, pad: Pad) -> HttpResponse:
    _check_own(request, pad)
    changes.delete_pad(pad)
    messages.success(request, _("This score pad has been deleted."))
    return redirect("content:score")


@require_http_methods(["GET", "HEAD", "POST"])
@with_pad
def pen(request: HttpRequest, pad: Pad) -> HttpResponse:
    """The writer is shown its link, and whoever follows that can take it. So can a room's host."""
    person, pasted = person_of(request), request.POST.get("link", "")
    is_host = pad.room is not None and access_from(request, pad.room).is_host
    context: dict[str, object] = {"pad": pad, "pasted": pasted, "is_host": is_host}
    status, is_writer = 200, pad.is_open_to(person.pk if person else None)
    try:
        if request.method == "POST":
            if not is_writer:
                _take_pen(request, pad, pasted, is_host)
            return redirect(pad)
        if is_writer:
            changes.check_writer(person, pad)
            link = f"{shareable_url(request, request.path)}#{pad.pen}"
            context |= {"link": link, "qr_code": qr_code(link)}
    except PadError as error:
        context["problem"], status = str(error), error.status
    return render(request, "lobby/scorepad/pen.html", context, status=status)


def _take_pen(request: HttpRequest, pad: Pad, pasted: str, is_host: bool) -> None:
    link = PEN_LINK.search(pasted)
    with changes.locked(pad):
        if not (is_host or (link and secrets.compare_digest(link[1], pad.pen))):
            raise PadError(_("This link is incomplete or spent. Ask for a new one."), 403)
        changes.give_pen(pad, enrolled_person(request))


def _check_own(request: HttpRequest, pad: Pad) -> None:
    try:
        changes.check_writer(person_of(request), pad)
    except PadError as error:
        raise PermissionDenied(str(error)) from None
    if pad.in_tournament:
        raise PermissionDenied(_("This score pad belongs to a tournament."))


def _refusal(request: HttpRequest, pad: Pad, status: int, message: str) -> HttpResponse:
    if is_from_script(request) or status == 404:
        return refusal(status, message)
    pad.refresh_from_db()
    return show(request, pad, status, message)


def _number_in(request: HttpRequest, name: str, least: int = 1) -> int:
    try:
        field = forms.IntegerField(min_value=least, max_value=MOST_HANDS)
        return int(field.clean(request.POST.get(name)))
    except forms.ValidationError:
        fault = _("“%(name)s” must be a whole number from %(least)s to %(most)s.")
        raise PadError(fault % {"name": name, "least": least, "most": MOST_HANDS}, 400) from None


def _seen_in(request: HttpRequest) -> int | None:
    return _number_in(request, "seen", 0) if "seen" in request.POST else None
