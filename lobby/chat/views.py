from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from games.web.clients import client_address
from games.web.limits import Throttle

from ..members import changes
from ..members.access import Access
from ..members.lookup import posted_in_place, refusal
from ..text_fields import MessageForm, cleaned, named_person

_messages_by_person = Throttle("messages by person", 10, seconds=20)
_messages_by_address = Throttle("messages by address", 200, seconds=60)


@posted_in_place
def say(request: HttpRequest, access: Access) -> HttpResponse | None:
    typed, room = cleaned(MessageForm(request.POST)), access.room
    too_fast = refusal(429, _("That was too fast. Wait a moment and try again."))
    if not _messages_by_address.spend(client_address(request)):
        return too_fast
    person = named_person(request, typed["name"])
    if not _messages_by_person.spend(person.pk):
        return too_fast
    with changes.locked(room):
        room.messages.create(member=changes.enrol(room, person), text=typed["text"])
    return None
