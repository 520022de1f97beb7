"""The coach's reasons in words. Each is one sentence, which may follow a colon."""

from collections.abc import Sequence

from django.utils.formats import number_format
from django.utils.text import capfirst
from django.utils.translation import gettext, gettext_lazy, pgettext, pgettext_lazy

from games import rules
from games.rules import Card, Rules
from games.templatetags.terms import in_terms

from ..coach import Hint, Reason
from ..coach.facts import is_concrete
from .reasons import IN_OTHER_TERMS, REASONS

SUIT_SIGNS = dict(zip(rules.SUITS, "♠♥♦♣", strict=True))
AS_TEXT = "\ufe0e"
"""Keeps phones from drawing a suit as an emoji."""

VERBS = {
    "draw": pgettext_lazy("advice", "Draw"),
    "redraw": gettext_lazy("Draw again"),
    "take": pgettext_lazy("advice", "Take the pile"),
    "lay": pgettext_lazy("advice", "Lay"),
    "add": pgettext_lazy("advice", "Add"),
    "discard": pgettext_lazy("advice", "Discard"),
}

ROOM = 120
"""For so many letters in a hint, on a small phone."""


def advice(hint: Hint, game: Rules) -> str:
    """Where there is no room for both reasons, the one for keeping cards is the lesson."""
    move = hint["move"]
    text = f"{verb(move)}: {_clause(hint['reason'], game)}"
    if "keeping" not in hint:
        return text
    keeping = sentence(hint["keeping"], game)
    if is_concrete(hint["reason"]) and len(text + keeping) < ROOM:
        return f"{text} {keeping}"
    return f"{named(move)}. {keeping}"


def sentence(reason: Reason, game: Rules) -> str:
    return str(capfirst(_clause(reason, game)))


def verb(move: str) -> str:
    return str(VERBS[move.split()[0]])


def named(move: str) -> str:
    """Such as "Take the pile" or "Discard the 4♠"."""
    word, *cards = move.split()
    return f"{verb(move)} {_card_label(cards[0])}" if word == "discard" else verb(move)


def meld_label(cards: Sequence[Card], game: Rules) -> str:
    """Such as "4–7♠", its lowest and highest natural cards, or "9-9-9" for a set of any size."""
    meld = rules.read_meld(cards, game)
    if meld.kind == "set":
        return "\u2011".join([_rank(meld.cards[0])] * 3)  # a hyphen that does not break
    naturals = [card for at, card in enumerate(meld.cards) if at != meld.wild]
    return f"{_rank(naturals[0])}–{_short_name(naturals[-1])}"


def signed(points: int) -> str:
    sign = "+" if points > 0 else "−" if points else ""
    return sign + number_format(abs(points), force_grouping=True)


def _clause(reason: Reason, game: Rules) -> str:
    values = dict(zip(("card", "other"), map(_card_label, reason["cards"]), strict=False))
    if reason["meld"]:
        values["meld"] = meld_label(reason["meld"], game)
    if values:
        values["held"] = values.get("card") or _with_article(values["meld"])
    values["morto"] = in_terms(gettext("morto"), game)
    clause = IN_OTHER_TERMS.get(game.terms, {}).get(reason["code"]) or REASONS[reason["code"]]
    return str(clause) % {**values, "number": reason["number"], "opening": game.opening}


def _card_label(card: Card) -> str:
    return gettext("the joker") if card == rules.JOKER else _with_article(_short_name(card))


def _with_article(name: str) -> str:
    """It may follow the first rank's gender or its sound: "a Q♠", "l’8♠", "l’A–3♣"."""
    label = {
        "A": pgettext("an ace", "the %(card)s"),
        "8": pgettext("an eight", "the %(card)s"),
        "Q": pgettext("a queen", "the %(card)s"),
    }.get(name[0], gettext("the %(card)s"))
    return label % {"card": name}


def _short_name(card: Card) -> str:
    return _rank(card) + SUIT_SIGNS[card[1]] + AS_TEXT


def _rank(card: Card) -> str:
    return card[0].replace("T", "10")
