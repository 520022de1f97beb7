"""The lesson on closed buraco: the end of a hand, with a closed pile and sets."""

from django.utils.translation import gettext_noop as _

from games import rules

from .script import Lesson, Step

START = rules.read_start(
    {
        "hands": [["5H", "6H", "9H", "KS", "KD"], ["3S", "8H", "9C", "AD", "JH", "6S", "TD"]],
        "stock": ["5C", "JD", "3C", "8S", "AS", "6C", "9D", "TC"],
        "pile": ["4S", "KC", "7H"],
        "melds": [[["QS", "QS", "QH", "QD", "QC", "QC", "JK"]], [["4D", "5D", "6D", "7D"]]],
        "took_morto": [True, True],
    },
    rules.read_rules("closed"),
)

STEPS = (
    Step(
        "take lay 5H 6H 7H",
        _("The closed pile"),
        _("To take it, you must put its top card down at once. Tap 5♥ and 6♥, then Take the pile."),
    ),
    Step(
        "lay KS KD KC",
        _("Lay a set"),
        _("The pile hid a king, and three of a rank make a set. Tap K♠, K♦ and K♣, then Lay."),
    ),
    Step(
        "discard 4S",
        _("Discard"),
        _("The next discard will cover yours, so remember it. Tap the 4♠, then Discard."),
        answer=("draw", "discard 8H"),
    ),
    Step(
        "take add 1 8H",
        _("Take it again"),
        _("The top card may also go on one of your melds. Tap the pile, then Take the pile."),
    ),
    Step(
        "add 1 9H",
        _("Play on"),
        _("After taking the pile, your turn goes on as usual. Tap the 9♥, then Add."),
    ),
    Step(
        "discard 4S",
        _("Go out"),
        _("Here a dirty canastra, like your queens, is enough. Tap 4♠, then Discard and go out."),
    ),
)

CLOSED = Lesson(
    _("Learn closed buraco"),
    START,
    STEPS,
    passed=_("You went out. Now you can play closed buraco!"),
    tip=_(
        "When the top card goes nowhere, draw from the stock. "
        "Tap the pile at any turn to see the ways to take it."
    ),
)
