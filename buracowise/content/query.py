"""The rules that an address asks for, as in `?rules=closed&jokers=0`."""

from django.core.exceptions import ValidationError
from django.http import QueryDict

from games.rules import SWITCHES, Rules
from lobby.forms import QuickMatchForm, SettingsForm


def rules_asked(query: QueryDict) -> Rules:
    """Read by the form that starts a match. Apps add fields of their own to a link that they pass
    on, so unlike a post, a page ignores any field that it does not know."""
    fields = {name: query[name] for name in ("rules", *SWITCHES) if name in query}
    form = SettingsForm(fields, QuickMatchForm.defaults)
    if not form.is_valid():
        raise ValidationError(
            [each for errors in form.errors.as_data().values() for each in errors]
        )
    return form.settings.rules
