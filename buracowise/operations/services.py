"""The database and the mail server, from their addresses in the environment."""

from pathlib import Path
from typing import Any
from urllib.parse import urlparse, urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

from .environment import service_url
from .postgresql import ImpatientConnection

MAIL_SCHEMES = "smtp+tls", "smtp+ssl", "smtps", "smtp", *environ.Env.EMAIL_SCHEMES
STARTTLS_PORTS = 25, 587, 2525
SQLITE_PATIENCE_SECONDS = 5
"""For another writer. A browser gives up on a move after 8."""


def database(data: Path) -> dict[str, Any]:
    url = service_url("DATABASE_URL", ("postgres", "postgresql", "sqlite"))
    if not url:
        return _sqlite(data / "db.sqlite3")
    if url.startswith("sqlite"):
        name = environ.Env.db_url_config(url)["NAME"] if url.startswith("sqlite:///") else ""
        if name in ("", ":memory:"):
            raise ImproperlyConfigured(
                "DATABASE_URL must name a file, such as sqlite:////var/lib/buracowise/db.sqlite3"
            )
        return _sqlite(name)
    # Given no path, django-environ would leave the password's escapes as they are.
    parts = urlparse(url)
    found: dict[str, Any] = environ.Env.db_url_config(parts._replace(path=parts.path or "/"))
    pool = {"min_size": 2, "max_size": 10, "timeout": 3, "reconnect_timeout": 5}
    options = {"pool": pool | {"connection_class": ImpatientConnection}, "connect_timeout": 3}
    return found | {"CONN_HEALTH_CHECKS": True, "OPTIONS": options | found.get("OPTIONS", {})}


def _sqlite(name: Path | str) -> dict[str, Any]:
    options = {
        # A transaction that starts as a reader cannot wait for the write lock: it fails.
        "transaction_mode": "IMMEDIATE",
        # Each commit waits for the disk. On macOS that takes fullfsync, which others ignore.
        "init_command": "PRAGMA synchronous=FULL; PRAGMA fullfsync=ON; PRAGMA journal_mode=WAL",
        "timeout": SQLITE_PATIENCE_SECONDS,
    }
    return {"ENGINE": "django.db.backends.sqlite3", "NAME": name, "OPTIONS": options}


def mail_url() -> str:
    return service_url("EMAIL_URL", list(dict.fromkeys(MAIL_SCHEMES)))


def mail_settings(url: str) -> dict[str, Any]:
    parts = urlsplit(url)
    # django-environ takes smtps for STARTTLS, which is right only on the ports that speak it.
    if parts.scheme == "smtps" and parts.port not in STARTTLS_PORTS:
        parts = parts._replace(scheme="smtp+ssl")
        url = parts.geturl()
    found: dict[str, Any] = environ.Env.email_url_config(url)
    if parts.scheme.startswith("smtp"):
        found["EMAIL_BACKEND"] = "buracowise.operations.smtp.EmailBackend"
    usual_port = {"smtp+ssl": 465, "smtp+tls": 587}.get(parts.scheme, 25)
    return found | {"EMAIL_PORT": parts.port or usual_port}
