"""Django's SMTP backend, for a name or password with accents. smtplib logs in only with ASCII."""

import hmac
import smtplib
from base64 import b64decode, b64encode
from typing import Any

from django.core.mail.backends import smtp

CHALLENGE, ACCEPTED = 334, (235, 503)
MOST_CHALLENGES = 5


class _Client(smtplib.SMTP):
    def auth(
        self, mechanism: str, authobject: Any, *, initial_response_ok: bool = True
    ) -> tuple[int, bytes]:
        """smtplib's exchange, in UTF-8 as RFC 4616 has it."""
        first = authobject() if initial_response_ok else None
        self._auth_challenge_count = int(first is not None)  # `auth_login` reads it
        code, reply = self.docmd("AUTH", f"{mechanism} {_encoded(first)}" if first else mechanism)
        while code == CHALLENGE and self._auth_challenge_count < MOST_CHALLENGES:
            self._auth_challenge_count += 1
            code, reply = self.docmd(_encoded(authobject(b64decode(reply))))
        if code not in ACCEPTED:
            raise smtplib.SMTPAuthenticationError(code, reply)
        return code, reply

    def auth_cram_md5(self, challenge: Any = None) -> Any:
        if challenge is None:
            return None
        return f"{self.user} {hmac.new(self.password.encode(), challenge, 'md5').hexdigest()}"


class _TlsClient(_Client, smtplib.SMTP_SSL):
    pass


class EmailBackend(smtp.EmailBackend):
    @property
    def connection_class(self) -> Any:
        return _TlsClient if self.use_ssl else _Client


def _encoded(text: str) -> str:
    return b64encode(text.encode()).decode()
