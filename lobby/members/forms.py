from django import forms
from django.utils.translation import gettext_lazy as _

from ..text_fields import NAME_LENGTH, LineField
from .changes import RoomError, add_by_name
from .models import Member, Room


class NewMemberForm(forms.Form):
    name = LineField(
        label=_("Add someone who has no phone"),
        max_length=NAME_LENGTH,
        widget=forms.TextInput({"autocomplete": "off", "placeholder": _("Name")}),
        error_messages={"required": _("Type their name first.")},
    )

    def add_to(self, room: Room) -> Member | None:
        """None if the form has a fault, which it then shows. It needs the room's lock."""
        try:
            return add_by_name(room, self.cleaned_data["name"]) if self.is_valid() else None
        except RoomError as error:
            self.add_error("name", str(error))
            return None
