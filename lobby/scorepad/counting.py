"""A hand as it is entered: two totals, or a count of what lies before each side."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from django import forms
from django.utils.translation import gettext_lazy as _

from games.rules import JOKER, RANKS, Rules
from games.rules.doubts import red_threes_in
from games.rules.melds import CANASTRA_LENGTH
from games.rules.scoring import Count, Morto, add_up
from games.score_terms import term

from ..number_fields import MOST_POINTS, PointsField
from ..real_cards.models import Hand

SIDES = ("us", "them")
"""The names of the totals, and the prefixes of the counts' fields."""


class TotalsForm(forms.Form):
    us = PointsField()
    them = PointsField()


class CountForm(forms.Form):
    """One side's. It has only the fields that its game has."""

    went_out = forms.BooleanField(required=False)
    table = PointsField()
    in_hand = PointsField()

    def __init__(self, rules: Rules, side: str, data: Any = None) -> None:
        super().__init__(data, prefix=side)
        self.rules = rules
        most = dict.fromkeys(rules.canastra_bonuses, len(rules.deck) // CANASTRA_LENGTH)
        most |= {"threes": red_threes_in(rules)} if rules.special_threes else {}
        for name in most:
            self.fields[name] = forms.IntegerField(
                label=term(rules, name), required=False, min_value=0, max_value=most[name]
            )
        self.fields["morto"] = forms.ChoiceField(choices=_mortos(rules), required=False)

    def clean_table(self) -> int:
        if self.cleaned_data["table"] < 0:
            raise forms.ValidationError(_("The cards on the table cannot add up to less than 0."))
        return int(self.cleaned_data["table"])

    def clean_in_hand(self) -> int:
        """They are taken off, so people type them with a minus or without."""
        return abs(int(self.cleaned_data["in_hand"]))

    def clean(self) -> None:
        if not self.errors and abs(add_up(self.count, self.rules)["total"]) > MOST_POINTS:
            raise forms.ValidationError(_("That is too large for a score."))

    @property
    def count(self) -> Count:
        typed = self.cleaned_data
        return Count(
            {kind: typed[kind] or 0 for kind in self.rules.canastra_bonuses},
            typed["table"],
            typed["in_hand"],
            typed.get("threes") or 0,
            typed["went_out"],
            Morto(typed["morto"] or Morto.TAKEN),
        )


def read_hand(data: Any, rules: Rules) -> Hand:
    """Raises a `ValidationError` that has every fault."""
    if not data.get("counted"):
        totals = TotalsForm(data)
        _raise_faults(totals)
        return Hand(scores=[totals.cleaned_data[side] for side in SIDES], counts=None)
    sides = [CountForm(rules, side, data) for side in SIDES]
    _raise_faults(*sides)
    scores = [add_up(side.count, rules)["total"] for side in sides]
    return Hand(scores=scores, counts=[side.count._asdict() for side in sides])


def fields_of_hand(hand: Hand) -> dict[str, str]:
    """The way back from `read_hand`. A counted hand has its totals too."""
    fields = {side: str(score) for side, score in zip(SIDES, hand["scores"], strict=True)}
    for side, count in zip(SIDES, hand["counts"] or (), strict=False):
        figures = {name: count[name] for name in ("table", "in_hand", "threes", "morto")}
        figures |= count["canastras"] | {"went_out": "true" if count["went_out"] else ""}
        fields |= {f"{side}-{name}": str(value) for name, value in figures.items()}
    return fields | {"counted": "true" if hand["counts"] else ""}


class Key(NamedTuple):
    """For tapping cards in."""

    label: str
    points: int
    may_be_melded: bool


def keys_of(rules: Rules) -> Iterator[Key]:
    for rank in RANKS:
        black, red, label = rank + "S", rank + "H", rank.replace("T", "10")
        if black in rules.never_melded:
            yield Key(f"{label}♠♣", rules.points[black], False)
            yield Key(f"{label}♥♦", rules.points[red], False)
        else:
            yield Key(label, rules.points[black], True)
    if rules.jokers:
        yield Key(str(_("Joker")), rules.points[JOKER], True)


def _mortos(rules: Rules) -> Iterator[tuple[Morto, Any]]:
    """Where a morto that is face down costs its cards, they are counted with those in hand."""
    yield Morto.TAKEN, _("Took it")
    yield Morto.MISSED, _("Did not take it")
    if not rules.face_down_morto_counts:
        yield Morto.FACE_DOWN, _("Took it, never opened it")
    if rules.forgive_morto:
        yield Morto.GONE, _("None was left")


def _raise_faults(*entered: forms.Form) -> None:
    faults = [fault for form in entered for errors in form.errors.values() for fault in errors]
    if faults:
        raise forms.ValidationError(faults)
