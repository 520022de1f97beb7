"""What a fault is about, in a player's terms. Faults of one theme teach one lesson."""

from collections.abc import Sequence

_CODES = {
    "match": ("throws_match",),
    "playing_on": ("ends_early",),
    "way_out": ("goes_out", "reaches_morto"),
    "feeding": ("feeds_them", "safer_than"),
    "wilds": ("gives_wild", "spends_wild", "dirties_run", "dirties_canastra", "canastra_is_dirty"),
    "laying": ("lays_too_few", "misses_bonus", "misses_opening", "misses_cleaning", "fits_ours"),
}
_THEME_OF = {code: theme for theme, codes in _CODES.items() for code in codes}
THEMES = (*_CODES, "taking", "leaving", "placing", "discarding")


def theme_of(kind: str, code: str, better: Sequence[str]) -> str:
    """Of a decision of this kind, with the reason against it and the coach's choice."""
    if code in _THEME_OF:
        return _THEME_OF[code]
    if kind == "draw" and better[0] == "draw":
        return "leaving"
    if kind == "draw" and code.startswith(("pile_", "top_", "passes_")):
        return "taking"
    return "placing" if kind in ("draw", "laying") else "discarding"
