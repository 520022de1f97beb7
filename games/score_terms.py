"""What a game's players call its canastras and the lines of its score: see `Rules.terms`."""

from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _

from .rules import Rules

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

_BRAZILIAN = {
    "dirty": _("Dirty canastra"),
    "clean": _("Clean canastra"),
    "ace_to_king": _("Ace-to-king canastra"),
    "ace_to_ace": _("Royal canastra"),
    "table": _("Cards on the table"),
    "canastras": _("Canastras"),
    "threes": _("Red 3s"),
    "going_out": _("Going out"),
    "in_hand": _("Cards in hand"),
    "morto": _("Morto not taken"),
    "total": _("Total"),
}
_TERMS = {
    "brazilian": _BRAZILIAN,
    "italian": _BRAZILIAN
    | {
        "dirty": _("Burraco sporco"),
        "semi_clean": _("Burraco semipulito"),
        "clean": _("Burraco pulito"),
        "canastras": _("Burrachi"),
        "going_out": _("Closing"),
        "morto": _("Pozzetto not taken"),
    },
}

SCORE_LINES = ("table", "canastras", "threes", "going_out", "in_hand", "morto", "total")


def term(rules: Rules, key: str) -> "StrOrPromise":
    """The name of a kind of canastra, or of one of the `SCORE_LINES`."""
    return _TERMS[rules.terms][key]
