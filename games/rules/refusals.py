"""Why something was refused: a stable code, and a sentence that teaches the rule."""

from enum import Enum


def gettext_noop(sentence: str) -> str:
    """Mark a sentence for the site to translate; the rules themselves know no languages."""
    return sentence


class Reason(Enum):
    """The member's name, in lower case, is the public code."""

    BAD_MOVE = gettext_noop("That is not a move. Draw, take the pile, lay, add, discard or undo.")
    BAD_CARD = gettext_noop("That is not a card. Write a rank and a suit, as in 5H, or JK.")

    HAND_OVER = gettext_noop("This hand is over.")
    DRAW_FIRST = gettext_noop("First draw a card or take the pile.")
    ALREADY_DREW = gettext_noop("You draw only once a turn. Now lay, add or discard.")
    EMPTY_PILE = gettext_noop("The pile is empty. Draw from the stock.")
    IDLE_TAKE = gettext_noop(
        "After taking the pile three turns running without laying a card, "
        "you cannot take a single card. Draw from the stock."
    )
    PILE_IS_CLOSED = gettext_noop(
        "To take the pile, put its top card down at once: in a new meld, or on one of yours."
    )
    PILE_IS_OPEN = gettext_noop("In this game you take the pile first, and lay cards afterwards.")
    PILE_IS_LOCKED = gettext_noop("A black 3 on top locks the pile. Draw from the stock.")
    NO_REDRAW = gettext_noop(
        "Only the first card of the hand can be thrown away for another, "
        "and only under that house rule."
    )
    TOP_CARD_UNUSED = gettext_noop("The top card of the pile must be among the cards you put down.")
    THROWN_BACK = gettext_noop(
        "By this table's rules, a lone card taken from the pile cannot go straight back."
    )
    NOT_IN_HAND = gettext_noop("You can only play cards that are in your hand.")
    NO_SUCH_MELD = gettext_noop("You can only add cards to your own team's sequences.")
    NOTHING_TO_UNDO = gettext_noop("You can only undo cards you laid or added this turn.")
    MORTO_SEEN = gettext_noop("You have seen the morto, so that move cannot be undone.")
    TAKE_IS_FINAL = gettext_noop("You have seen the pile, so taking it cannot be undone.")

    TOO_SHORT = gettext_noop("A sequence needs at least three cards.")
    TOO_LONG = gettext_noop("A sequence holds at most fourteen cards, from ace to ace.")
    SET_OF_A_RANK = gettext_noop("Cards of one rank are not a meld. Lay one suit in a row.")
    MIXED_SUITS = gettext_noop("A sequence is all of one suit, apart from its wild card.")
    TWO_WILDS = gettext_noop("A sequence can hold only one wild card.")
    REPEATED_CARD = gettext_noop("A sequence cannot hold the same card twice.")
    TURNS_CORNER = gettext_noop("The ace is low or high: a sequence cannot carry on past it.")
    TWO_IN_TWO_PLACES = gettext_noop("The 2 cannot stay in its own place and also fill the gap.")
    GAP = gettext_noop("The cards must be in a row. A wild card can fill one gap.")
    NOT_A_MELD = gettext_noop(
        "A meld is three or more cards: one suit in a row, or all of one rank."
    )
    MIXED_RANKS = gettext_noop("A set is all of one rank, apart from its wild card.")
    SET_WITH_TWO_WILDS = gettext_noop("A meld can hold only one wild card.")
    SET_OF_WILDS = gettext_noop("There is no set of 2s or of jokers.")
    ONLY_ACE_SETS = gettext_noop("By this table's rules, only aces make a set.")
    SECOND_SET = gettext_noop("Your team has a set of this rank already. Add the cards to it.")
    THREE_IN_MELD = gettext_noop("In tranca no meld holds a 3. A black 3 can only be discarded.")
    ACE_IS_HIGH = gettext_noop("In tranca a sequence runs from the 4 up to the ace, with no gaps.")
    ACE_AT_ONE_END = gettext_noop("In burraco a sequence has an ace at one end only.")
    SEQUENCE_IS_FULL = gettext_noop("A sequence holds each rank once, and one wild card at most.")
    WILD_STAYS = gettext_noop(
        "A wild card inside a sequence stays until its own card comes. No other can take its place."
    )
    OPENING_TOO_SMALL = gettext_noop(
        "Your team is vulnerable, so its first melds must be worth 75 points together."
    )
    NOT_AN_OPENING = gettext_noop(
        "Lay one meld at a time. Only a vulnerable team's opening lays several at once."
    )

    NEEDS_CANASTRA = gettext_noop(
        "You need a canastra to go out. Until then, keep one card to discard and one to hold."
    )
    NEEDS_CLEAN_CANASTRA = gettext_noop(
        "You need a clean canastra to go out. Until then, keep one card to discard and one to hold."
    )
    NO_MORTO_LEFT = gettext_noop(
        "Your team has no morto to take, so it cannot go out. "
        "Keep one card to discard and one to hold."
    )
    PLAY_TOGETHER = gettext_noop(
        "Play both cards together, or keep this one: "
        "you cannot go down to one card before you have the canastra to go out."
    )
    NEEDS_LAST_DISCARD = gettext_noop("In burraco you close with a discard. Keep a card for it.")
    WILD_LAST_DISCARD = gettext_noop(
        "You cannot close by discarding a joker or a pinella. Keep another card."
    )

    @property
    def code(self) -> str:
        return self.name.lower()

    def sentence(self, terms: str) -> str:
        """In the words of the game: see `Rules.terms`."""
        return _IN_OTHER_TERMS.get(terms, {}).get(self, str(self.value))


_IN_OTHER_TERMS = {
    "italian": {
        Reason.THROWN_BACK: gettext_noop(
            "A lone card taken from the pile cannot go straight back, unless you held its twin."
        ),
        Reason.MORTO_SEEN: gettext_noop(
            "You have seen the pozzetto, so that move cannot be undone."
        ),
        Reason.SET_OF_WILDS: gettext_noop("There is no set of pinelle or of jokers."),
        Reason.NEEDS_CANASTRA: gettext_noop(
            "You need a burraco to close. Until then, keep one card to discard and one to hold."
        ),
        Reason.NEEDS_CLEAN_CANASTRA: gettext_noop(
            "You need a burraco pulito to close. "
            "Until then, keep one card to discard and one to hold."
        ),
        Reason.NO_MORTO_LEFT: gettext_noop(
            "Your team has no pozzetto to take, so it cannot close. "
            "Keep one card to discard and one to hold."
        ),
    }
}


class MoveError(Exception):
    """A move that cannot be played."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason

    def __str__(self) -> str:
        return str(self.reason.value)


class MalformedMoveError(MoveError):
    """The text is not a move at all."""


class IllegalMoveError(MoveError):
    """The move is well formed, and the rules forbid it here."""
