"""What a lesson is, and the first one: a hand, and what is said at each step of it."""

from dataclasses import dataclass

from django.utils.translation import gettext_noop as _

from games import rules

START = rules.read_start(
    {
        "hands": [
            ["4H", "5H", "6H", "9S", "JS", "QS", "JK", "7C", "8C", "TC", "KD"],
            ["3S", "4S", "5S", "9C", "AD", "JH", "KC", "6S", "AH", "4C", "TD"],
        ],
        "stock": ["7H", "QH", "3C", "TH", "8S", "KH", "5C", "9D", "AS", "JD", "3H", "6C"],
        "mortos": [
            ["8H", "9H", "3D", "4D", "5D", "6D", "7D", "8D", "JC", "QC", "4S"],
            ["2S", "2H", "7S", "TS", "KS", "AC", "2C", "QD", "JD", "9D", "3H"],
        ],
    },
    rules.OPEN,
)


@dataclass(frozen=True)
class Step:
    move: str
    title: str
    text: str
    """Its last sentence names the cards and the button to tap. It may use any of the content
    pages' figures, as in `%(clean_bonus)s`."""
    answer: tuple[str, ...] = ()
    """The opponent's turn, if the move ends the learner's."""


@dataclass(frozen=True)
class Lesson:
    title: str
    start: rules.Position
    steps: tuple[Step, ...]
    """The last one goes out."""
    passed: str
    tip: str
    """What the hand did not show. It may use figures too."""


STEPS = (
    Step(
        "draw",
        _("Draw a card"),
        _("Every turn begins with a new card from the stock, the face-down deck. Tap Draw."),
    ),
    Step(
        "lay 4H 5H 6H",
        _("Lay a sequence"),
        _("Three cards of one suit in a row make a sequence. Tap 4♥, 5♥ and 6♥, then Lay."),
    ),
    Step(
        "add 0 7H",
        _("Make it longer"),
        _("You can add to your own sequences. Tap the 7♥, then Add."),
    ),
    Step(
        "lay 9S JK JS QS",
        _("Use a wild card"),
        _("A joker or a 2 fills one gap. Tap 9♠, J♠, Q♠ and the joker, then Lay."),
    ),
    Step(
        "discard KD",
        _("Discard"),
        _("A turn ends with one card thrown on the pile. Tap the K♦, then Discard."),
        answer=("draw", "lay 3S 4S 5S 6S", "discard 9C"),
    ),
    Step(
        "take",
        _("Take the pile"),
        _("You may take the whole pile instead of drawing, and its 9♣ helps. Tap Take the pile."),
    ),
    Step(
        "lay 7C 8C 9C TC",
        _("Lay the clubs"),
        _("Now your clubs are in a row. Tap 7♣, 8♣, 9♣ and 10♣, then Lay."),
    ),
    Step(
        "discard KD",
        _("Win the morto"),
        _("Run out of cards and you get the morto, a new hand. Tap the K♦, then Discard."),
        answer=("draw", "discard AD"),
    ),
    Step(
        "draw",
        _("A new hand"),
        _("Here is your morto. Without it you would lose %(morto_penalty)s points. Tap Draw."),
    ),
    Step(
        "add 0 8H 9H TH",
        _("A clean canastra"),
        _("Seven cards with no wild earn %(clean_bonus)s points. Tap 8♥, 9♥ and 10♥, then Add."),
    ),
    Step(
        "lay 3D 4D 5D 6D 7D 8D",
        _("Empty your hand"),
        _("With the morto and a clean canastra, you may go out. Tap 3♦ to 8♦, then Lay."),
    ),
    Step(
        "add 2 JC QC",
        _("Nearly there"),
        _("Cards on the table score, and cards in the hand cost. Tap J♣ and Q♣, then Add."),
    ),
    Step(
        "discard 4S",
        _("Go out"),
        _("Going out earns %(going_out_bonus)s points. Tap the 4♠, then Discard and go out."),
    ),
)

FIRST = Lesson(
    _("Your first hand"),
    START,
    STEPS,
    passed=_("You went out. Now you can play buraco!"),
    tip=_("A match is several hands like this one. The rules are always in the table's menu."),
)
