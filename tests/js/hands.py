"""Prints hands played by the real rules, as a browser is shown them, for the proof's tests."""

import json
import random
from dataclasses import replace

from games import rules

TRANCA, BURRACO = rules.read_rules("tranca"), rules.read_rules("burraco")
FAMILY = [
    TRANCA,
    BURRACO,
    rules.read_rules("tranca", {"opening": 75}),
    rules.read_rules("open", {"opening": 75, "redraw": True}),
    rules.read_rules("closed", {"redraw": True}),
]


def random_hand(chance, seats, seat, lays=True, swap=None, seeds=None, game=rules.OPEN):
    """What a seat is shown of a random hand, undos included. `swap` tampers with the deal."""
    secret = chance.randbytes(32)
    seeds = seeds or [chance.randbytes(8).hex() for _ in range(seats)]
    position = rules.deal(secret, seeds, lead=chance.randrange(seats), rules=game)
    position = replace(position, vulnerable=(bool(game.opening),) * 2)
    positions = [swap(position) if swap else position]
    while not (position := positions[-1]).over:
        moves = rules.legal_moves(position)
        laying = [move for move in moves if isinstance(move, rules.Lay | rules.Add | rules.Opening)]
        if position.before and chance.random() < 0.2:
            move = rules.Undo()
        elif position.may_redraw:
            move = rules.Redraw()
        elif position.phase == "draw":
            move = moves[-1] if lays and chance.random() < 0.2 else rules.Draw()
        else:
            move = chance.choice(laying if lays and laying else moves[len(laying) :])
        positions.append(rules.play(position, move))
    proof = rules.write_proof(secret, seeds)
    held = [each for each in positions[1:-1] if each.turn == seat and each.phase == "play"]
    shown = [positions[0], *chance.sample(held, 4), *positions[-2:]]
    snapshots = [
        {
            "seat": seat,
            "seats": [{"level": None}] * seats,
            "view": rules.view_of(each, seat),
            "log": rules.log_of(each),
            "match": {"commitment": proof["commitment"], "scores": [[0, 0]] * each.over},
        }
        for each in shown
    ]
    snapshots[-1]["proof"] = proof
    return {"snapshots": snapshots, "sent": {proof["commitment"]: seeds[seat]}}


def swapping(field):
    def swap(position):
        cards = getattr(position, field)
        changed = (cards[0], *cards[:0:-1]) if field == "hands" else cards[::-1]
        return replace(position, **{field: changed})

    return swap


def turning_up_another(position):
    """From the foot of the stock, where it would never have been drawn."""
    stock, pile = position.stock, position.pile
    return replace(position, pile=stock[-1:], stock=stock[:-1] + pile)


def replacing_with_another(position):
    """The card that would replace the first red 3 dealt to the lead."""
    first, second, *middle, last = position.stock
    return replace(position, stock=(first, last, *middle, second))


def dealt_a_red_three(seed):
    start = random_hand(random.Random(seed), 2, 0, False, game=TRANCA)["snapshots"][0]["view"]
    return start["turn"] == 0 and "3H" in start["hand"]


def hands():
    honest, tampered = random.Random(2), random.Random(4)
    with_three = next(filter(dealt_a_red_three, range(100)))
    return {
        "honest": [
            random_hand(honest, seats, seat, lays)
            for seats in (2, 4)
            for seat in range(seats)
            for lays in (True, True, False)
        ],
        "variants": [
            random_hand(honest, seats, 1, game=rules.read_rules(name, {"jokers": jokers}))
            for seats in (2, 4)
            for name in ("open", "closed", "stbl")
            for jokers in (4, 0)
        ],
        "family": [
            random_hand(honest, seats, seat, lays, game=game)
            for game in FAMILY
            for seats, seat, lays in ((2, 0, True), (2, 1, False), (4, 1, True))
        ],
        "forged": [
            random_hand(random.Random(1), 2, 0, False, turning_up_another, game=BURRACO),
            random_hand(
                random.Random(with_three), 2, 0, False, replacing_with_another, game=TRANCA
            ),
        ],
        "plain": random_hand(random.Random(3), 2, 0),
        "seededByTheOther": random_hand(random.Random(6), 2, 0, seeds=["", "b1a"]),
        "seededByNobody": random_hand(random.Random(6), 2, 0, seeds=["", ""]),
        "swapped": {
            field: random_hand(tampered, 4, 0, lays=False, swap=swapping(field))
            for field in ("stock", "mortos", "hands")
        },
    }


if __name__ == "__main__":
    print(json.dumps(hands()))
