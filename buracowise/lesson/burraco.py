"""The lesson on Italian burraco: a whole hand, for someone who has had no other lesson."""

from django.utils.translation import gettext_noop as _

from games import rules

from .script import Lesson, Step

START = rules.read_start(
    {
        "hands": [
            ["4H", "5H", "7H", "8H", "KS", "KD", "KC", "9S", "JS", "2D", "4C"],
            ["3S", "4S", "5S", "9C", "AD", "JH", "KC", "6S", "AH", "4C", "TD"],
        ],
        "stock": ["QH", "QD", "3C", "KH", "8S", "5C", "9D", "AS", "JD", "3H", "6C"],
        "pile": ["6H"],
        "mortos": [
            ["9H", "TH", "JK", "3D", "4D", "5D", "6D", "7D", "8D", "9D", "7C"],
            ["2S", "2H", "7S", "TS", "KS", "AC", "2C", "QD", "JD", "8C", "3H"],
        ],
    },
    rules.GAMES["burraco"],
)

STEPS = (
    Step(
        "take",
        _("Start your turn"),
        _("Draw one card, or take all the face-up discards. That 6♥ helps. Tap Take the pile."),
    ),
    Step(
        "lay 4H 5H 6H",
        _("Lay a sequence"),
        _("Three cards of one suit in a row make a sequence. Tap 4♥, 5♥ and 6♥, then Lay."),
    ),
    Step(
        "add 0 7H 8H",
        _("Make it longer"),
        _("Cards on the table score, and cards in the hand cost. Tap 7♥ and 8♥, then Add."),
    ),
    Step(
        "lay KS KD KC",
        _("Lay a set"),
        _("Three cards of one rank make a set. Tap K♠, K♦ and K♣, then Lay."),
    ),
    Step(
        "discard 4C",
        _("Discard"),
        _("A turn ends with one card thrown on the pile. Tap the 4♣, then Discard."),
        answer=("draw", "lay 3S 4S 5S 6S", "discard 9C"),
    ),
    Step(
        "draw",
        _("Draw a card"),
        _("These discards are no use, so take a card from the face-down stock. Tap Draw."),
    ),
    Step(
        "lay 9S 2D JS",
        _("The pinella"),
        _("Any 2 is a pinella. Like a joker, it fills one gap. Tap 9♠, J♠ and 2♦, then Lay."),
    ),
    Step(
        "discard QD",
        _("Win the pozzetto"),
        _("Run out of cards and you get the pozzetto, a new hand. Tap the Q♦, then Discard."),
        answer=("draw", "discard AD"),
    ),
    Step(
        "draw",
        _("A new hand"),
        _("Here is your pozzetto. Without it you would lose %(morto_penalty)s points. Tap Draw."),
    ),
    Step(
        "lay 3D 4D 5D 6D 7D 8D 9D",
        _("Burraco pulito"),
        _("Seven cards make a burraco: %(clean_bonus)s with no wild. Tap 3♦ to 9♦, then Lay."),
    ),
    Step(
        "add 0 9H JK",
        _("Burraco sporco"),
        _("With a wild card it earns %(dirty_bonus)s. Tap the 9♥ and the joker, then Add."),
    ),
    Step(
        "add 0 TH",
        _("Semipulito"),
        _("Seven in a row beside the wild card earn %(semi_clean_bonus)s. Tap the 10♥, then Add."),
    ),
    Step(
        "add 1 KH",
        _("Nearly there"),
        _("With the pozzetto and a burraco, you may close. Tap the K♥, then Add."),
    ),
    Step(
        "discard 7C",
        _("Close with a discard"),
        _("It cannot be a joker or a pinella. Tap the 7♣, then Discard and close."),
    ),
)

BURRACO = Lesson(
    _("Learn burraco"),
    START,
    STEPS,
    passed=_("You closed. Now you can play burraco!"),
    tip=_("A match is several hands like this one. The rules are always in the table's menu."),
)
