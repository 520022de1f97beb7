"""Django's sessions, which outlast a new secret key, and whose own new key a socket can follow."""

from datetime import timedelta
from typing import Any

from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.backends import db
from django.contrib.sessions.backends.base import UpdateError
from django.contrib.sessions.models import Session
from django.core import signing
from django.db import OperationalError, transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac

_NOTE_LIFETIME = timedelta(days=1)


class SessionStore(db.SessionStore):
    unknown_key: str | None = None
    """The browser's key, once it is found to name no session that can be read."""
    ended = False
    _outdated: str | None = None
    """The stored text, if the current secret key did not sign it."""

    def load(self) -> dict[str, Any]:
        key = self.session_key
        data = super().load()
        if not data:
            # A session signed with another secret key must not be written over either.
            self.unknown_key, self._session_key = key, None
        elif self._outdated:
            _renew_login(data)
            # Written at once, since a socket never saves its session, and never over newer data.
            unchanged = Session.objects.filter(pk=key, session_data=self._outdated)
            unchanged.update(session_data=self.encode(data))
        return data

    def decode(self, session_data: Any) -> dict[str, Any]:
        self._outdated = None
        if settings.SECRET_KEY_FALLBACKS:
            try:
                signing.Signer(salt=self.key_salt, fallback_keys=[]).unsign(session_data)
            except signing.BadSignature:
                self._outdated = session_data
        return super().decode(session_data)

    def save(self, must_create: bool = False) -> None:
        try:
            super().save(must_create)
        except UpdateError as error:
            # Django takes an outage for a logout, and would refuse a post that has done its work.
            if isinstance(error.__context__, OperationalError):
                raise error.__context__ from error.__context__.__cause__
            raise

    def flush(self) -> None:
        super().flush()
        self.ended = True

    def cycle_key(self) -> None:
        """Logging in and changing the password do this. Logging out leaves no such note."""
        old_key = self.session_key
        # Written whole or not at all, so that a socket never finds neither session nor note.
        with transaction.atomic():
            super().cycle_key()
            if old_key:
                note = {
                    "session_data": self.encode({"next_key": self.session_key}),
                    "expire_date": timezone.now() + _NOTE_LIFETIME,
                }
                Session.objects.update_or_create(pk=alias_of(old_key), defaults=note)


def _renew_login(session: dict[str, Any]) -> None:
    """Django would also change the session's key, which a socket cannot tell its browser."""
    if auth.SESSION_KEY in session:
        user = auth.get_user_model().objects.filter(pk=session[auth.SESSION_KEY]).first()
        if user and session.get(auth.HASH_SESSION_KEY, "") in user.get_session_auth_fallback_hash():
            session[auth.HASH_SESSION_KEY] = user.get_session_auth_hash()


def alias_of(key: str) -> str:
    """A name for a session that gives no way into it."""
    return salted_hmac("session alias", key, algorithm="sha256").hexdigest()[:40]


def continuation_of(key: str) -> SessionStore | None:
    """The session that had this key, unless it has ended."""
    while not SessionStore().exists(key):
        key = SessionStore(alias_of(key)).get("next_key", "")
        if not key:
            return None
    return SessionStore(key)
