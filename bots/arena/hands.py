"""Playing one hand between seated players."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, cast

from bots.mind import BotView
from games import rules
from games.rules import LogEntry, Match, Position

from .conduct import Conduct, Referee
from .players import ArenaError, Player

MOST_MOVES = 10_000
"""The rules end every hand far sooner, unless a bot keeps undoing."""


@dataclass
class PlayedHand:
    """Every list is by team."""

    scores: list[int]
    conduct: Sequence[Conduct]
    first_players: Sequence[Conduct]
    turns: list[list[tuple[float, int]]]
    """For each turn: its seconds, and the most cards held during it."""
    record: dict[str, Any]
    seats: int
    went_out: bool


def play_hand(start: Position, players: Sequence[Player], match: Match | None = None) -> PlayedHand:
    position, referee = start, Referee(start)
    turns: list[list[tuple[float, int]]] = [[], []]
    log: list[LogEntry] = []
    for _ in range(MOST_MOVES):
        view = cast(BotView, {**rules.view_of(position, position.turn), "log": log})
        if match:
            view["match"] = match.view()
        player = players[position.turn]
        text, seconds = player.answer(view)
        try:
            move = rules.parse_move(text)
            after = rules.play(position, move)
        except rules.MoveError as error:
            raise ArenaError(
                f"{player.name} in seat {position.turn} answered {text[:80]!r}, which is illegal: "
                f"{error} Its hand was {' '.join(position.hand)}."
            ) from None
        spent, most_cards = (0.0, 0) if position.phase == "draw" else turns[position.team].pop()
        turns[position.team].append((spent + seconds, max(most_cards, len(position.hand))))
        referee.watch(position, move, after)
        position = after
        log = log[: len(position.log)] + rules.log_entries(position.log[len(log) :])
        if position.over:
            scores = rules.score(position)
            winner = match.after(scores).winner if match else None
            referee.close(position, winner, in_match=bool(match))
            record, went_out = rules.write_hand(start, position), position.went_out is not None
            firsts = referee.seats[:2]
            return PlayedHand(scores, referee.teams, firsts, turns, record, len(players), went_out)
    raise ArenaError(f"The hand was stuck after {MOST_MOVES} moves, with {player.name} to play.")
