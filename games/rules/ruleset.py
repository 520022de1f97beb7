"""`Rules`: all that differs from one game or house to another. The games are in `variants`."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NotRequired, TypeAlias, TypedDict, cast

from .cards import BLACK_THREES, DECK, JOKER, PACK, RANKS, RED_THREES, WILDS, Card, Cards

Setting: TypeAlias = bool | int

HAND_SIZE = 11
GOING_OUT_BONUS = 100
MORTO_PENALTY = 100

SWITCHES: dict[str, tuple[Setting, ...]] = {
    "sets": (False, True),
    "closed_pile": (False, True),
    "clean_to_go_out": (True, False),
    "jokers": (4, 0),
    "joker_points": (50, 20),
    "throw_back": (True, False),
    "forgive_morto": (False, True),
    "opening": (0, 75),
    "redraw": (False, True),
    "ace_sets": (False, True),
    "long_canastras": (True, False),
    "black_three_points": (100, 10),
}
"""What each switch can be set to, in the games that take it: see `Rules.switches`."""


class RulesView(TypedDict):
    name: str
    sets: bool
    closed_pile: bool
    clean_to_go_out: bool
    jokers: int
    joker_points: int
    throw_back: bool
    forgive_morto: bool
    opening: int
    redraw: bool
    ace_sets: bool
    long_canastras: bool
    black_three_points: NotRequired[int]


def points_by_rank(groups: Mapping[str, int]) -> dict[str, int]:
    return {rank: points for ranks, points in groups.items() for rank in ranks}


@dataclass(frozen=True)
class Rules:
    """The defaults are open buraco's, and each game overrides what differs."""

    name: str = "open"
    """The game that the house rules start from: a key of `GAMES`."""

    # The switches.
    sets: bool = False
    """Whether cards of one rank are a meld."""
    closed_pile: bool = False
    """Whether only the pile's top card shows, and taking the pile means putting that card down."""
    clean_to_go_out: bool = True
    """Whether the canastra that lets a team go out must be clean."""
    jokers: int = 4
    joker_points: int = 50
    throw_back: bool = True
    """Whether a lone card taken from an open pile may be discarded in the same turn."""
    forgive_morto: bool = False
    """Whether a team is spared the penalty for a morto that was no longer there to take."""
    opening: int = 0
    """What a vulnerable team's first melds of a hand must be worth."""
    redraw: bool = False
    """Whether the hand's first card drawn may be thrown away for the next."""
    ace_sets: bool = False
    """Whether aces make a set even without `sets`."""
    long_canastras: bool = True
    """Whether a clean canastra of thirteen or fourteen cards earns more."""
    black_three_points: int | None = None
    """What a black 3 costs in the hand, where that is not its rank's value."""

    # The match.
    switches: tuple[str, ...] = tuple(each for each in SWITCHES if each != "black_three_points")
    """Those that a house may change."""
    targets: tuple[int, ...] = (1500, 2000, 3000, 5000)
    usual_target: int | None = None
    """Where the game has one."""

    # The cards.
    hand_size: int = HAND_SIZE
    """Also a morto's."""
    turned_up: int = 0
    """How many cards begin the pile."""
    wilds: frozenset[Card] = WILDS
    rank_points: Mapping[str, int] = field(
        default_factory=lambda: points_by_rank({"A": 15, "289TJQK": 10, "34567": 5})
    )
    special_threes: bool = False
    """Whether a black 3 locks the pile, and a red 3 goes down by itself. No meld holds either."""
    red_three_bonus: int = 0

    # The melds.
    lowest_rank: str = "A"
    """Of a sequence. Above the 2, a 2 is never natural."""
    ace_at_both_ends: bool = True
    wild_stays: bool = False
    """Whether a wild between naturals gives way only to its own card."""
    second_sets: bool = True
    """Whether a team may lay two sets of one rank."""
    bonuses: Mapping[str, int] = field(
        default_factory=lambda: {"dirty": 100, "clean": 200, "ace_to_king": 500, "ace_to_ace": 1000}
    )
    """By kind of canastra, the least first. `canastra_bonuses` has those in force."""

    # The turn and the end.
    twin_frees_lone_card: bool = False
    """Without `throw_back`: whether holding its twin already lifts the ban."""
    out_by_discard: bool = False
    """Whether going out takes a last discard, and one that is no wild."""
    dead_stock: int = 0
    """How many cards of the stock are never drawn."""
    morto_becomes_stock: bool = True
    face_down_morto_counts: bool = False
    """Whether a morto still face down at the end costs its cards, instead of the penalty."""
    going_out_bonus: int = GOING_OUT_BONUS
    morto_penalty: int = MORTO_PENALTY

    # The table's customs, which change no move.
    terms: Literal["brazilian", "italian"] = "brazilian"
    """Whether players say morto and canastra, or pozzetto and burraco, in any language."""
    clockwise: bool = True

    def __hash__(self) -> int:
        # Every reading of a meld is cached by its rules, so this must be cheap.
        return hash(self.name)

    def __repr__(self) -> str:
        return f"<Rules {self.name} {self.house}>"

    @property
    def house(self) -> dict[str, Setting]:
        """The switches that differ from the game's own."""
        from .variants import GAMES  # which are made of this class

        game = GAMES[self.name]
        return {
            switch: getattr(self, switch)
            for switch in self.switches
            if getattr(self, switch) != getattr(game, switch)
        }

    @cached_property
    def deck(self) -> Cards:
        return DECK[: DECK.index(JOKER) + self.jokers]

    @cached_property
    def points(self) -> Mapping[Card, int]:
        """Each card's value, on the table and in the hand."""
        points = {card: self.rank_points[card[0]] for card in PACK} | {JOKER: self.joker_points}
        if self.black_three_points is not None:
            points |= dict.fromkeys(BLACK_THREES, self.black_three_points)
        return points

    def points_of(self, cards: Iterable[Card]) -> int:
        return sum(map(self.points.__getitem__, cards))

    @cached_property
    def never_melded(self) -> frozenset[Card]:
        """They also lock the pile from its top."""
        return BLACK_THREES | RED_THREES if self.special_threes else frozenset()

    @cached_property
    def set_ranks(self) -> str:
        """The ranks that make a set."""
        if not self.sets:
            return "A" if self.ace_sets else ""
        others = {card[0] for card in self.wilds | self.never_melded if card != JOKER}
        return "".join(rank for rank in RANKS if rank not in others)

    @cached_property
    def canastra_bonuses(self) -> Mapping[str, int]:
        """The kinds of canastra that there are under these rules, and what each earns."""
        long = () if self.long_canastras else ("ace_to_king", "ace_to_ace")
        return {kind: bonus for kind, bonus in self.bonuses.items() if kind not in long}

    def view(self) -> RulesView:
        return cast(RulesView, dict(self._settings))

    @cached_property
    def _settings(self) -> Mapping[str, object]:
        settings = {key: getattr(self, key) for key in ("name", *SWITCHES)}
        return {key: setting for key, setting in settings.items() if setting is not None}
