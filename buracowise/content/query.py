"""The rules that an address asks for, as in `?rules=closed&jokers=0`."""

from django.core.exceptions import ValidationError
from django.http import QueryDict

from games.rules import Rules
from lobby.forms import QuickMatchForm, SettingsForm

NOT_RULES = ("card", "utm_", "fbclid", "gclid", "igsh")
"""How other fields' names begin: the picker's, and those that apps add to a shared link."""


def rules_asked(query: QueryDict) -> Rules:
    """Read by the form that starts a match, so that both accept and refuse the same."""
    fields = {name: value for name, value in query.items() if not name.startswith(NOT_RULES)}
    form = SettingsForm(fields, QuickMatchForm.defaults)
    if not form.is_valid():
        raise ValidationError(
            [each for errors in form.errors.as_data().values() for each in errors]
        )
    return form.settings.rules
