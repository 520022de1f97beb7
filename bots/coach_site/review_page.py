"""A stored review, made ready for one seat's page."""

from typing import Any

from django.utils.formats import number_format

from games import rules
from games.models import Hand, Seat
from games.rules import Card, Meld

from ..coach import Mistake, SeatReview, points_lost, share_of_play
from ..coach.facts import Side, their_melds
from . import sentences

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
            {**each, "sentence": sentences.sentence(each["reason"])}
            for each in sorted(mistakes, key=lambda each: each["move"])
            if "view" not in each
        ],
        "mostly_play": abs(play) > abs(ours - theirs - play),
        "partner_judged": len(seats) > 2 and seats[(seat.number + 2) % 4]["decisions"],
        "rivals_judged": any(each["decisions"] for each in seats[1 - seat.team :: 2]),
        "points": {
            name: _signed(points)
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


def _drawn(mistake: Mistake) -> dict[str, Any]:
    view = mistake["view"]
    side = Side.of(view)
    return {
        **mistake,
        "theirs": their_melds(view),
        "ours": side.melds,
        "hand": sorted(side.hand, key=_place_in_hand),
        "played": _steps(side, mistake["played"]),
        "better": _steps(side, mistake["better"]),
        "sentence": sentences.sentence(mistake["reason"]),
    }


def _steps(side: Side, moves: list[str]) -> list[dict[str, Any]]:
    steps = []
    for text in moves:
        move = rules.parse_move(text)
        onto: Meld | None = side.melds[move.meld] if isinstance(move, rules.Add) else None
        side = side.after(text)
        cards = [word for word in text.split() if word in rules.POINTS]
        steps.append(
            {
                "verb": sentences.verb(text),
                "cards": side.melds[-1].cards if isinstance(move, rules.Lay) else cards,
                "onto": onto and sentences.meld_label(onto.cards),
            }
        )
    return steps


def _place_in_hand(card: Card) -> tuple[int, int]:
    return _SUIT_ORDER.index(card[1]), rules.PLACES.rindex(card[0])


def _signed(points: int) -> str:
    sign = "+" if points > 0 else "−" if points else ""
    return sign + number_format(abs(points), force_grouping=True)
