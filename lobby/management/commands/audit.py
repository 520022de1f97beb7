from typing import Any

from django.core.management.base import CommandError

from games.management.commands import audit
from lobby.ratings.audit import rated_games, rating_fault, result_faults


class Command(audit.Command):
    help = f"{audit.Command.help} Then work every rating out again."

    def handle(self, *args: Any, **options: Any) -> None:
        super().handle(*args, **options)
        games, faults = rated_games(), list(result_faults())
        for person_id, game in games:
            if fault := rating_fault(person_id, game):
                faults.append(f"player {person_id}, {game}: {fault}")
        if faults:
            raise CommandError("\n".join(["The ratings do not add up:", *faults]))
        self.stdout.write(f"All {len(games)} ratings follow from their results.")
