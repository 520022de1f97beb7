"""The `buracowise` command: set the data folder up, then serve."""

import argparse
import os
import sys
from urllib.parse import urlsplit

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command, execute_from_command_line
from django.db import Error as DatabaseError
from django.db import OperationalError, connections
from django.db.backends.postgresql.base import DatabaseWrapper as PostgreSQL

from .operations.addresses import free_port, network_url, welcome
from .operations.data_folder import locked, make_data_folder

UNUSABLE_FOLDER = "Cannot use the data folder: {}. Name another with BURACOWISE_DATA."


def main() -> None:
    if sys.argv[1:2] == ["manage"]:
        manage(["buracowise manage", *sys.argv[2:]])
        return
    options = _parser().parse_args()
    port = free_port(options.host, options.port)
    os.environ.setdefault("BURACOWISE_NETWORK_URL", network_url(options.host, port))
    _load_settings()
    # Importing daphne installs its event loop, which must precede anything that wants one.
    from .operations.server import serve

    django.setup()
    try:
        _prepare()
    except OSError as error:
        sys.exit(UNUSABLE_FOLDER.format(error))
    greeting = welcome(options.host, port, settings.NETWORK_URL)
    serve(options.host, port, when_ready=lambda: print(greeting, flush=True))


def manage(argv: list[str]) -> None:
    _load_settings()
    try:
        execute_from_command_line(argv)
    except OperationalError as error:
        hint = _password_hint()
        sys.exit(f"Cannot use the database: {error}{hint}\nThe data folder is {settings.DATA}.")


def _password_hint() -> str:
    """Nothing tells an escape from a password that only looks like one, until it is refused."""
    has_percent = "%" in (urlsplit(os.environ.get("DATABASE_URL", "")).password or "")
    return "\nIf its password has a %, write that as %25 in DATABASE_URL." if has_percent else ""


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="buracowise",
        description="Start Buracowise. `buracowise manage` runs Django's management commands.",
    )
    parser.add_argument(
        "--host",
        default="127.0.0.1",
        help="0.0.0.0 opens it to your network (default: this machine only)",
    )
    parser.add_argument("--port", type=int, default=8000, help="(default: %(default)s)")
    return parser


def _load_settings() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "buracowise.settings")
    try:
        make_data_folder(settings.DATA)
        str(settings.SECRET_KEY)  # made now, while a failure can be told plainly
    except OSError as error:
        sys.exit(UNUSABLE_FOLDER.format(error))
    except (ImproperlyConfigured, ValueError) as error:
        sys.exit(f"A setting is wrong: {error}")


def _prepare() -> None:
    from .operations.static_files import collect_if_changed

    with locked(settings.DATA):
        try:
            call_command("migrate", interactive=False, verbosity=0)
        except DatabaseError as error:
            sys.exit(f"Cannot open the database: {error}{_password_hint()}")
        connections.close_all()
        # Its connections have no time-outs, which suits a migration and not the site.
        if isinstance(database := connections["default"], PostgreSQL):
            database.close_pool()
        if not settings.DEBUG:
            collect_if_changed()
