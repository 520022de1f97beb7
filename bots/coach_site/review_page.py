"""A stored review, made ready for one seat's page."""

from typing import Any

from games import rules
from games.models import Hand, Seat
from games.rules import Card, Cards, Meld, Move, Position, Rules
from games.rules.scoring import red_three_points

from ..coach import Habit, Mistake, SeatReview, points_lost, share_of_play
from ..coach.facts import our_melds, outcome
from . import sentences
from .graph import graph_of

_SUIT_ORDER = "SHCDK"
"""As at the table. The joker's second letter puts it last."""


def findings(hand: Hand, seat: Seat, seats: list[SeatReview]) -> dict[str, Any]:
    ours, theirs = (hand.sheets[team]["total"] for team in (seat.team, 1 - seat.team))
    play, own = share_of_play(seats, seat.team), seats[seat.number]
    mistakes, slips = own["mistakes"], [each["slips"] for each in seats]
    game = seat.match.settings.rules
    return {
        "rules": game,
        "own": own,
        "worst": [_drawn(each, game) for each in mistakes if "view" in each],
        "lesser": [
            _worded(each, game)
            for each in sorted(mistakes, key=lambda each: each["move"])
            if "view" not in each
        ],
        "habits": [_worded(each, game) for each in own.get("habits", ())],
        "graph": graph_of(own, margin=ours - theirs),
        "mostly_play": abs(play) > abs(ours - theirs - play),
        "partner_judged": len(seats) > 2 and seats[(seat.number + 2) % 4]["decisions"],
        "rivals_judged": any(each["decisions"] for each in seats[1 - seat.team :: 2]),
        "points": {
            name: sentences.signed(points)
            for name, points in {
                "margin": ours - theirs,
                "cards": ours - theirs - play,
                "play": play,
                "own": -points_lost(own),
                "partner": -points_lost(seats[(seat.number + 2) % len(seats)]),
                "slips": sum(slips[1 - seat.team :: 2]) - sum(slips[seat.team :: 2]),
                "theirs": points_lost(*seats[1 - seat.team :: 2]),
            }.items()
        },
    }


def _worded(lesson: Mistake | Habit, game: Rules) -> dict[str, Any]:
    """A whole turn is too long to tell, and its sentence says what the better play does."""
    better = lesson["better"][0]
    is_one_move = lesson["kind"] in ("draw", "discard") or better == str(rules.Redraw())
    return {
        **lesson,
        "sentence": sentences.sentence(lesson["reason"], game),
        "instead": sentences.named(better) if is_one_move else None,
    }


def _drawn(mistake: Mistake, game: Rules) -> dict[str, Any]:
    position = rules.position_from(mistake["view"])
    return {
        **_worded(mistake, game),
        "theirs": _side(position, 1 - position.team),
        "ours": _side(position, position.team),
        "hand": sorted(position.hand, key=_place_in_hand),
        "buried": position.pile != position.pile_in_sight,
        "locked": position.pile_is_locked,
        "to_draw": position.left_to_draw,
        "played": _steps(position, mistake["played"]),
        "better": _steps(position, mistake["better"]),
    }


def _side(position: Position, team: int) -> dict[str, Any]:
    return {
        "melds": position.melds[team],
        "threes": position.threes[team],
        "threes_points": sentences.signed(red_three_points(position, team)),
        "due": position.opening_due(team),
    }


def _steps(position: Position, moves: list[str]) -> list[dict[str, Any]]:
    steps = []
    for text in moves:
        move = rules.parse_move(text)
        groups, onto = _cards_of(position, move)
        label = onto and sentences.meld_label(onto.cards, position.rules)
        steps.append({"verb": sentences.verb(text), "groups": groups, "onto": label})
        # A redraw comes alone, and only the log, which is not stored, would allow it.
        if not isinstance(move, rules.Redraw):
            position = rules.play(position, move)
    return steps


def _cards_of(position: Position, move: Move) -> tuple[list[Cards], Meld | None]:
    """What the move plays, meld by meld, and the meld that it adds to."""
    ours = our_melds(position)
    match move.laying if isinstance(move, rules.Take) else move:
        case rules.Redraw():
            return [position.hand[-1:]], None
        case rules.Discard(card):
            return [(card,)], None
        case rules.Add(at, cards):
            return [cards], ours[at]
        case rules.Lay() | rules.Opening():
            return [meld.cards for meld in outcome(position, [move]).melds[len(ours) :]], None
    return [], None


def _place_in_hand(card: Card) -> tuple[int, int]:
    return _SUIT_ORDER.index(card[1]), rules.PLACES.rindex(card[0])
