"""The folder that holds the database, the keys and the collected static files."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs
from django.core.files import locks

from .disk import flush_to_disk


def data_folder() -> Path:
    chosen = os.environ.get("BURACOWISE_DATA") or platformdirs.user_data_dir("buracowise")
    return Path(chosen).expanduser().absolute()


def make_data_folder(folder: Path) -> None:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Let one process at a time set the folder up."""
    with (folder / "setup.lock").open("a") as file:
        locks.lock(file, locks.LOCK_EX)
        yield


def kept_secret_key(folder: Path) -> str:
    """Losing it would log every guest out of their matches."""
    return _kept_key(folder / "secret_key", 50)


def kept_push_key(folder: Path) -> str:
    """A private key of P-256 is a random number of this size."""
    return _kept_key(folder / "push_key", 32)


def _kept_key(path: Path, size: int) -> str:
    """Made on first use."""
    folder = path.parent
    if not path.exists():
        make_data_folder(folder)
        with locked(folder):
            if not path.exists():
                draft = path.with_suffix(".new")
                draft.touch(mode=0o600)
                draft.write_text(secrets.token_urlsafe(size))
                flush_to_disk(draft)
                draft.replace(path)
                flush_to_disk(folder)
    return path.read_text().strip()
