"""The lesson on tranca: the end of a hand, with a locked pile and a red 3."""

from django.utils.translation import gettext_noop as _

from games import rules

from .script import Lesson, Step

START = rules.read_start(
    {
        "hands": [["5H", "6H", "KS", "KD", "3S", "9D"], ["3C", "JH", "9C", "AD", "6S", "TS"]],
        "stock": ["5C", "3H", "KC", "JD", "2C", "8S", "AS", "6C", "TC"],
        "pile": ["4S", "7H"],
        "melds": [[["QS", "QS", "QH", "QH", "QD", "QC"]], [["5D", "6D", "7D", "8D"]]],
        "took_morto": [True, True],
    },
    rules.GAMES["tranca"],
)

STEPS = (
    Step(
        "take lay 5H 6H 7H",
        _("The closed pile"),
        _("To take it, you must put its top card down at once. Tap 5♥ and 6♥, then Take the pile."),
    ),
    Step(
        "discard 4S",
        _("Discard"),
        _("A turn ends with one card thrown on the pile. Tap the 4♠, then Discard."),
        answer=("draw", "discard 3C"),
    ),
    Step(
        "draw",
        _("The pile is locked"),
        _("While a black 3 is on top, nobody can take the pile. Use the stock. Tap Draw."),
    ),
    Step(
        "lay KS KD KC",
        _("A red 3"),
        _("It went down by itself, and a king came in its place. Tap K♠, K♦ and K♣, then Lay."),
    ),
    Step(
        "discard 3S",
        _("Lock it yourself"),
        _("Your 9 would give them the pile, but a black 3 locks it. Tap the 3♠, then Discard."),
        answer=("draw", "discard JH"),
    ),
    Step(
        "draw",
        _("The lock is gone"),
        _("A covered 3 locks nothing, but that jack is no use to you. Tap Draw."),
    ),
    Step(
        "add 0 2C",
        _("Make a canastra"),
        _("Without one, a red 3 costs points. Every 2 is wild. Tap the 2♣, then your queens."),
    ),
    Step(
        "discard 9D",
        _("Go out"),
        _("You have had your morto, and any canastra will do. Tap 9♦, then Discard and go out."),
    ),
)

TRANCA = Lesson(
    _("Learn tranca"),
    START,
    STEPS,
    passed=_("You went out. Now you can play tranca!"),
    tip=_(
        "No meld holds a 3. Discard your black 3s in time: "
        "each one left in your hand costs %(black_three_points)s points."
    ),
)
