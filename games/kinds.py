"""The kinds of match, and the one table of what each allows."""

from typing import NamedTuple

from django.db import models


class Kind(models.TextChoices):
    REGULAR = "regular"
    PRACTICE = "practice"
    DAILY = "daily"
    CHALLENGE = "challenge"
    PAIRED = "paired"
    TOURNAMENT = "tournament"


class Policy(NamedTuple):
    one_hand: bool
    """It ends with its first hand, and its rematch is practice on the same cards."""
    hints: bool
    in_history: bool
    in_statistics: bool
    rated: bool = False
    """Whether it can count for a rating. `lobby.ratings.ledger.enter` says which do."""
    forfeits: bool = False
    """Whether whoever leaves it loses: see `matches.forfeits`."""
    rematch: bool = True
    reveals: bool = True
    """Whether a finished hand gives its cards away: in the last snapshot, with its proof, and by
    a record, replay, review, link, rematch or challenge. A sealed match does not."""


POLICIES = {
    Kind.REGULAR: Policy(
        one_hand=False, hints=True, in_history=True, in_statistics=True, rated=True
    ),
    Kind.PAIRED: Policy(
        one_hand=False,
        hints=False,
        in_history=True,
        in_statistics=True,
        rated=True,
        forfeits=True,
        rematch=False,
    ),
    Kind.TOURNAMENT: Policy(
        one_hand=False, hints=False, in_history=True, in_statistics=True, rematch=False
    ),
    Kind.PRACTICE: Policy(one_hand=True, hints=True, in_history=False, in_statistics=False),
    Kind.DAILY: Policy(one_hand=True, hints=False, in_history=True, in_statistics=False),
    Kind.CHALLENGE: Policy(one_hand=True, hints=True, in_history=True, in_statistics=False),
}
IN_HISTORY = [kind for kind, policy in POLICIES.items() if policy.in_history]
IN_STATISTICS = [kind for kind, policy in POLICIES.items() if policy.in_statistics]
