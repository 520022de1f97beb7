"""Looking for ways to empty the hand, which lead through plays that are bad by themselves."""

from collections.abc import Iterator
from typing import NamedTuple

from games.rules import Card, Discard, IllegalMoveError, Position, is_wild, play

from .courtesy import spoils_a_run
from .outlook import Outlook
from .plays import Play, cards_near, fitting, made, naturals, neighbours, plays_in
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
        steps = [step for step in plays_in(position) if _is_fair(outlook, step)]
        for step in sorted(steps, key=_order):
            if after := made(position, step):
                if out_of_cards(after):
                    yield WayOut([*plays, step], None, after)
                else:
                    yield from search(after, [*plays, step])
        if len(position.hand) == 1 and position.hand[0] != outlook.lone_card:
            try:
                yield WayOut(plays, position.hand[0], play(position, Discard(position.hand[0])))
            except IllegalMoveError:
                return

    yield from search(start, [])


def _is_fair(outlook: Outlook, step: Play) -> bool:
    """Going out excuses dirtying the team's best run, unless that costs a bonus."""
    return not spoils_a_run(outlook, step) or (outlook.has_morto and step.bonus >= 0)


def _order(step: Play) -> tuple[bool, bool, int, float]:
    """Plain plays first; then wilds that take most cards down with them."""
    if not step.spends_wild:
        return False, any(map(is_wild, step.cards)), step.old is None, -progress(step)
    return True, False, -len(naturals(step.cards)), -progress(step)


def _is_hopeless(position: Position) -> bool:
    """Whether more cards lack a place than the wilds and the discard could see to."""
    melds, plain = position.melds[position.team], naturals(position.hand)
    wilds, held = len(position.hand) - len(plain), set(position.hand)
    fits = fitting(melds, position.rules, dirtying=True)
    near = {card for meld in melds for card in cards_near(meld, 2)}
    ranks = [card[0] for card in plain] if position.rules.sets else []
    strays = needy = 0
    for card in plain:
        beside = neighbours(card, 1) & held
        in_a_run = len(beside) > 1 or any(len(neighbours(c, 1) & held) > 1 for c in beside)
        if card in fits or beside & fits or in_a_run or ranks.count(card[0]) > 2:
            continue
        needy += 1
        has_mate = beside or neighbours(card, 2) & held or ranks.count(card[0]) > 1
        strays += not (has_mate or card in near)
    return strays > 1 or needy > 1 + 3 * wilds
