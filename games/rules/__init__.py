"""The rules of buraco: plain Python, with no Django and no I/O.

>>> position = read_start({"hands": [["5H", "6H", "KS", "9D"], ["3C"]], "stock": ["7H", "JK"]})
>>> for text in ["draw", "lay 5H 6H 7H", "discard KS"]:
...     position = play(position, parse_move(text))
>>> view_of(position, seat=1)["pile"]
['KS']
"""

from .cards import DECK, JOKER, RANKS, SUITS, Card, Cards, is_wild, parse_card
from .deal import SECRET_BYTES, commitment_to, deal, is_seed
from .legal import legal_moves, legal_takes
from .match import Match, match_winner
from .meld_faults import read_meld
from .melds import CANASTRA_LENGTH, PLACES, Meld, find_meld
from .moves import Add, Discard, Draw, Lay, Move, Opening, Redraw, Take, Undo, parse_move
from .options import Options, options_for, single_card_options, ways_to_take
from .position import TEAMS, UNSEEN, Played, Position, team_of
from .record import (
    RecordedMoveError,
    final_position,
    read_record,
    replay,
    with_rules,
    write_hand,
    write_proof,
    write_record,
)
from .refusals import IllegalMoveError, MalformedMoveError, MoveError, Reason
from .ruleset import GOING_OUT_BONUS, HAND_SIZE, MORTO_PENALTY, SWITCHES, Rules, RulesView
from .scoring import score, score_sheet
from .seen import position_from
from .start import RecordError, cards_in_play, read_start, write_start
from .turn import play
from .variants import GAMES, OPEN, UnknownRulesError, fields_of, read_rules, read_setting
from .view import LogEntry, MeldView, View, log_entries, log_of, meld_view, view_of

__all__ = [
    "CANASTRA_LENGTH",
    "DECK",
    "GAMES",
    "GOING_OUT_BONUS",
    "HAND_SIZE",
    "JOKER",
    "MORTO_PENALTY",
    "OPEN",
    "PLACES",
    "RANKS",
    "SECRET_BYTES",
    "SUITS",
    "SWITCHES",
    "TEAMS",
    "UNSEEN",
    "Add",
    "Card",
    "Cards",
    "Discard",
    "Draw",
    "IllegalMoveError",
    "Lay",
    "LogEntry",
    "MalformedMoveError",
    "Match",
    "Meld",
    "MeldView",
    "Move",
    "MoveError",
    "Opening",
    "Options",
    "Played",
    "Position",
    "Reason",
    "RecordError",
    "RecordedMoveError",
    "Redraw",
    "Rules",
    "RulesView",
    "Take",
    "Undo",
    "UnknownRulesError",
    "View",
    "cards_in_play",
    "commitment_to",
    "deal",
    "fields_of",
    "final_position",
    "find_meld",
    "is_seed",
    "is_wild",
    "legal_moves",
    "legal_takes",
    "log_entries",
    "log_of",
    "match_winner",
    "meld_view",
    "options_for",
    "parse_card",
    "parse_move",
    "play",
    "position_from",
    "read_meld",
    "read_record",
    "read_rules",
    "read_setting",
    "read_start",
    "replay",
    "score",
    "score_sheet",
    "single_card_options",
    "team_of",
    "view_of",
    "ways_to_take",
    "with_rules",
    "write_hand",
    "write_proof",
    "write_record",
    "write_start",
]
