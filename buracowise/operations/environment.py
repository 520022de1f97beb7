"""Settings read strictly: a slip stops the start, with a message that names the variable."""

import math
import os
import re
from collections.abc import Sequence
from urllib.parse import unquote, urlsplit

import idna
from django.core.exceptions import ImproperlyConfigured

_YES, _NO = ("1", "true", "yes", "on"), ("", "0", "false", "no", "off")
_USUAL_PORTS = {"http": 80, "https": 443}
_HOST = re.compile(r"[a-z0-9._-]+|\[[a-f0-9:.]+\]")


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


def secret_keys(name: str) -> list[str]:
    """From NAME, NAME_2 and so on, as typed: a key may hold any separator that a list could use."""
    found = {each: key for each, key in sorted(os.environ.items()) if each.startswith(name)}
    for each in found:
        if not re.fullmatch(r"(_\d+)?", each.removeprefix(name)):
            raise ImproperlyConfigured(
                f"{each} is not a setting. Give one key each in {name}, {name}_2 and so on"
            )
    return [key for key in found.values() if key.strip()]


def site_url(name: str) -> str:
    """Empty if it is not set. Otherwise as browsers write an origin, so that theirs match it."""
    url = _read(name).rstrip("/")
    try:
        return url and _origin(url)
    except ValueError:
        raise ImproperlyConfigured(f"{name} must look like https://buraco.example.org") from None


def _origin(url: str) -> str:
    parts = urlsplit(url)
    host = unquote(parts.hostname or "")
    if not host.isascii():
        # Python's own codec follows an older standard than browsers do.
        host = idna.encode(host, uts46=True).decode()
    host = f"[{host}]" if ":" in host else host
    has_more = parts.path or parts.query or parts.fragment or "@" in parts.netloc
    if parts.scheme not in _USUAL_PORTS or not _HOST.fullmatch(host) or has_more:
        raise ValueError(url)
    port = "" if parts.port in (None, _USUAL_PORTS[parts.scheme]) else f":{parts.port}"
    return f"{parts.scheme}://{host}{port}"


def service_url(name: str, schemes: Sequence[str]) -> str:
    """Empty if it is not set. The message never quotes it, since it may hold a password."""
    url, starts = _read(name), tuple(f"{scheme}://" for scheme in schemes)
    if url and not url.startswith(starts):
        raise ImproperlyConfigured(f"{name} must start with {' or '.join(starts)}")
    if url and not _is_sound(url):
        raise ImproperlyConfigured(
            f"{name} cannot be read. In a password, write / as %2F, ? as %3F, # as %23, [ as %5B,"
            " ] as %5D and % as %25. A port is a number."
        )
    return url


def _is_sound(url: str) -> bool:
    """A password's / ? or # would end the host early, and the parsers' errors would quote it."""
    try:
        parts = urlsplit(url)
        for host in parts.netloc.rpartition("@")[2].split(","):
            _ = urlsplit(f"//{host}").port
        # A % that was meant as typed mostly reads as no letter at all, or as one that nobody types.
        password = unquote(parts.password or "", errors="strict")
    except ValueError:
        return False
    if re.search(r"[\x00-\x1f\x7f]", password):
        return False
    # A password that begins with digits looks like a port, and its @ comes too late.
    return "@" in parts.netloc or ":" not in parts.netloc or "@" not in parts.path + parts.fragment


def _read(name: str) -> str:
    return os.environ.get(name, "").strip()


def push_key(name: str) -> str:
    key = _read(name)
    if key and not re.fullmatch("[A-Za-z0-9_-]{43}", key):
        raise ImproperlyConfigured(f"{name} must be the 43 characters of a data folder's push_key")
    return key
