"""Making a file outlast a power cut."""

import os
import sys
from pathlib import Path


def flush_to_disk(*paths: Path) -> None:
    """Files and folders. A new or renamed file is safe only once its folder is flushed too."""
    for path in paths:
        if sys.platform == "win32" and path.is_dir():
            continue  # Windows cannot open a folder
        descriptor = os.open(path, os.O_RDONLY if path.is_dir() else os.O_RDWR)
        try:
            _flush(descriptor)
        finally:
            os.close(descriptor)


def _flush(descriptor: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)  # its fsync stops at the drive's cache
    else:
        os.fsync(descriptor)
