"""How much one visitor may start. A whole town can share an address, so those limits are wide."""

from django.http import HttpRequest

from games.visitors import person_of
from games.web.clients import client_address
from games.web.limits import Throttle, spend

_starts_by_person = Throttle("starts by person", 120, seconds=3600)
_starts_by_address = Throttle("starts by address", 1200, seconds=3600)


def count_start(request: HttpRequest) -> None:
    """Count one new match or room against the visitor."""
    if person := person_of(request):
        spend(_starts_by_person, person.pk)
    spend(_starts_by_address, client_address(request))
