"""Each socket is an open file, and a process usually starts with leave for only 1,024."""

import sys

# macOS may call its hard limit infinite, and yet refuse more than its OPEN_MAX.
MOST_FILES = 10_240 if sys.platform == "darwin" else 2**20


def raise_open_file_limit() -> None:
    if sys.platform == "win32":
        return  # it has no such limit
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, MOST_FILES)), hard))
