"""Short hands whose verdict is plain, whatever the network's weights."""

from tests.positions import CLEAN_CANASTRA, start

from .seats import LONG_STOCK

THROWN_CANASTRA = start(
    "9S KD 5C",
    "4C QD 8C",
    stock="7D JC",
    pile="TH",
    ours=["4H 5H 6H 7H 8H 9H", "JS QS KS"],
    theirs=["3S 4S 5S 6S 7S 8S"],
)
"""The pile completes a canastra of ours, and the 9♠ one of theirs. Each seat has one turn left."""

LAST_DISCARD = start("JK 3C 9D", "4C QD", stock="KH", ours=[CLEAN_CANASTRA])
"""The first discard ends the hand, so every cost is exact."""

WAY_OUT = start(
    "9D TD JD",
    "AS 4S QS 5H 9H AH 5D AD 4C TC KC",
    stock=LONG_STOCK,
    ours=[CLEAN_CANASTRA],
    theirs=["3H 4H 5H 6H 7H 8H 9H"],
    took=[True, True],
)
GOING_OUT = ("draw", "lay 9D TD JD", "discard KH")
