"""Whether hints teach: `python -m benchmarks.hints`. Seat 0 follows them, against Medium."""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator

from bots.coach import Hint, hint_for
from bots.coach.facts import is_concrete
from bots.mind.strategy import view_in
from games import rules
from games.rules import Discard, Position, Redraw, Rules, Take

from .blunders import COACH, play, seats_for
from .claims import is_true

PROMISED_SHARE = 0.9
HOUSES = {
    "open, with opening, redraw and ace_sets": rules.read_rules(
        "open", {"opening": 75, "redraw": True, "ace_sets": True}
    ),
    "tranca, with opening": rules.read_rules("tranca", {"opening": 75}),
}


def hints_of(seed: int, game: Rules) -> Iterator[tuple[Position, Hint]]:
    """Each hint of one hand, with the position that it was given in."""
    levels = [COACH] + ["medium"] * (seats_for(seed) - 1)
    for position in rules.replay(play(seed, levels, game=game).job["hand"]):
        if position.turn == 0 and not position.over:
            yield position, hint_for(view_in(position))


def throws_back(position: Position, hint: Hint) -> bool:
    """Whether it ends a turn that took the pile, laid nothing and repeats the seat's discard."""
    move, own = rules.parse_move(hint["move"]), [each for each in position.log if each.seat == 0]
    idle = position.phase == "play" and own[-1].move == Take()
    return idle and isinstance(move, Discard) and move in [each.move for each in own]


def tally(game: Rules, hands: int) -> Counter[str]:
    counts = Counter[str]()
    for position, hint in (each for seed in range(hands) for each in hints_of(seed, game)):
        facts = [hint["reason"], *([hint["keeping"]] if "keeping" in hint else [])]
        verb = hint["move"].split()[0]
        could_lay = verb == "discard" and any(
            not isinstance(move, Discard | Redraw) for move in rules.legal_moves(position)
        )
        groups = {
            "all": (True, any(map(is_concrete, facts))),
            "take": (verb == "take", is_concrete(facts[0])),
            "discard": (verb == "discard", is_concrete(facts[0])),
            "keep": (could_lay, "keeping" in hint and is_concrete(facts[-1])),
        }
        true = all(is_true(position, fact, [hint["move"]]) for fact in facts)
        for group, (belongs, concrete) in groups.items():
            counts[group] += belongs
            counts[f"good {group}"] += belongs and concrete and true
        counts["untrue"] += not true
        counts["turns"] += position.phase == "draw"
        counts["thrown back"] += throws_back(position, hint)
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, choices=range(2, 1001), default=20, metavar="N")
    hands, shares, untrue = parser.parse_args().hands, [], 0
    print("| game | all hints | to take | to discard | keeping cards | untrue | thrown back |")
    print("|---|---|---|---|---|---|---|")
    for name, game in {**rules.GAMES, **HOUSES}.items():
        counts = tally(game, hands)
        cells = [
            f"{counts[f'good {group}'] / max(1, counts[group]):.0%} of {counts[group]}"
            for group in ("all", "take", "discard", "keep")
        ]
        back = f"{counts['thrown back']} of {counts['turns']} turns"
        print(f"| {name} | {' | '.join(cells)} | {counts['untrue']} | {back} |", flush=True)
        shares += [
            counts[f"good {group}"] / counts[group] for group in ("all", "take") if counts[group]
        ]
        untrue += counts["untrue"]
    if untrue or min(shares) < PROMISED_SHARE:
        sys.exit(f"A reason is untrue, or under {PROMISED_SHARE:.0%} of them are concrete.")


if __name__ == "__main__":
    main()
