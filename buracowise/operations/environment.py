"""Settings read strictly: a slip stops the start, with a message that names the variable."""

import math
import os
from collections.abc import Sequence
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

_YES, _NO = ("1", "true", "yes", "on"), ("", "0", "false", "no", "off")


def switch(name: str) -> bool:
    word = _read(name).lower()
    if word not in _YES + _NO:
        raise ImproperlyConfigured(f"{name} must be 1 or 0")
    return word in _YES


def positive_number(name: str, default: float) -> float:
    try:
        number = float(_read(name) or default)
    except ValueError:
        number = math.nan
    if not 0 < number < 1e9:
        raise ImproperlyConfigured(f"{name} must be a number above zero, such as {default}")
    return number


def service_url(name: str, schemes: Sequence[str]) -> str:
    """Empty if it is not set. The message never quotes it, since it may hold a password."""
    url, starts = _read(name), tuple(f"{scheme}://" for scheme in schemes)
    if url and not url.startswith(starts):
        raise ImproperlyConfigured(f"{name} must start with {' or '.join(starts)}")
    if url and not _is_sound(url):
        raise ImproperlyConfigured(
            f"{name} cannot be read. In a password, write / as %2F, ? as %3F, # as %23, [ as %5B"
            " and ] as %5D. A port is a number."
        )
    return url


def _is_sound(url: str) -> bool:
    """A password's / ? or # would end the host early, and the parsers' errors would quote it."""
    try:
        parts = urlsplit(url)
        for host in parts.netloc.rpartition("@")[2].split(","):
            _ = urlsplit(f"//{host}").port
    except ValueError:
        return False
    # A password that begins with digits looks like a port, and its @ comes too late.
    return "@" in parts.netloc or ":" not in parts.netloc or "@" not in parts.path + parts.fragment


def _read(name: str) -> str:
    return os.environ.get(name, "").strip()
