import shutil
import sqlite3
import tempfile
from argparse import ArgumentParser
from contextlib import closing
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.db import connection

from buracowise.operations.disk import flush_to_disk
from games.models import Match


class Command(BaseCommand):
    help = "Copy the SQLite database and the keys into a new data folder, even during play."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", type=Path, help="a folder that does not exist yet")

    def handle(self, *args: Any, **options: Any) -> None:
        if connection.vendor != "sqlite":
            raise CommandError("This site uses PostgreSQL: back it up with pg_dump.")
        folder: Path = options["folder"]
        source = Path(connection.settings_dict["NAME"])
        if not source.exists():
            raise CommandError(f"There is no database at {source}.")
        if folder.exists():
            raise CommandError(f"{folder} exists already. Name a new folder.")
        try:
            folder.parent.mkdir(parents=True, exist_ok=True)
            # It gets its name only once it is whole, so that no failure leaves half a backup.
            with tempfile.TemporaryDirectory(prefix=".unfinished-", dir=folder.parent) as scratch:
                draft = Path(scratch, "backup")
                _copy(source, draft)
                draft.rename(folder)
            flush_to_disk(folder.parent)
        except (OSError, sqlite3.Error) as error:
            raise CommandError(f"The backup failed, and none was made: {error}") from None
        self.stdout.write(f"Backed up to {folder}")


def _copy(source: Path, folder: Path) -> None:
    folder.mkdir(mode=0o700)
    copy = folder / "db.sqlite3"
    with closing(sqlite3.connect(source)) as database:
        database.execute("VACUUM INTO ?", [str(copy)])
    with closing(sqlite3.connect(copy)) as database:
        (verdict,) = database.execute("PRAGMA integrity_check").fetchone()
        if verdict != "ok":
            raise sqlite3.DatabaseError(verdict)
        database.execute(f"SELECT 1 FROM {Match._meta.db_table} LIMIT 1")  # an empty file is "ok"
    for key in settings.DATA.glob("*_key"):
        shutil.copy(key, folder)
    flush_to_disk(*folder.iterdir(), folder)
