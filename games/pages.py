"""The table's page. It holds no cards: they come over the socket."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django.views.i18n import JavaScriptCatalog

from .players import visitor_of
from .views import no_seat, seat_link

catalogue = require_safe(JavaScriptCatalog.as_view())
"""The translations that the table's scripts use."""


@require_safe
@never_cache
def table(request: HttpRequest, match_id: str) -> HttpResponse:
    seat = visitor_of(request).seat_in(match_id)
    if seat is None:
        return no_seat(request)
    context = {"match": seat.match, "seat": seat.number, "seat_link": seat_link(request, seat)}
    return render(request, "games/table.html", context)
