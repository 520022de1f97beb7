from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games import rules
from games.matches.records import hand_record
from games.matches.table import load_table
from games.models import Match


class Command(BaseCommand):
    help = "Replay every stored match through the rules, and compare it with its stored score."

    def handle(self, *args: Any, **options: Any) -> None:
        ids = list(Match.objects.values_list("pk", flat=True))
        faults = [f"match {each}: {fault}" for each in ids if (fault := _fault(each))]
        if faults:
            raise CommandError("\n".join([f"{len(faults)} of {len(ids)} matches fail:", *faults]))
        self.stdout.write(f"All {len(ids)} matches replay to their stored scores.")


def _fault(match_id: str) -> str | None:
    try:
        match = load_table(match_id).match
        rules.read_rules(match.rules, match.house)  # even if no hand has ended
        finished = match.hands.finished()
        hands = map(hand_record, finished[: len(match.scores)])
        scores = [rules.score(rules.final_position(hand)) for hand in hands]
    except (rules.MoveError, rules.RecordError, rules.UnknownRulesError) as error:
        return str(error)
    return None if scores == match.scores else f"it replays to {scores}, not {match.scores}"
