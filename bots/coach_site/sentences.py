"""The coach's reasons in words. Each is one sentence, which may follow a colon."""

from collections.abc import Sequence

from django.utils.text import capfirst
from django.utils.translation import gettext, pgettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from games import rules
from games.rules import Card

from ..coach import Reason

SUIT_SIGNS = dict(zip(rules.SUITS, "♠♥♦♣", strict=True))
AS_TEXT = "\ufe0e"
"""Keeps phones from drawing a suit as an emoji."""

VERBS = {
    "draw": pgettext_lazy("advice", "Draw"),
    "take": pgettext_lazy("advice", "Take the pile"),
    "lay": pgettext_lazy("advice", "Lay"),
    "add": pgettext_lazy("advice", "Add"),
    "discard": pgettext_lazy("advice", "Discard"),
}

REASONS = {
    "pile_is_empty": _("the pile is empty."),
    "pile_is_barred": _("after three piles with nothing laid, you may not take a lone card."),
    "pile_is_useless": _("nothing in the pile fits your sequences or makes a clean new one."),
    "pile_swells_hand": _(
        "the coach sees too little in the pile to swell your hand to %(number)s cards."
    ),
    "pile_delays_going_out": _(
        "with the pile you would have %(number)s cards to get rid of to go out."
    ),
    "pile_is_held": _("the pile is only %(card)s, and you already hold one."),
    "stock_is_better": _("the coach expects more from a new card than from %(card)s."),
    "pile_goes_out": _("with the pile you can go out this turn."),
    "pile_reaches_morto": _("with the pile you can get the morto this turn."),
    "pile_makes_canastra": _("%(card)s in the pile goes into a canastra worth %(number)s."),
    "pile_fits": _("%(card)s in the pile fits your %(meld)s."),
    "pile_has_wild": _("%(card)s in the pile can stand in for any card."),
    "pile_makes_run": _("with %(card)s from the pile you hold the sequence %(meld)s."),
    "pile_feeds_them": _("%(card)s in the pile would fit their %(meld)s."),
    "pile_is_near": _("%(card)s in the pile is close to %(other)s in your hand."),
    "pile_is_more": _("it gives you %(number)s cards to build with, and the stock only one."),
    "pile_spares_stock": _("taking the pile spares the stock, so the hand can last longer."),
    "goes_out": _("you can go out this turn."),
    "reaches_morto": _("you can get the morto this turn."),
    "starts_going_out": _("start with this, and you can go out this turn."),
    "starts_for_morto": _("start with this, and you can get the morto this turn."),
    "plays_on": _("with this score, going out now would very likely lose the match."),
    "lays_canastra": _("these cards are a canastra, worth %(number)s extra."),
    "lays_clean": _("%(meld)s is a clean sequence, worth %(number)s points."),
    "lays_with_wild": _("with %(card)s standing in, these are a sequence worth %(number)s points."),
    "makes_canastra": _("your %(meld)s becomes a canastra, worth %(number)s extra."),
    "raises_bonus": _("the bonus of your %(meld)s rises to %(number)s."),
    "cleans": _("your %(meld)s becomes clean."),
    "nears_canastra": _("your %(meld)s grows to %(number)s of a canastra’s seven cards."),
    "nears_dirty": _("your %(meld)s becomes dirty, but grows to %(number)s cards."),
    "adds_points": _("your %(meld)s gains %(number)s points."),
    "sheds_points": _("the canastra becomes dirty, but %(number)s points leave your hand."),
    "last_discard": _(
        "the hand ends now, and %(card)s would cost %(number)s points if you kept it."
    ),
    "nothing_is_safe": _("every card you hold is wild or fits a sequence of theirs."),
    "spare_twin": _("%(card)s has a twin in your hand, and fits no sequence of theirs."),
    "loose_card": _("%(card)s fits no sequence on the table, and is close to no card you hold."),
    "safer_than": _(
        "%(card)s fits no sequence of theirs, but %(other)s would extend their %(meld)s."
    ),
    "safe_card": _("%(card)s fits no sequence of theirs."),
    "missed_least": _("the coach expects you to miss %(card)s least."),
    "feeds_them": _("%(card)s extends their %(meld)s."),
    "gives_wild": _("%(card)s can stand in for any card, and you left it in the pile."),
    "fits_ours": _("%(card)s fits your own %(meld)s."),
    "breaks_run": _("discarding %(card)s breaks up the %(meld)s in your hand."),
    "parts_neighbours": _(
        "%(card)s could make a sequence with %(other)s in your hand and one more card."
    ),
    "dirties_canastra": _("your %(meld)s was a clean canastra, and dirty it earns only 100."),
    "dirties_run": _("your %(meld)s was clean, and the better play keeps it so."),
    "ends_early": _("going out ended the hand, and the coach expects more from playing on."),
    "throws_match": _("with this score, going out was very likely to lose the match."),
    "misses_bonus": _("the better play makes %(number)s points more in canastras."),
    "spends_wild": _("you used %(card)s as a wild card, and once laid it never comes back."),
    "splits_suit": _(
        "%(meld)s is one more sequence in its suit, and sequences can never be joined."
    ),
    "lays_too_few": _("the better play puts more cards on the table, such as %(card)s."),
    "lays_too_soon": _("the better play keeps %(card)s in your hand for now."),
    "lays_otherwise": _("the coach expects more from the table that the better play leaves."),
}


def advice(move: str, reason: Reason) -> str:
    return f"{verb(move)}: {_clause(reason)}"


def sentence(reason: Reason) -> str:
    return str(capfirst(_clause(reason)))


def verb(move: str) -> str:
    return str(VERBS[move.split()[0]])


def meld_label(cards: Sequence[Card]) -> str:
    """Such as "4–7♠": its lowest and highest natural cards."""
    meld = rules.read_meld(cards)
    naturals = [card for at, card in enumerate(meld.cards) if at != meld.wild]
    return f"{_rank(naturals[0])}–{_short_name(naturals[-1])}"


def _clause(reason: Reason) -> str:
    values = dict(zip(("card", "other"), map(_card_label, reason["cards"]), strict=False))
    if reason["meld"]:
        values["meld"] = meld_label(reason["meld"])
    return str(REASONS[reason["code"]]) % {**values, "number": reason["number"]}


def _card_label(card: Card) -> str:
    if card == rules.JOKER:
        return gettext("the joker")
    # In Portuguese the queen alone is feminine.
    label = pgettext("a queen", "the %(card)s") if card[0] == "Q" else gettext("the %(card)s")
    return label % {"card": _short_name(card)}


def _short_name(card: Card) -> str:
    return _rank(card) + SUIT_SIGNS[card[1]] + AS_TEXT


def _rank(card: Card) -> str:
    return card[0].replace("T", "10")
