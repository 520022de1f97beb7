import shutil
import sqlite3
from argparse import ArgumentParser
from contextlib import closing
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.db import connection


class Command(BaseCommand):
    help = "Copy the SQLite database and the secret key into a new data folder, even during play."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", type=Path, help="a folder that does not exist yet")

    def handle(self, *args: Any, **options: Any) -> None:
        if connection.vendor != "sqlite":
            raise CommandError("This site uses PostgreSQL: back it up with pg_dump.")
        folder: Path = options["folder"]
        source = Path(connection.settings_dict["NAME"])
        if not source.exists():
            raise CommandError(f"There is no database at {source}.")
        try:
            folder.mkdir(mode=0o700, parents=True)
            with closing(sqlite3.connect(source)) as database:
                database.execute("VACUUM INTO ?", [str(folder / "db.sqlite3")])
            if (key := settings.DATA / "secret_key").exists():
                shutil.copy(key, folder)
        except (OSError, sqlite3.Error) as error:
            raise CommandError(f"The backup failed: {error}") from None
        self.stdout.write(f"Backed up to {folder}")
