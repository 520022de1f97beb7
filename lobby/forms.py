import unicodedata
from typing import Any, ClassVar

from django import forms
from django.http import HttpRequest
from django.utils.formats import number_format
from django.utils.translation import gettext_lazy as _

from games.models import Level, Mode
from games.rules import TARGETS
from games.visitors import visitor_of

NAME_LENGTH = 24
CLOCKS = [("", _("Off")), (30, _("30 s")), (60, _("1 min")), (120, _("2 min"))]

# These join emoji, so they stay when other invisible characters go.
_EMOJI_GLUE = {"\u200d", *map(chr, range(0xE0020, 0xE0080))}
# Letters and symbols that are drawn as nothing: Hangul fillers, blank braille, a headless note.
_BLANKS = dict.fromkeys([0x115F, 0x1160, 0x3164, 0xFFA0, 0x2800, 0x1D159], " ")


class NameField(forms.CharField):
    """An optional name: any visible text, on one line."""

    def __init__(self) -> None:
        super().__init__(
            label=_("Your name (optional)"),
            required=False,
            max_length=NAME_LENGTH,
            widget=forms.TextInput({"autocomplete": "given-name"}),
            error_messages={"max_length": _("A name can have at most %(limit_value)d characters.")},
        )

    def to_python(self, value: Any) -> str:
        text = unicodedata.normalize("NFC", str(value or "")).translate(_BLANKS)
        name = " ".join("".join(filter(_may_stay, text)).split()).strip(" \u200d")
        # Marks and selectors draw nothing without a character to sit on.
        return name if any(map(_shows, name)) else ""


def _may_stay(character: str) -> bool:
    is_hidden = unicodedata.category(character) in ("Cc", "Cf", "Cs")
    return not is_hidden or character.isspace() or character in _EMOJI_GLUE


def _shows(character: str) -> bool:
    return unicodedata.category(character)[0] not in "MZ" and character not in _EMOJI_GLUE


def _targets() -> list[tuple[int, str]]:
    """Called for each page, since the language decides between 1,500 and 1.500."""
    return [(target, number_format(target, force_grouping=True)) for target in TARGETS]


def _choice(label: Any, choices: Any, coerce: Any = str) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        label=label,
        choices=choices,
        coerce=coerce,
        required=False,
        empty_value=None,
        widget=forms.RadioSelect,
    )


class RememberedForm(forms.Form):
    """Starts from the visitor's last choices, which also fill in any that a post leaves out."""

    session_key: ClassVar[str]
    defaults: ClassVar[dict[str, Any]]

    def __init__(self, request: HttpRequest, data: Any = None) -> None:
        initial = self.defaults | request.session.get(self.session_key, {})
        super().__init__(data, initial=initial, auto_id=f"{self.session_key}-%s")
        self.request = request

    def clean(self) -> dict[str, Any]:
        for name in self.defaults:
            if self.cleaned_data.get(name) is None:
                self.cleaned_data[name] = self.initial[name]
        return self.cleaned_data

    def remember(self) -> None:
        choices = {name: self.cleaned_data[name] for name in self.defaults}
        self.request.session[self.session_key] = choices


class QuickMatchForm(RememberedForm):
    session_key = "quick"
    defaults = {"mode": "1v1", "level": "medium", "target": 1500}

    mode = _choice(_("Players"), Mode.choices)
    level = _choice(_("Level"), Level.choices)
    target = _choice(_("Play to"), _targets, int)


class NameForm(forms.Form):
    name = NameField()


class RoomForm(RememberedForm):
    session_key = "room"
    defaults = {"mode": "2v2", "target": 3000}

    name = NameField()
    mode = _choice(_("Players"), Mode.choices)
    target = _choice(_("Play to"), _targets, int)
    clock = _choice(_("Turn clock"), CLOCKS, int)

    def __init__(self, request: HttpRequest, data: Any = None) -> None:
        super().__init__(request, data)
        self.initial = {**self.initial, "name": last_name(request), "clock": ""}


def last_name(request: HttpRequest) -> str:
    """The name that this visitor last played under."""
    players = visitor_of(request).players().order_by("-active_at")
    return players.exclude(name="").values_list("name", flat=True).first() or ""
