import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from tqdm import tqdm

from bots.arena import ArenaError, Contest, run_contest
from bots.arena.players import BOTS
from bots.management.arguments import house_rule, positive
from games.rules import GAMES, OPEN, SWITCHES, Rules, UnknownRulesError, read_rules, write_record

SEATS = {"1v1": 2, "2v2": 4}

LONGEST_TIMEOUT = 86_400
"""The system cannot wait for just any number of seconds."""


class Command(BaseCommand):
    help = "Play bot A against bot B on duplicate deals, and report strength and conduct."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        bots = f"{', '.join(BOTS)}, a team such as hard+medium, or cmd:COMMAND"
        parser.add_argument("a", metavar="A", help=bots)
        parser.add_argument("b", metavar="B", help="likewise")
        parser.add_argument("--mode", choices=SEATS, default="1v1")
        parser.add_argument("--rules", default=OPEN.name, metavar="NAME", help=", ".join(GAMES))
        parser.add_argument(
            "--house",
            type=house_rule,
            action="append",
            default=[],
            metavar="KEY=VALUE",
            help=f"repeatable; the keys are {', '.join(SWITCHES)}",
        )
        length = parser.add_mutually_exclusive_group()
        length.add_argument("--deals", type=positive, metavar="N", help="each played twice (100)")
        length.add_argument("--matches", type=positive, metavar="N", help="whole matches")
        end = parser.add_mutually_exclusive_group()
        end.add_argument(
            "--target", type=positive, metavar="POINTS", help="of a match (3000, or the game's own)"
        )
        end.add_argument("--hands", type=positive, metavar="N", help="a match lasts 1 to 4 hands")
        parser.add_argument("--seed", type=int, default=0, metavar="S", help="picks the deals")
        parser.add_argument("--records", type=Path, metavar="FILE", help="write every hand here")
        parser.add_argument("--json", action="store_true", help="end with the figures as JSON")
        parser.add_argument("--jobs", type=positive, metavar="N", help="processes (one a core)")
        parser.add_argument(
            "--timeout", type=positive, default=10, metavar="SECONDS", help="for a move (10)"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        records, matches = options["records"], options["matches"]
        contest = Contest(
            sides=(options["a"], options["b"]),
            seats=SEATS[options["mode"]],
            games=matches or 2 * (options["deals"] or 100),
            matches=bool(matches),
            seed=options["seed"],
            keep_records=bool(records),
            timeout=min(options["timeout"], LONGEST_TIMEOUT),
            rules=_rules(options["rules"], options["house"]),
            target=options["target"],
            hands=options["hands"],
        )
        if (contest.target or contest.hands) and not matches:
            raise CommandError("--target and --hands say how a match ends, so they need --matches.")
        if records and (records.is_dir() or not records.parent.is_dir()):
            raise CommandError(f"{records} is not a file in a folder that exists.")
        unit = "match" if matches else "hand"
        try:
            with tqdm(total=contest.games, unit=unit, disable=None, leave=False) as progress:
                report = run_contest(contest, options["jobs"], progress.update)
        except ArenaError as error:
            raise CommandError(str(error)) from None
        except KeyboardInterrupt:
            raise CommandError("Interrupted.", returncode=130) from None
        self.stdout.write(report.as_text(contest.sides, "matches" if matches else "hands"))
        if options["json"]:
            self.stdout.write(json.dumps(report.as_json()))
        if records:
            record = write_record(report.records, contest.rules)
            try:
                records.write_text(json.dumps(record), encoding="utf-8")
            except OSError as error:
                raise CommandError(f"{records} could not be written: {error.strerror}.") from None


def _rules(name: str, house: list[tuple[str, str]]) -> Rules:
    settings = dict(house)
    if clash := next((key for key, value in house if value != settings[key]), None):
        raise CommandError(f"--house gives {clash} two different values.")
    try:
        return read_rules(name, settings)
    except UnknownRulesError as error:
        raise CommandError(str(error)) from None
