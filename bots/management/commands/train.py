from argparse import ArgumentParser
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

from django.core.management.base import BaseCommand, CommandError
from tqdm import tqdm

from bots.management.arguments import positive
from bots.mind.engine.network import NETWORKS, load_weights, shipped_path

ROUNDS = 1700
CHECKPOINT_EVERY = 25
CURVE_POINTS, CURVE_DEALS = 4, 1000


class Command(BaseCommand):
    help = (
        "Train one of Hard's networks further in its league, from the shipped weights. "
        "Run it again to resume from its checkpoint."
    )
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "folder", type=Path, help="for the checkpoint, weights.npz and learning-curve.svg"
        )
        parser.add_argument(
            "--rounds",
            type=positive,
            default=ROUNDS,
            metavar="N",
            help="of play and learning (%(default)s)",
        )
        parser.add_argument(
            "--network",
            "--pile",
            choices=NETWORKS,
            default=NETWORKS[0],
            help="which one (%(default)s)",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        if not (find_spec("numba") and find_spec("autograd")):
            raise CommandError("Training needs numba and autograd: pip install 'buracowise[train]'")
        folder = options["folder"]
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._train(folder, options["network"], options["rounds"])
            self._draw_curve(folder, options["network"], options["rounds"])
        except OSError as error:
            raise CommandError(f"{folder} cannot be used: {error.strerror}.") from None
        except KeyboardInterrupt:
            raise CommandError("Interrupted. Run it again to resume.", returncode=130) from None

    def _train(self, folder: Path, network: str, rounds: int) -> None:
        from bots.training.run import Run, save_weights

        run, checkpoint = (
            Run(load_weights(shipped_path(network)), network),
            folder / "checkpoint.npz",
        )
        if checkpoint.exists():
            try:
                run.restore(checkpoint)
            except (ValueError, BadZipFile, EOFError):
                raise CommandError(f"{checkpoint} is not a checkpoint of this network.") from None
        if run.rounds_done > rounds:
            raise CommandError(f"{checkpoint} is already past round {rounds}.")
        self.stdout.write(f"Compiling, then training from round {run.rounds_done} to {rounds}.")
        losses = run.train(rounds)
        for loss in tqdm(losses, total=rounds, initial=run.rounds_done, unit="round", disable=None):
            if run.rounds_done % CHECKPOINT_EVERY == 0 or run.rounds_done == rounds:
                save_weights(run.average, folder / f"round-{run.rounds_done}.npz")
                run.save(checkpoint)
                with tqdm.external_write_mode():
                    self.stdout.write(f"Round {run.rounds_done}: loss {loss:.3f}.")
                    self.stdout.flush()
        save_weights(run.average, folder / "weights.npz")
        self.stdout.write(f"Wrote {folder / 'weights.npz'}.")

    def _draw_curve(self, folder: Path, network: str, rounds: int) -> None:
        from bots.training import curve

        # Closer together early on, where the curve is steep.
        saved = range(CHECKPOINT_EVERY, rounds, CHECKPOINT_EVERY)
        shown = (
            [saved[len(saved) * n**2 // CURVE_POINTS**2] for n in range(CURVE_POINTS)]
            if saved
            else []
        )
        snapshots = {number: load_weights(folder / f"round-{number}.npz") for number in shown}
        snapshots = {0: load_weights(shipped_path(network)), **snapshots}
        snapshots[rounds], points = load_weights(folder / "weights.npz"), []
        for point in curve.measure(snapshots, network, CURVE_DEALS):
            points.append(point)
            self.stdout.write(
                f"After {point.hands} hands, with {point.seats} seats: "
                f"{point.margin:+.0f} ± {point.ci95:.0f} against careful players."
            )
        (folder / "learning-curve.svg").write_text(curve.as_svg(points), encoding="utf-8")
        self.stdout.write(f"Wrote {folder / 'learning-curve.svg'}.")
