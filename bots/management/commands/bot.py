import sys
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from bots.arena.players import BOTS
from bots.arena.protocol import UnreadableViewError, read_view


class Command(BaseCommand):
    help = "Play as an outside bot: read one view per line, and answer each with a move."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "level", type=str.lower, choices=BOTS, metavar="LEVEL", help=", ".join(BOTS)
        )

    def handle(self, *args: Any, **options: Any) -> None:
        strategy = BOTS[options["level"]]
        for number, line in enumerate(sys.stdin.buffer, 1):
            if not line.strip():
                continue
            try:
                view = read_view(line)
            except UnreadableViewError as error:
                raise CommandError(f"Line {number} cannot be read. {error}") from None
            self.stdout.write(strategy.choose(view))
            self.stdout.flush()
