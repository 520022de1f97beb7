"""Looking for ways to empty the hand, which lead through plays that are bad by themselves."""

from collections.abc import Iterator
from typing import NamedTuple

from games.rules import Card, Discard, Position, is_wild

from .courtesy import spoils_a_run
from .kin import cards_near, fitting, naturals, neighbours, set_ranks_in
from .outlook import Outlook
from .plays import Play, made, plays_in, tried
from .worth import progress

MOST_POSITIONS = 25
"""How far it looks. A person gives up too."""


class WayOut(NamedTuple):
    plays: list[Play]
    last_card: Card | None
    """The discard, if the plays leave one."""
    end: Position


def out_of_cards(position: Position) -> bool:
    """Whether the last move emptied a hand."""
    return position.over or position.log[-1].won_morto


def ways_out(outlook: Outlook) -> Iterator[WayOut]:
    """Ways to the morto or to going out, those that spend wilds best coming first."""
    start = outlook.position
    if not outlook.has_morto and not start.mortos:
        return
    seen: set[object] = set()

    def search(position: Position, plays: list[Play]) -> Iterator[WayOut]:
        key = tuple(sorted(position.hand)), position.melds[position.team]
        if key in seen or len(seen) >= MOST_POSITIONS:
            return
        seen.add(key)
        if _is_hopeless(position):
            return
        steps = [step for step in plays_in(position) if _is_fair(outlook, position, step)]
        for step in sorted(steps, key=_order):
            if after := made(position, step):
                if out_of_cards(after):
                    yield WayOut([*plays, step], None, after)
                else:
                    yield from search(after, [*plays, step])
        last, *others = position.hand
        if not others and last != outlook.lone_card and (end := tried(position, Discard(last))):
            yield WayOut(plays, last, end)

    yield from search(start, [])


def _is_fair(outlook: Outlook, position: Position, step: Play) -> bool:
    """Going out excuses dirtying the team's best run, unless that costs all that it earns."""
    pays = outlook.has_morto and step.bonus + outlook.rules.going_out_bonus > 0
    return pays or not spoils_a_run(outlook, position, step)


def _order(step: Play) -> tuple[bool, bool, int, float]:
    """Plain plays first; then wilds that take most cards down with them."""
    if not step.spends_wild:
        return False, any(map(is_wild, step.cards)), step.old is None, -progress(step)
    return True, False, -len(naturals(step.cards)), -progress(step)


def _is_hopeless(position: Position) -> bool:
    """Whether more cards lack a place than the wilds and the discard could see to."""
    melds, plain = position.melds[position.team], naturals(position.hand)
    wilds, held = len(position.hand) - len(plain), set(position.hand)
    fits = fitting(melds, dirtying=True)
    near = {card for meld in melds for card in cards_near(meld, 2)}
    ranks, strays, needy = set_ranks_in(plain, position.rules), 0, 0

    def held_near(card: Card, steps: int) -> frozenset[Card]:
        return neighbours(card, steps, position.rules) & held

    for card in plain:
        beside = held_near(card, 1)
        in_a_run = len(beside) > 1 or any(len(held_near(c, 1)) > 1 for c in beside)
        if card in fits or beside & fits or in_a_run or ranks.count(card[0]) > 2:
            continue
        needy += 1
        has_mate = beside or held_near(card, 2) or ranks.count(card[0]) > 1
        strays += not (has_mate or card in near)
    return strays > 1 or needy > 1 + 3 * wilds
