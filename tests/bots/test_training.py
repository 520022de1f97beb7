"""The compiled engine plays by the rules, and sees and values just what the numpy player does."""

from io import StringIO

import numpy as np
import pytest
from django.core.management import CommandError, call_command

from bots.mind import features, hard
from bots.mind.bags import NUMBERS, Bag
from bots.mind.network import POINTS_PER_UNIT, Judge, load_weights, shipped_weights
from bots.mind.reading import moves_to, read_view
from bots.mind.scene import WILL_DRAW, Ending, after_taking, ends_hand, kept, pile_after
from bots.mind.search import best_ending
from games import rules
from tests.conftest import unavailable
from tests.positions import after

from .seats import bot_view

try:
    import numba
except ImportError:
    numba = None
else:
    # The optimiser's passes would take longer than all the bots' tests together.
    numba.config.OPT = numba.core.config._OptLevel(0)
    from bots.training import curve, fast_judge, learner, run, selfplay, table


@pytest.fixture(autouse=True)
def _needs_numba():
    if numba is None:
        unavailable("numba is not installed")


def slots_of(scene, ending):
    hand, pile, slots, tallies = kept(ending), pile_after(scene, ending), [], []
    for suit, stack in enumerate(ending.melds):
        row = [None] * len(features.SUIT_SLOTS)
        tallies.append(features.describe_suit(scene, suit, hand, stack, pile, row))
        slots += row
    tally = features.Tally(*map(sum, zip(*tallies, strict=True)))
    return [*slots, *features.describe_table(scene, ending, tally)]


@pytest.mark.parametrize("seats", [2, 4])
@pytest.mark.parametrize("seed", range(4))
def test_a_compiled_hand_replays_through_the_rules_and_the_numpy_player(seats, seed):
    position = rules.deal(bytes([seed]) * 32, [""] * seats)
    engine, diary = table.new_table(), selfplay.new_diary()
    piles = (*position.hands, *position.mortos, position.stock)
    engine.deck[:] = [NUMBERS[card] for cards in piles for card in cards]
    judge = fast_judge.new_judge(run.copy_of(shipped_weights()))
    lines = selfplay.compiled_play_hand()(engine, seats, (judge, judge), diary, selfplay.Style())

    values, agreed = [], []
    for line, (seat, took, discard, *fields) in enumerate(diary.turns[:lines].tolist()):
        assert seat == position.turn
        if position.phase == "draw" and discard != WILL_DRAW:
            before = read_view(bot_view(position)).scene
            position = after(position, "take" if took else "draw")
            assert not took or read_view(bot_view(position)).scene == after_taking(before)
        situation = read_view(bot_view(position))
        scene, ending = situation.scene, Ending(Bag(*fields[:3]), tuple(fields[3:]), discard)
        slots = slots_of(scene, ending)
        assert diary.slots[line].tolist() == slots
        assert np.less(slots, features.SUIT_SLOTS * 4 + features.TABLE_SLOTS).all()
        if discard != WILL_DRAW and seat == 0 and not ends_hand(scene, ending):
            values.append((line, *hard.values_of(scene, [ending])))
            agreed.append(best_ending(Judge(shipped_weights()), scene).ending == ending)
        position = after(position, *moves_to(situation, ending))

    assert position.over
    assert rules.score(position) == diary.values[lines - 1, :2].tolist()
    # Rounding may tip a near tie the other way.
    assert np.mean(agreed) > 0.9
    # With λ = 0 each lesson is the next afterstate's value, as the compiled network saw it.
    lessons = diary.banked.sum(axis=1) + POINTS_PER_UNIT * diary.values.sum(axis=1)
    expected = [value for _, value in values[1:]]
    assert [lessons[line] for line, _ in values[:-1]] == pytest.approx(expected, abs=0.1)


@pytest.fixture
def short_rounds(monkeypatch):
    for name, value in {"SHIFTS": 2, "HANDS_PER_SHIFT": 1, "REPLAY": 1000, "BATCH": 16}.items():
        monkeypatch.setattr(run, name, value)
    monkeypatch.setattr(run, "STEPS_PER_ROUND", 10)
    monkeypatch.setattr("bots.management.commands.train.CHECKPOINT_EVERY", 2)
    monkeypatch.setattr("bots.management.commands.train.CURVE_DEALS", 1)


def train(folder, rounds):
    output = StringIO()
    call_command("train", str(folder), "--rounds", str(rounds), stdout=output)
    return output.getvalue()


def test_a_resumed_run_ends_with_the_same_weights(short_rounds, tmp_path):
    train(tmp_path / "whole", 3)
    train(tmp_path / "broken", 2)
    early = load_weights(tmp_path / "broken" / "weights.npz")
    assert "from round 2 to 3" in train(tmp_path / "broken", 3)
    whole, broken = (load_weights(tmp_path / name / "weights.npz") for name in ("whole", "broken"))
    assert all(map(np.array_equal, whole, broken))
    assert not np.array_equal(early.suit_rows, whole.suit_rows)
    assert curve.MODES[4][0] in (tmp_path / "whole" / "learning-curve.svg").read_text()


def test_a_damaged_checkpoint_is_named_and_left_alone(tmp_path):
    (tmp_path / "checkpoint.npz").write_text("notes")
    with pytest.raises(CommandError, match="not a checkpoint"):
        train(tmp_path, 1)
    assert (tmp_path / "checkpoint.npz").read_text() == "notes"


def test_each_layer_s_gradient_is_the_slope_of_its_loss(monkeypatch):
    monkeypatch.setattr(learner, "TOTAL_EMPHASIS", 1e4)
    random = np.random.default_rng(0)
    weights = learner.random_weights(random)
    slots = random.integers(
        features.SUIT_SLOTS * 4 + features.TABLE_SLOTS, size=(8, selfplay.SLOTS)
    )
    batch = slots.astype(np.uint8), random.normal(size=(8, selfplay.PARTS)).astype(np.float32)
    slopes, _ = learner.gradients(weights, *batch)
    for array, scaled in zip(weights, slopes, strict=True):
        slope = 2 * scaled / learner.TOTAL_EMPHASIS
        nudge = 1e-3 * slope / np.linalg.norm(slope)
        array += nudge
        higher = learner.gradients(weights, *batch)[1]
        array -= 2 * nudge
        lower = learner.gradients(weights, *batch)[1]
        array += nudge
        assert (higher - lower) / 2e-3 == pytest.approx(np.linalg.norm(slope), rel=0.05)
