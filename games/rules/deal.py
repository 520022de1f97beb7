"""The committed deal: anyone can recompute the deck from the secret and the players' seeds."""

import hashlib
import hmac
import re
from collections.abc import Sequence

from .cards import Cards
from .position import Position
from .variants import OPEN, Rules

HAND_SIZE = 11
MORTOS = 2
SECRET_BYTES = 32

_SEED = re.compile(r"[0-9a-f]{0,64}")


def is_seed(text: str) -> bool:
    return _SEED.fullmatch(text) is not None


def commitment_to(secret: bytes) -> str:
    return hashlib.sha256(secret).hexdigest()


def shuffled(deck: Cards, secret: bytes, seeds: Sequence[str]) -> Cards:
    prefix = f"1|{','.join(seeds)}|"

    def key(index: int) -> bytes:
        return hmac.digest(secret, f"{prefix}{index}".encode(), "sha256")

    return tuple(deck[index] for index in sorted(range(len(deck)), key=key))


def deal(secret: bytes, seeds: Sequence[str], lead: int = 0, rules: Rules = OPEN) -> Position:
    """Deal to as many seats as there are seeds; `lead` moves first."""
    deck, seats = shuffled(rules.deck, secret, seeds), len(seeds)
    dealt = (seats + MORTOS) * HAND_SIZE
    elevens = tuple(deck[start : start + HAND_SIZE] for start in range(0, dealt, HAND_SIZE))
    return Position(
        hands=elevens[:seats], mortos=elevens[seats:], stock=deck[dealt:], turn=lead, rules=rules
    )
