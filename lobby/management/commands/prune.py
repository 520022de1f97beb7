from typing import Any

from django.core.management.base import BaseCommand

from lobby.people.records import prune


class Command(BaseCommand):
    help = "Delete expired rooms, abandoned guests and their matches. The site does this daily."

    def handle(self, *args: Any, **options: Any) -> None:
        deleted = ", ".join(f"{kind}: {count}" for kind, count in prune().items())
        self.stdout.write(f"Deleted {deleted}")
