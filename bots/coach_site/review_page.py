"""A stored review, made ready for one seat's page."""

from typing import Any

from games import rules
from games.models import Hand, Seat
from games.rules import Card, Position

from ..coach import Habit, Mistake, SeatReview, points_lost, share_of_play
from ..coach.facts import change_by, our_melds, their_melds
from . import sentences
from .graph import graph_of

_SUIT_ORDER = "SHCDK"
"""As at the table. The joker's second letter puts it last."""


def findings(hand: Hand, seat: Seat, seats: list[SeatReview]) -> dict[str, Any]:
    ours, theirs = (hand.sheets[team]["total"] for team in (seat.team, 1 - seat.team))
    play, own = share_of_play(seats, seat.team), seats[seat.number]
    mistakes, slips = own["mistakes"], [each["slips"] for each in seats]
    return {
        "own": own,
        "worst": [_drawn(each) for each in mistakes if "view" in each],
        "lesser": [
            _worded(each)
            for each in sorted(mistakes, key=lambda each: each["move"])
            if "view" not in each
        ],
        "habits": [_worded(each) for each in own.get("habits", ())],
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


def _worded(lesson: Mistake | Habit) -> dict[str, Any]:
    """A laying is too long to tell, and its sentence says what the better play does."""
    instead = None if lesson["kind"] == "laying" else sentences.named(lesson["better"][0])
    return {**lesson, "sentence": sentences.sentence(lesson["reason"]), "instead": instead}


def _drawn(mistake: Mistake) -> dict[str, Any]:
    position = rules.position_from(mistake["view"])
    return {
        **_worded(mistake),
        "theirs": their_melds(position),
        "ours": our_melds(position),
        "hand": sorted(position.hand, key=_place_in_hand),
        "buried": position.pile != position.pile_in_sight,
        "played": _steps(position, mistake["played"]),
        "better": _steps(position, mistake["better"]),
    }


def _steps(position: Position, moves: list[str]) -> list[dict[str, Any]]:
    steps = []
    for text in moves:
        move, onto = rules.parse_move(text), None
        cards = tuple(word for word in text.split() if word in rules.OPEN.points)
        if cards and not isinstance(move, rules.Discard):
            old, new = change_by(position, move)
            cards, onto = (cards, sentences.meld_label(old.cards)) if old else (new.cards, None)
        steps.append({"verb": sentences.verb(text), "cards": cards, "onto": onto})
        position = rules.play(position, move)
    return steps


def _place_in_hand(card: Card) -> tuple[int, int]:
    return _SUIT_ORDER.index(card[1]), rules.PLACES.rindex(card[0])
