"""The games and the house rules, in players' words."""

from typing import TYPE_CHECKING, NamedTuple

from django.utils.formats import number_format
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext, pgettext_lazy

from .rules import Rules

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class GameWords(NamedTuple):
    label: "StrOrPromise"
    name: "StrOrPromise"
    """For the middle of a sentence."""
    line: "StrOrPromise"
    """What tells it from the others."""


GAME_WORDS = {
    "open": GameWords(pgettext_lazy("game", "Open"), _("open buraco"), _("Open pile, no sets")),
    "closed": GameWords(
        pgettext_lazy("game", "Closed"), _("closed buraco"), _("Closed pile, with sets")
    ),
    "stbl": GameWords("STBL", _("STBL buraco"), _("Closed pile, no sets")),
    "tranca": GameWords("Tranca", _("tranca"), _("Black 3s lock the pile")),
    "burraco": GameWords("Burraco", _("Italian burraco"), _("Italian: open pile, with sets")),
}
GAME_LABELS = {game: words.label for game, words in GAME_WORDS.items()}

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
    "opening": {75: _("A vulnerable team opens with 75")},
    "redraw": {True: _("The first card may be drawn again")},
    "ace_sets": {True: _("Aces make a set")},
    "long_canastras": {False: _("No canastras of 500 or 1,000")},
    "black_three_points": {10: _("A black 3 in the hand costs only 10")},
}
"""Each setting that can be a house rule."""

_IN_OTHER_TERMS: dict[str, dict[str, dict[bool | int, "StrOrPromise"]]] = {
    "italian": {
        "clean_to_go_out": {
            True: _("Close with a burraco pulito"),
            False: _("Close with any burraco"),
        }
    }
}

GAME_SWITCHES = {"sets": _("Sets"), "closed_pile": _("The pile"), "clean_to_go_out": _("Going out")}
"""Those on which the games themselves differ."""


def settings_in_words(switch: str, terms: str) -> dict[bool | int, "StrOrPromise"]:
    return _IN_OTHER_TERMS.get(terms, {}).get(switch, SETTINGS[switch])


def house_in_words(rules: Rules) -> list[str]:
    house = rules.house
    return [str(settings_in_words(switch, rules.terms)[house[switch]]) for switch in house]


def in_words(rules: Rules) -> list[str]:
    """What tells this game from the others, and then its other house rules."""
    settings = {switch: getattr(rules, switch) for switch in GAME_SWITCHES} | rules.house
    words = [settings_in_words(switch, rules.terms)[settings[switch]] for switch in settings]
    threes = [_("Black 3s lock the pile")] if rules.special_threes else []
    return list(map(str, threes + words))


def title(rules: Rules) -> str:
    """Such as "closed buraco with house rules"."""
    name = GAME_WORDS[rules.name].name
    return str(_("%(game)s with house rules") % {"game": name} if rules.house else name)


def length(target: int | None, hands: int | None) -> str:
    """Such as "to 3,000 points" or "3 hands"."""
    if hands:
        return ngettext("%(hands)s hand", "%(hands)s hands", hands) % {"hands": hands}
    written = number_format(target or 0, force_grouping=True)
    return str(_("to %(target)s points") % {"target": written})
