"""The committed deal: anyone can recompute the deck from the secret and the players' seeds."""

import hashlib
import hmac
import re
from collections.abc import Sequence

from .cards import Cards
from .position import Position
from .ruleset import Rules
from .variants import OPEN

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


def deal(
    secret: bytes,
    seeds: Sequence[str],
    lead: int = 0,
    rules: Rules = OPEN,
    vulnerable: Sequence[bool] = (False, False),
) -> Position:
    """Deal to as many seats as there are seeds; `lead` moves first."""
    deck, seats, size = shuffled(rules.deck, secret, seeds), len(seeds), rules.hand_size
    dealt = (seats + MORTOS) * size
    packets = tuple(deck[start : start + size] for start in range(0, dealt, size))
    return Position(
        hands=packets[:seats],
        mortos=packets[seats:],
        pile=deck[dealt : dealt + rules.turned_up],
        stock=deck[dealt + rules.turned_up :],
        turn=lead,
        rules=rules,
        vulnerable=tuple(each and bool(rules.opening) for each in vulnerable),
    )
