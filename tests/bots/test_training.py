"""Training: the compiled engine is the plain one, the lessons are right, and the learner learns."""

import os
import subprocess
import sys
from importlib.util import find_spec
from io import StringIO

import numpy as np
import pytest
from django.core.management import CommandError, call_command

from bots.mind.engine import network
from bots.mind.engine.bags import NO_CARD, NUMBERS
from bots.mind.engine.judge import new_judge, weigh
from bots.mind.engine.network import POINTS_PER_UNIT, TURNS_PER_UNIT, load_weights, shipped_weights
from bots.mind.engine.pace import BRISK
from bots.mind.engine.scene import WILL_DRAW, charge_of
from bots.mind.engine.search import best_ending
from bots.mind.engine.switches import switches_of
from bots.training import table
from bots.training.lessons import PARTS, TURNS, Diary, lessons_of, record_hand
from bots.training.selfplay import Player, play_hand
from games.rules import GAMES
from tests.conftest import unavailable

INSTALLED = find_spec("numba") and find_spec("autograd")
if INSTALLED:
    from bots.training import compiler, curve, hands, learner, run


@pytest.fixture(autouse=True)
def _needs_the_training_extra():
    if not INSTALLED:
        unavailable("numba or autograd is not installed")


def hand_of(game, seats, seed):
    """The arguments of `record_hand`."""
    rules = GAMES[game]
    deck = np.random.default_rng(seed).permutation([NUMBERS[card] for card in rules.deck])
    player = Player(shipped_weights(network.network_of(switches_of(rules))), pace=BRISK)
    return deck, seats, switches_of(rules), (player,) * 4, seed


def steps_of(game, seats):
    deck, _, rules, players, _ = hand_of(game, seats, 0)
    return play_hand(table.deal(deck.tolist(), seats, rules), players)


def weigh_one(weights, scene, ending):
    return weigh(new_judge(weights, 0.0), scene, [ending])[0]


def plan_for(weights, scene):
    return best_ending(new_judge(weights, 0.0), scene)


def compare_compiled_plans():
    fast = compiler.compiled(plan_for)
    for game, seats in (("open", 2), ("closed", 4), ("tranca", 2), ("burraco", 4)):
        weights = shipped_weights(game)
        for _, scene, ending in steps_of(game, seats):
            if ending.discard != WILL_DRAW and not scene.hand.once & scene.rules.red_threes:
                # Rounding may tip a tie the other way, so the plans need only be as good.
                plan, plain = fast(weights, scene), weigh_one(weights, scene, ending)
                assert plan.merit == pytest.approx(plain.merit, abs=0.1)
                assert plan[1:] == pytest.approx(
                    weigh_one(weights, scene, plan.ending)[1:], abs=0.1
                )


@pytest.mark.slow
def test_the_compiled_search_makes_the_plain_one_s_plans():
    """Whole hands take too long to compile here: `benchmarks.bots_training` compares those."""
    # In a process of its own, to switch off the optimiser, which takes most of the time.
    code = "from tests.bots.test_training import compare_compiled_plans as check; check()"
    subprocess.run([sys.executable, "-c", code], env=os.environ | {"NUMBA_OPT": "0"}, check=True)


@pytest.mark.parametrize("game", network.NETWORKS)
def test_the_learner_sees_the_values_that_the_player_sees(game):
    diary, weights = record_hand(*hand_of(game, 2, 0)), shipped_weights(game)
    parts = diary.banked + learner.predict(weights, diary.rows)
    points = POINTS_PER_UNIT * parts[:, :TURNS].sum(axis=1)
    steps = steps_of(game, 2)[:-1]
    turns = TURNS_PER_UNIT * np.maximum(0, parts[:, TURNS])
    charge = turns * [charge_of(scene) for _, scene, _ in steps]
    choices = [weigh_one(weights, scene, ending) for _, scene, ending in steps]
    assert charge.any()
    assert len(choices) > 20
    assert [choice.value for choice in choices] == pytest.approx(points, abs=0.1)
    assert [choice.worth for choice in choices] == pytest.approx(points - charge, abs=0.1)


