"""What the rules make of some cards, in words."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from games.rules.cards import JOKER, Cards
from games.rules.meld_faults import extended, read_meld
from games.rules.melds import Meld
from games.rules.refusals import IllegalMoveError
from games.rules.ruleset import Rules
from games.score_terms import term

from .figures import written


@dataclass(frozen=True)
class Verdict:
    cards: Cards
    meld: Meld | None
    code: str
    """`clean`, `dirty`, a kind of canastra, or the reason for refusing the cards."""
    name: str
    explanation: str


def judge(cards: Cards, rules: Rules, added: Cards = ()) -> Verdict:
    """What the cards are as one meld or, if some are `added`, as the meld that takes those."""
    together, refused = cards + added, _("Not allowed.")
    if JOKER in together and not rules.jokers:
        return Verdict(together, None, "no_jokers", refused, _("This game has no jokers."))
    try:
        meld = extended(read_meld(cards, rules), added) if added else read_meld(cards, rules)
    except IllegalMoveError as error:
        sentence = _(error.reason.sentence(rules.terms))
        return Verdict(together, None, error.reason.code, refused, sentence)
    code = meld.canastra or ("clean" if meld.clean else "dirty")
    return Verdict(together, meld, code, _name(meld), _worth(meld))


def _name(meld: Meld) -> str:
    if meld.canastra is None and meld.kind == "set":
        return _("Clean set.") if meld.clean else _("Dirty set.")
    if meld.canastra is None:
        return _("Clean sequence.") if meld.clean else _("Dirty sequence.")
    return f"{term(meld.rules, meld.canastra)}."


def _worth(meld: Meld) -> str:
    if meld.bonus:
        sentence = _("%(cards)s for the cards and a bonus of %(bonus)s make %(total)s points.")
    elif meld.clean and meld.kind == "set":
        sentence = _("One rank, no wild card: %(total)s points.")
    elif meld.clean:
        sentence = _("One suit in a row, no wild card: %(total)s points.")
    else:
        sentence = _("The marked card is wild. In all, %(total)s points.")
    points = {"cards": meld.points, "bonus": meld.bonus, "total": meld.points + meld.bonus}
    return sentence % {name: written(number) for name, number in points.items()}
