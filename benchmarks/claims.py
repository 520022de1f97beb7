"""What each of the coach's sentences claims, checked on the whole position by the rules alone."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import combinations

from bots.coach import Reason, hint_for
from bots.mind.strategy import view_in
from games import rules
from games.rules import Add, Card, Cards, Lay, Meld, Position
from games.rules.draft import without_opening
from games.rules.melds import find_longer

from .blunders import after

NO_MELD = Meld((), None, "", 0, rules.OPEN)


def is_true(
    position: Position, fact: Reason, better: Sequence[str], played: Sequence[str] = ()
) -> bool:
    """Also, it and the better moves name only cards that the seat can see, or say it lacks."""
    case = Case(position, fact, better, played)
    named = [*fact["meld"], *fact["cards"][: 1 if fact["code"] in NAME_A_MISSING_CARD else 2]]
    named += [word for move in better for word in move.split() if word in position.rules.points]
    in_sight = {*position.hand, *position.pile_in_sight, *laid(case.ours + case.theirs)}
    return in_sight.issuperset(named) and bool(CLAIMS[fact["code"]](case))


class Case:
    def __init__(
        self, position: Position, fact: Reason, better: Sequence[str], played: Sequence[str]
    ) -> None:
        self.at, self.moves, self.move, self.played_moves = position, better, better[0], played
        self.hand, self.pile, self.team = position.hand, position.pile, position.team
        self.ours, self.theirs = position.melds[self.team], position.melds[1 - self.team]
        self.card, self.other, *_ = [*fact["cards"], "", ""]
        self.meld, self.number = self.read(fact["meld"]), fact["number"]
        self.due, self.drawn = position.opening_due(self.team), self.hand[-1]
        gone = [self.drawn] if self.move == "redraw" else self.move.split()
        self.rest = tuple((Counter(self.hand) - Counter(gone)).elements())
        self.new = self.change(self.move)[1]
        self.better = after(position, *better).melds[self.team]
        self.played = after(position, *played).melds[self.team]
        self.went_out = after(position, *played).went_out == position.turn

    @cached_property
    def end(self) -> Position:
        """Where the better moves lead, and then the hints, with the cards that the seat holds."""
        position = after(self.at, *self.moves)
        while position.phase == "play" and position.took_morto == self.at.took_morto:
            position = after(position, hint_for(view_in(position))["move"])
        return position

    @cached_property
    def options(self) -> list[tuple[Cards, Meld, Meld]]:
        """Each legal way to put cards down now: the cards, and the meld before and after."""
        moves = rules.legal_moves(self.at)
        layings = [move.laying if isinstance(move, rules.Take) else move for move in moves]
        return [
            (laying.cards, *self.change(str(move)))
            for move, laying in zip(moves, layings, strict=True)
            if isinstance(laying, Lay | Add)
        ]

    def change(self, move: str) -> tuple[Meld, Meld]:
        pairs = zip((*self.ours, NO_MELD), after(self.at, move).melds[self.team], strict=False)
        return next(((old, new) for old, new in pairs if old != new), (NO_MELD, NO_MELD))

    def read(self, cards: Iterable[Card]) -> Meld:
        return rules.find_meld(cards, self.at.rules) or NO_MELD

    def is_clean(self, *cards: Card) -> bool:
        return self.read(cards) != NO_MELD and self.read(cards).clean

    def fits(self, card: Card, melds: Iterable[Meld]) -> bool:
        return any(find_longer(meld, (card,)) for meld in melds)

    def needs(self, card: Card, others: Iterable[Card]) -> set[Card]:
        """What would make a clean meld of the card and one of the others."""
        pairs = {(card, other) for other in others}
        return {
            third for pair in pairs for third in self.at.rules.points if self.is_clean(*pair, third)
        }


def holds(cards: Iterable[Card], some: Iterable[Card]) -> bool:
    return Counter(some) <= Counter(cards)


def laid(melds: Iterable[Meld]) -> list[Card]:
    return [card for meld in melds for card in meld.cards]


def bonuses(melds: Iterable[Meld]) -> int:
    return sum(meld.bonus for meld in melds)


def points(melds: Iterable[Meld]) -> int:
    return sum(meld.points for meld in melds)


def wild(meld: Meld) -> Card | None:
    return None if meld.wild is None else meld.cards[meld.wild]


def goes_out(c: Case) -> bool:
    return c.end.went_out == c.at.turn


def gets_morto(c: Case) -> bool:
    return c.end.took_morto[c.team] > c.at.took_morto[c.team]


def takes(c: Case) -> bool:
    return c.move.startswith("take") and c.card in c.at.pile_in_sight


def swells(c: Case) -> bool:
    return len(c.hand + c.pile) == c.number > len(c.hand) + 1


def every_take(c: Case, test: Callable[[Cards, Meld, Meld], object]) -> bool:
    ways = {take.laying.cards for take in rules.ways_to_take(c.at) if take.laying}
    return bool(ways) and all(test(*option) for option in c.options if option[0] in ways)


def throws(c: Case, moves: Sequence[str]) -> bool:
    """By a discard or a redraw."""
    return list(moves) == [f"discard {c.card}"] or (list(moves) == ["redraw"] and c.card == c.drawn)


def discards(c: Case) -> bool:
    return throws(c, [c.move])


def threw(c: Case) -> bool:
    return throws(c, c.played_moves)


def is_safe(c: Case) -> bool:
    return discards(c) and not c.fits(c.card, c.theirs)


def grows(c: Case) -> bool:
    return c.change(c.move)[0] == c.meld != NO_MELD


def dirties(c: Case) -> bool:
    at = c.ours.index(c.meld)
    return c.meld.clean and c.better[at].clean and not c.played[at].clean


def spent(c: Case) -> bool:
    return laid(c.played).count(c.card) > laid(c.better).count(c.card)


def ways_to_lay(c: Case) -> list[tuple[Cards, Meld, Meld]]:
    """What the sentence tells the player to keep, as it could go down."""
    kept = (each for each in c.options if holds(c.rest, each[0]))
    return [each for each in kept if c.card in each[0] or (not c.card and each[2] == c.meld)]


def may_go_out(c: Case) -> bool:
    def search(position: Position) -> bool:
        moves = [] if position.turn != c.at.turn else rules.legal_moves(position)
        return position.went_out == c.at.turn or any(
            search(rules.play(position, move)) for move in reversed(moves)
        )

    return c.move.startswith("discard") and not c.end.over and search(c.at)


def most_to_open(position: Position, *, clean: bool = False) -> int:
    """What new melds could add up to, were they laid one by one. It stops at the opening."""

    def search(trial: Position) -> int:
        most = points(trial.melds[position.team])
        for move in rules.legal_moves(trial) if trial.took_morto == position.took_morto else ():
            if most < position.rules.opening and isinstance(move, Lay):
                following = rules.play(trial, move)
                if following.melds[position.team][-1].clean or not clean:
                    most = max(most, search(following))
        return most

    return search(without_opening(position))


def wild_cannot_close(c: Case) -> bool:
    rest = tuple((Counter(c.hand) - Counter([c.card])).elements())
    layings: list[Lay | Add] = [Lay(rest), *(Add(at, rest) for at in range(len(c.ours)))]
    for move in layings:
        try:
            rules.play(c.at, move)
        except rules.IllegalMoveError as error:
            if error.reason is rules.Reason.WILD_LAST_DISCARD:
                return c.card in c.hand
    return False


def threes_points(position: Position, team: int) -> int:
    return rules.score_sheet(position, team).get("threes", 0)


def pile_is_useless(c: Case) -> bool:
    trios = {trio for trio in combinations(sorted(c.hand + c.pile), 3) if set(trio) & set(c.pile)}
    fitting = any(c.fits(card, c.ours) for card in c.pile)
    return not fitting and not any(c.is_clean(*trio) for trio in trios)


NAME_A_MISSING_CARD = {"pile_nearly_fits", "needs_one_card"}
"""Their second card is one to hope for. It follows from the cards in sight, wherever it lies."""

CLAIMS: dict[str, Callable[[Case], object]] = {
    "pile_is_empty": lambda c: not c.pile,
    "pile_is_barred": lambda c: len(c.pile) == 1 and c.at.idle_takes[c.at.turn] >= 3,
    "pile_is_locked": lambda c: c.card == c.pile[-1] and c.at.pile_is_locked,
    "pile_is_useless": pile_is_useless,
    "pile_swells_hand": swells,
    "pile_delays_going_out": lambda c: swells(c) and c.at.took_morto[c.team],
    "pile_delays_morto": lambda c: swells(c) and c.at.mortos and not c.at.took_morto[c.team],
    "top_is_stuck": lambda c: c.card == c.pile[-1] and not rules.legal_takes(c.at),
    "top_cannot_open": lambda c: c.due and c.card == c.pile[-1] and not rules.legal_takes(c.at),
    "taking_dirties": lambda c: (
        c.meld in c.ours and every_take(c, lambda _, old, new: old.cards and old.clean > new.clean)
    ),
    "taking_spends_wild": lambda c: every_take(c, lambda cards, _, new: wild(new) in cards),
    "taking_splits_suit": lambda c: every_take(
        c, lambda _, old, new: not old.cards and new.suit and new.suit in [m.suit for m in c.ours]
    ),
    "taking_needs_set": lambda c: every_take(c, lambda _, old, new: not (old.cards or new.suit)),
    "pile_is_held": lambda c: c.pile == (c.card,) and c.card in c.hand,
    "stock_is_better": lambda c: (
        (c.pile == (c.card,) and c.move == "draw") or (c.move == "redraw" and discards(c))
    ),
    "card_is_better": lambda c: threw(c) and c.move != "redraw",
    "pile_opens": lambda c: c.due and takes(c) and c.card in laid(c.end.melds[c.team]),
    "pile_goes_out": lambda c: c.move.startswith("take") and goes_out(c),
    "pile_reaches_morto": lambda c: c.move.startswith("take") and gets_morto(c),
    "pile_makes_canastra": lambda c: (
        takes(c) and any(c.card in m.cards and m.bonus >= c.number > 0 for m in c.end.melds[c.team])
    ),
    "pile_fits": lambda c: takes(c) and c.meld in c.ours and c.fits(c.card, [c.meld]),
    "pile_has_wild": lambda c: takes(c) and rules.is_wild(c.card),
    "pile_makes_run": lambda c: (
        takes(c) and c.card in c.meld.cards and holds(c.hand + c.pile, c.meld.cards)
    ),
    "pile_feeds_them": lambda c: takes(c) and c.meld in c.theirs and c.fits(c.card, [c.meld]),
    "pile_is_near": lambda c: takes(c) and c.other in c.hand and c.needs(c.card, [c.other]),
    "pile_is_more": lambda c: len(c.pile) == c.number > 1,
    "pile_joins": lambda c: (
        takes(c)
        and c.meld in c.ours
        and any(holds(m.cards, [*c.meld.cards, c.card]) for m in c.end.melds[c.team])
    ),
    "pile_nearly_fits": lambda c: (
        takes(c) and c.meld in c.ours and c.is_clean(*c.meld.cards, c.card, c.other)
    ),
    "top_fits": lambda c: takes(c) and grows(c) and c.number == len(c.pile) - 1,
    "top_makes_meld": lambda c: takes(c) and c.new == c.meld and c.number == len(c.pile) - 1,
    "goes_out": goes_out,
    "reaches_morto": gets_morto,
    "starts_going_out": lambda c: goes_out(c) and c.rest,
    "starts_for_morto": lambda c: gets_morto(c) and c.rest,
    "plays_on": may_go_out,
    "waits_for_partner": lambda c: may_go_out(c) and (c.at.turn + 2) % 4 in c.at.face_down,
    "plays_for_more": may_go_out,
    "must_keep": lambda c: (
        c.card in c.rest
        and c.fits(c.card, [c.meld])
        and not ways_to_lay(c)
        and not c.at.may_run_out(c.ours)
    ),
    "wild_cannot_close": wild_cannot_close,
    "opening_is_short": lambda c: 0 < most_to_open(c.at) == c.number < c.due,
    "opening_needs_wild": lambda c: most_to_open(c.at, clean=True) < c.due <= most_to_open(c.at),
    "opens_later": lambda c: 0 < c.due <= most_to_open(c.at),
    "keeps_clean": lambda c: (
        c.card in c.rest
        and any(old == c.meld and old.clean > new.clean for _, old, new in ways_to_lay(c))
    ),
    "saves_wild": lambda c: (
        c.card in c.rest
        and rules.is_wild(c.card)
        and {new.bonus > old.bonus for _, old, new in ways_to_lay(c)} == {False}
    ),
    "waits_for_clean": lambda c: (
        c.card in c.rest and any(new.canastra and not new.clean for *_, new in ways_to_lay(c))
    ),
    "keeps_to_join": lambda c: (
        c.card in c.rest
        and c.meld in c.ours
        and c.card[1] == c.meld.suit
        and c.card not in c.meld.cards
        and any(not old.cards for _, old, _ in ways_to_lay(c))
    ),
    "keeps_for_run": lambda c: (
        holds(c.rest, [c.card, c.other])
        and c.card[0] != c.other[0]
        and c.needs(c.card, [c.other])
        and any(new.kind == "set" for *_, new in ways_to_lay(c))
    ),
    "keeps_cards": lambda c: any(len(c.rest) - len(cards) == 1 for cards, *_ in ways_to_lay(c)),
    "hides_before_morto": lambda c: ways_to_lay(c) and not c.at.took_morto[1 - c.team],
    "hides_before_canastra": lambda c: ways_to_lay(c) and not c.at.has_canastra_to_go_out(c.theirs),
    "hides_from_full_hand": lambda c: (
        ways_to_lay(c) and min(map(len, c.at.hands[1 - c.team :: 2])) == c.number
    ),
    "can_wait": ways_to_lay,
    "opens": lambda c: 0 < c.due <= points(c.better) == c.number,
    "saves_threes": lambda c: (
        -threes_points(c.at, c.team) == threes_points(after(c.at, c.move), c.team) == c.number > 0
    ),
    "lays_canastra": lambda c: c.move.startswith("lay") and c.new.bonus == c.number > 0,
    "lays_clean": lambda c: c.new == c.meld and c.new.clean and c.new.points == c.number,
    "lays_with_wild": lambda c: wild(c.new) == c.card and c.new.points == c.number,
    "makes_canastra": lambda c: grows(c) and c.meld.bonus == 0 < c.new.bonus == c.number,
    "makes_semi_clean": lambda c: (
        grows(c) and c.meld.canastra != c.new.canastra == "semi_clean" and c.new.bonus == c.number
    ),
    "raises_bonus": lambda c: grows(c) and 0 < c.meld.bonus < c.new.bonus == c.number,
    "cleans": lambda c: grows(c) and c.new.clean and not c.meld.clean,
    "nears_canastra": lambda c: grows(c) and len(c.new.cards) == c.number < 7,
    "nears_dirty": lambda c: (
        grows(c) and c.meld.clean and not c.new.clean and len(c.new.cards) == c.number
    ),
    "adds_points": lambda c: (
        grows(c)
        and c.meld.bonus
        and c.new.points + c.new.bonus - c.meld.points - c.meld.bonus == c.number
    ),
    "sheds_points": lambda c: (
        c.new.bonus < c.change(c.move)[0].bonus
        and c.at.rules.points_of(c.hand) - c.at.rules.points_of(c.rest) == c.number
    ),
    "last_discard": lambda c: (
        discards(c) and c.end.over and c.at.rules.points_of([c.card]) == c.number
    ),
    "locks_pile": lambda c: (
        discards(c)
        and after(c.at, c.move).pile_is_locked
        and not after(c.at, c.move).over
        and len(c.pile) + 1 == c.number
    ),
    "never_melds": lambda c: (
        discards(c) and c.card in c.at.rules.never_melded and c.at.rules.points[c.card] == c.number
    ),
    "nothing_is_safe": lambda c: all(rules.is_wild(x) or c.fits(x, c.theirs) for x in c.hand),
    "spare_twin": lambda c: is_safe(c) and c.hand.count(c.card) == 2,
    "loose_card": lambda c: (
        is_safe(c) and not c.fits(c.card, c.ours) and not c.needs(c.card, c.rest)
    ),
    "twin_is_laid": lambda c: is_safe(c) and c.meld in c.ours and c.card in c.meld.cards,
    "needs_one_card": lambda c: (
        discards(c) and c.needs(c.card, c.rest) == {c.other} and c.other not in c.hand
    ),
    "only_a_pair": lambda c: (
        discards(c)
        and sum(card[0] == c.card[0] for card in c.hand if card != rules.JOKER) == 2
        and all(need[0] == c.card[0] for need in c.needs(c.card, c.rest))
    ),
    "safer_than": lambda c: (
        is_safe(c) and c.other in c.hand and c.meld in c.theirs and c.fits(c.other, [c.meld])
    ),
    "safe_card": is_safe,
    "missed_least": discards,
    "passes_canastra": lambda c: (
        takes(c) and c.meld in c.ours and c.read([*c.meld.cards, c.card]).bonus > c.meld.bonus == 0
    ),
    "feeds_them": lambda c: threw(c) and c.meld in c.theirs and c.fits(c.card, [c.meld]),
    "gives_wild": lambda c: threw(c) and rules.is_wild(c.card),
    "fits_ours": lambda c: threw(c) and c.meld in c.ours and c.fits(c.card, [c.meld]),
    "breaks_run": lambda c: (
        threw(c) and holds(c.hand, c.meld.cards) and not holds(c.hand, [*c.meld.cards, c.card])
    ),
    "parts_neighbours": lambda c: threw(c) and c.other in c.hand and c.needs(c.card, [c.other]),
    "dirties_canastra": lambda c: dirties(c) and c.meld.is_clean_canastra,
    "canastra_is_dirty": lambda c: (
        any(m.canastra == "dirty" and m not in c.better for m in c.played)
        and sum(m.canastra == "clean" for m in c.better)
        > sum(m.canastra == "clean" for m in c.played)
    ),
    "dirties_run": dirties,
    "ends_early": lambda c: c.went_out and not goes_out(c),
    "throws_match": lambda c: c.went_out and not c.end.over,
    "misses_opening": lambda c: c.due and c.better and not c.played,
    "misses_bonus": lambda c: bonuses(c.better) - bonuses(c.played) == c.number > 0,
    "misses_cleaning": lambda c: any(
        old == c.meld and other.clean and not old.clean and not yours.clean
        for old, yours, other in zip(c.ours, c.played, c.better, strict=False)
    ),
    "spends_wild": lambda c: (
        spent(c) and any(wild(m) == c.card and m not in c.ours for m in c.played)
    ),
    "splits_suit": lambda c: (
        c.meld.suit
        and c.meld in c.played[len(c.ours) :]
        and sum(m.suit == c.meld.suit for m in c.played) > 1
    ),
    "set_takes_card": lambda c: (
        spent(c)
        and any(m.kind == "set" and c.card in m.cards for m in c.played[len(c.ours) :])
        and c.card[0] != c.other[0]
        and c.needs(c.card, [c.other])
    ),
    "lays_too_few": lambda c: (
        len(laid(c.better)) > len(laid(c.played))
        and laid(c.better).count(c.card) > laid(c.played).count(c.card)
    ),
    "lays_too_soon": lambda c: spent(c) and c.card in after(c.at, *c.moves).hands[c.at.turn],
    "lays_otherwise": lambda c: c.better != c.played,
}
