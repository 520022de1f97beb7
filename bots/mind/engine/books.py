"""The games that agree on melds and points share a *book*: their part of the engine's tables."""

from games.rules import GAMES, Rules


def _contents(game: Rules) -> tuple[object, ...]:
    melds = game.lowest_rank, game.ace_at_both_ends, game.wild_stays, game.never_melded
    return *melds, game.rank_points, game.canastra_bonuses


_FIRST_ALIKE = {
    name: next(other for other in GAMES.values() if _contents(other) == _contents(game))
    for name, game in GAMES.items()
}
BOOKS = list(dict.fromkeys(_FIRST_ALIKE.values()))
"""For each book, the game that its tables are read off."""


def book_of(rules: Rules) -> int:
    """House rules keep their game's book. What they change is in `switches`."""
    return BOOKS.index(_FIRST_ALIKE[rules.name])
