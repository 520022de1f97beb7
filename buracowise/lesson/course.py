"""Following a learner through the script. Their moves so far are all the state there is."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace

from games import rules

from .script import FIRST, Lesson, Step


class OffScriptError(Exception):
    """A legal move, but not the one being taught."""


@dataclass(frozen=True)
class Progress:
    steps: tuple[Step, ...]
    done: int
    """Steps completed."""
    positions: tuple[rules.Position, ...]
    """After the learner's last move, and after each move of the opponent's answer."""
    goal: rules.Position
    """Where the current step leads."""

    @property
    def position(self) -> rules.Position:
        return self.positions[-1]

    @property
    def step(self) -> Step | None:
        return self.steps[self.done] if self.done < len(self.steps) else None

    @property
    def cards_to_play(self) -> list[rules.Card]:
        match rules.parse_move(self.steps[self.done].move):
            case rules.Discard(card):
                return [card]
            case _:
                return list(Counter(self.position.hand) - Counter(self.goal.hands[0]))


def follow(moves: Iterable[str], lesson: Lesson = FIRST) -> Progress:
    progress = _begin(lesson.steps, 0, (lesson.start,))
    for text in moves:
        progress = _advance(progress, rules.parse_move(text))
    return progress


def _begin(steps: tuple[Step, ...], done: int, positions: tuple[rules.Position, ...]) -> Progress:
    goal = positions[-1]
    if done < len(steps):
        goal = rules.play(goal, rules.parse_move(steps[done].move))
    return Progress(steps, done, positions, goal)


def _advance(progress: Progress, move: rules.Move) -> Progress:
    position = rules.play(progress.position, move)
    step = progress.steps[progress.done]
    laying = isinstance(move, rules.Lay | rules.Add)
    if laying and _on_the_way(position, progress.goal):
        if position.melds != progress.goal.melds:
            return replace(progress, positions=(position,))
    elif (position.melds, position.pile) != (progress.goal.melds, progress.goal.pile):
        raise OffScriptError
    positions = [position]
    for text in step.answer:
        positions.append(rules.play(positions[-1], rules.parse_move(text)))
    return _begin(progress.steps, progress.done + 1, tuple(positions))


def _on_the_way(position: rules.Position, goal: rules.Position) -> bool:
    """The cards of a step may go down a few at a time."""
    melds, wanted = position.melds[0], goal.melds[0]
    return len(melds) == len(wanted) and all(
        Counter(meld.cards) <= Counter(whole.cards)
        for meld, whole in zip(melds, wanted, strict=True)
    )