@pytest.mark.parametrize(
    ("decay", "points", "turns"),
    [
        (0.0, [3, 3, -10, 4, 10], [1, 1, 1, 0, 1]),
        (0.5, [5, 5, -10, 7, 10], [1.25, 1.25, 1, 0.5, 1]),
        (1.0, [10, 10, -10, 10, 10], [2, 2, 1, 1, 1]),
    ],
)
def test_a_lesson_is_the_return_along_the_seat_s_own_afterstates(decay, points, turns):
    """Seat 0 draws and discards. Later it lays all it has, then discards from the morto."""
    banked, predicted, outcomes = (np.zeros((lines, PARTS), np.float32) for lines in (5, 5, 2))
    banked[:, 0], predicted[:, 0], outcomes[:, 0] = 1, [99, 0, 50, 2, 3], [10, -10]
    seats, discards = np.array([0, 0, 1, 0, 0]), np.array([WILL_DRAW, 7, 8, NO_CARD, 9])
    lessons = lessons_of(Diary(seats, discards, None, banked, outcomes), predicted, decay)
    assert (lessons + banked)[:, 0].tolist() == points
    assert (TURNS_PER_UNIT * lessons[:, TURNS]).tolist() == turns


def test_each_array_s_gradient_is_the_slope_of_the_loss():
    rows = record_hand(*hand_of("closed", 4, 0)).rows[:8]
    lessons = np.random.default_rng(0).normal(size=(8, PARTS)).astype(np.float32)
    arrays = list(run.copy_of(shipped_weights("closed")))
    _, slopes = learner.value_and_grad(learner.loss)(arrays, rows, lessons)
    for array, slope in zip(arrays, slopes, strict=True):
        nudge = 1e-3 * slope / np.linalg.norm(slope)
        array += nudge
        higher = learner.loss(arrays, rows, lessons)
        array -= 2 * nudge
        lower = learner.loss(arrays, rows, lessons)
        array += nudge
        assert (higher - lower) / 2e-3 == pytest.approx(np.linalg.norm(slope), rel=0.05)


def test_steps_bring_the_network_to_its_lessons():
    rows = record_hand(*hand_of("closed", 4, 0)).rows[:8]
    lessons = np.random.default_rng(0).normal(size=(8, PARTS)).astype(np.float32)
    student = learner.Learner(run.copy_of(shipped_weights("closed")))
    losses = [student.step(rows, lessons, 1e-3) for _ in range(30)]
    assert losses[-1] < 0.7 * losses[0]


@pytest.fixture
def short_rounds(monkeypatch):
    for name, value in {"HANDS_PER_ROUND": 1, "REPLAY": 1000, "BATCH": 16}.items():
        monkeypatch.setattr(run, name, value)
    monkeypatch.setattr(hands, "_record_hand", record_hand)
    monkeypatch.setattr(hands, "_lessons_of", lessons_of)
    monkeypatch.setattr("bots.management.commands.train.CHECKPOINT_EVERY", 2)
    monkeypatch.setattr("bots.management.commands.train.CURVE_DEALS", 1)
    monkeypatch.setattr("bots.management.commands.train.CURVE_POINTS", 0)


def train(folder, rounds, pile="closed"):
    output = StringIO()
    call_command("train", str(folder), "--rounds", str(rounds), "--pile", pile, stdout=output)
    return output.getvalue()


@pytest.mark.slow
def test_a_run_goes_on_from_the_shipped_weights_and_from_its_checkpoint(short_rounds, tmp_path):
    train(tmp_path / "whole", 3)
    train(tmp_path / "broken", 2)
    early = load_weights(tmp_path / "broken" / "weights.npz")
    assert "from round 2 to 3" in train(tmp_path / "broken", 3)
    whole, broken = (load_weights(tmp_path / name / "weights.npz") for name in ("whole", "broken"))
    assert all(map(np.array_equal, whole, broken))
    assert not np.array_equal(early.group_rows, whole.group_rows)
    shipped = load_weights(network.shipped_path("closed"))
    assert 0 < np.abs(whole.group_rows - shipped.group_rows).max() < 0.01
    assert curve.MODES[4][0] in (tmp_path / "whole" / "learning-curve.svg").read_text()
    with pytest.raises(CommandError, match="not a checkpoint of this network"):
        train(tmp_path / "whole", 4, pile="open")


def test_a_damaged_checkpoint_is_named_and_left_alone(tmp_path):
    (tmp_path / "checkpoint.npz").write_text("notes")
    with pytest.raises(CommandError, match="not a checkpoint"):
        train(tmp_path, 1)
    assert (tmp_path / "checkpoint.npz").read_text() == "notes"
