"""What a power cut must not take."""

import os
import sqlite3
import sys
from contextlib import closing

import pytest
from django.core.management import call_command
from django.db import connection
from django.db.utils import ConnectionHandler

from buracowise.operations import services
from buracowise.operations.data_folder import kept_secret_key

FULL = 2


@pytest.fixture
def flushed(monkeypatch):
    """The inodes that were sent to the disk, in order."""
    inodes = []
    call = "fcntl.fcntl" if sys.platform == "darwin" else "os.fsync"
    monkeypatch.setattr(call, lambda file, *how: inodes.append(os.fstat(file).st_ino))
    return inodes


def inodes(*paths):
    return [path.stat().st_ino for path in paths]


@pytest.mark.parametrize("url", ["", "sqlite:///{}/other.db"])
def test_sqlite_waits_for_the_disk_at_each_commit(url, monkeypatch, tmp_path, django_db_blocker):
    monkeypatch.setenv("DATABASE_URL", url.format(tmp_path))
    database = ConnectionHandler({"default": services.database(tmp_path)})["default"]
    with django_db_blocker.unblock(), closing(database), database.cursor() as cursor:
        names = "journal_mode", "synchronous", "fullfsync"
        found = [cursor.execute(f"PRAGMA {name}").fetchone()[0] for name in names]
    assert found == ["wal", FULL, 1]


def test_a_new_secret_key_is_on_the_disk_before_it_signs_anything(tmp_path, flushed):
    data = tmp_path / "data"
    kept_secret_key(data)
    assert flushed == inodes(data / "secret_key", data)


def test_a_backup_is_on_the_disk_with_its_name(tmp_path, monkeypatch, settings, flushed):
    with closing(sqlite3.connect(tmp_path / "db")) as database:
        database.execute("CREATE TABLE games_match (id)")
    monkeypatch.setitem(connection.settings_dict, "NAME", tmp_path / "db")
    settings.DATA = tmp_path
    (tmp_path / "secret_key").write_text("kept")
    backup = tmp_path / "backups" / "today"
    call_command("backup", backup)
    assert set(flushed[:2]) == set(inodes(backup / "db.sqlite3", backup / "secret_key"))
    assert flushed[2:] == inodes(backup, backup.parent)
