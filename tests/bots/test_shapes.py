"""The bots' tables of melds agree with the rules."""

from bots.mind import shapes
from bots.mind.bags import NAMES, bag_of, points_in
from games import rules

HEARTS = [*NAMES[13:26], "2C", "JK"]


def test_a_meld_grows_by_a_card_exactly_when_the_rules_say():
    assert len(shapes.PIECES_OF) <= shapes.SLOT
    for shape, pieces in enumerate(shapes.PIECES_OF):
        if len(pieces) < 2 or shape % 3:
            continue
        for piece, card in enumerate(HEARTS):
            meld = rules.find_meld([*(HEARTS[each] for each in pieces), card])
            longer = shapes.grown(shape, piece)
            if meld is None or meld.suit != "H":
                assert longer == shapes.REFUSED
            else:
                assert shapes.WORTH[longer] == meld.points + meld.bonus
                assert (shapes.KIND[longer] == shapes.CLEAN) == meld.clean


def test_a_bag_is_worth_its_cards():
    for card, points in rules.POINTS.items():
        assert points_in(bag_of([card, card])) == 2 * points
