"""Handing one message to a browser's push service."""

import json
import re
import time
from functools import cache
from urllib.parse import urlsplit

import requests
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.conf import settings
from django.utils.http import urlsafe_base64_encode
from py_vapid import Vapid

from .models import Subscription

TIMEOUT_SECONDS = 10
SIGNATURE_LASTS_SECONDS = 12 * 3600

KNOWN_HOSTS = (
    r"fcm\.googleapis\.com",
    r"jmt17\.google\.com",  # Chromium's builds that are not Google's own
    r"updates\.push\.services\.mozilla\.com",
    r"[a-z0-9-]+\.push\.apple\.com",
    r"[a-z0-9-]+\.notify\.windows\.com",
)


def is_known(endpoint: str) -> bool:
    """The user supplies it. It is matched whole, since parsers disagree about odd addresses."""
    shape = rf"https://(?:{'|'.join(KNOWN_HOSTS)})/[\w/:?=&%+.~-]+"
    return re.fullmatch(shape, endpoint, re.ASCII) is not None


@cache
def public_key() -> str:
    point = _key().public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_base64_encode(point)


def deliver(to: Subscription, message: dict[str, str], lasts_seconds: int) -> int:
    """The service's status. It raises `requests.RequestException` if there is none."""
    from pywebpush import WebPusher  # it loads aiohttp, which would slow every start

    if not is_known(to.endpoint):
        return 410
    site = urlsplit(settings.SITE_URL).hostname or ""
    claims = {
        "aud": f"https://{urlsplit(to.endpoint).netloc}",
        "sub": f"mailto:no-reply@{site if '.' in site else 'localhost'}",
        "exp": int(time.time()) + SIGNATURE_LASTS_SECONDS,
    }
    info = {"endpoint": to.endpoint, "keys": {"p256dh": to.p256dh, "auth": to.auth}}
    with _NoRedirects() as session:
        answer = WebPusher(info, session).send(
            json.dumps(message).encode(),
            headers={**_key().sign(claims), "Urgency": "high"},
            ttl=lasts_seconds,
            timeout=TIMEOUT_SECONDS,
        )
    assert isinstance(answer, requests.Response)
    return answer.status_code


class _NoRedirects(requests.Session):
    def get_redirect_target(self, resp: requests.Response) -> None:
        return None


@cache
def _key() -> Vapid:
    return Vapid.from_raw(str(settings.PUSH_KEY).encode())
