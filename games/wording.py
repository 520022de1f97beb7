"""The games and the house rules, in players' words."""

from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from .rules import Rules

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

GAME_LABELS = {
    "open": pgettext_lazy("game", "Open"),
    "closed": pgettext_lazy("game", "Closed"),
    "stbl": "STBL",
}
GAME_NAMES = {
    "open": _("open buraco"),
    "closed": _("closed buraco"),
    "stbl": _("STBL buraco"),
}
"""For the middle of a sentence."""

GAME_LINES = {
    "open": _("Open pile, no sets"),
    "closed": _("Closed pile, with sets"),
    "stbl": _("Closed pile, no sets"),
}

SETTINGS: dict[str, dict[bool | int, "StrOrPromise"]] = {
    "sets": {False: _("No sets"), True: _("With sets")},
    "closed_pile": {False: _("Open pile"), True: _("Closed pile")},
    "clean_to_go_out": {
        True: _("Go out with a clean canastra"),
        False: _("Go out with any canastra"),
    },
    "jokers": {0: _("No jokers: only the 2s are wild")},
    "joker_points": {20: _("A joker is worth 20")},
    "throw_back": {False: _("A lone card taken cannot go straight back")},
    "forgive_morto": {True: _("No penalty for a morto that was gone")},
}
"""Each setting that can be a house rule."""

GAME_SWITCHES = {"sets": _("Sets"), "closed_pile": _("The pile"), "clean_to_go_out": _("Going out")}
"""Those on which the three games differ."""


def in_words(rules: Rules) -> list[str]:
    """What tells this game from the others, and then its other house rules."""
    settings = {switch: getattr(rules, switch) for switch in GAME_SWITCHES} | rules.house
    return [str(SETTINGS[switch][setting]) for switch, setting in settings.items()]


def title(rules: Rules) -> str:
    """Such as "closed buraco with house rules"."""
    name = GAME_NAMES[rules.name]
    return str(_("%(game)s with house rules") % {"game": name} if rules.house else name)
