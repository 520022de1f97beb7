"""The environment, read as an operator means it."""

import ssl
import subprocess

import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from django.core import mail
from django.core.exceptions import ImproperlyConfigured

from buracowise.operations import services
from tests.conftest import unavailable
from tests.deployment.services import find_program
from tests.site import unused_port


@pytest.mark.parametrize("password", ["se/gredo", "12/gredo", "se#gredo", "se?gredo", "se[gredo"])
def test_a_password_that_breaks_its_address_is_not_quoted(monkeypatch, tmp_path, password):
    monkeypatch.setenv("DATABASE_URL", f"postgres://site:{password}@db.example.org/buraco")
    with pytest.raises(ImproperlyConfigured, match="write / as %2F") as refusal:
        services.database(tmp_path)
    assert "gredo" not in str(refusal.value) and refusal.value.__context__ is None


@pytest.mark.parametrize(
    ("url", "key", "value"),
    [
        ("postgres://site:se%2Fgredo@db.example.org/b", "PASSWORD", "se/gredo"),
        ("postgres://site@one:5432,two:5433/b", "HOST", "one,two"),
        ("postgres:///b", "NAME", "b"),
        ("sqlite:////srv/x.db", "NAME", "/srv/x.db"),
    ],
)
def test_a_database_address(monkeypatch, tmp_path, url, key, value):
    monkeypatch.setenv("DATABASE_URL", url)
    assert services.database(tmp_path)[key] == value


@pytest.mark.parametrize("url", ["sqlite://x.db", "sqlite://", "sqlite:///", "sqlite:///:memory:"])
def test_a_database_in_memory_is_refused(monkeypatch, tmp_path, url):
    monkeypatch.setenv("DATABASE_URL", url)
    with pytest.raises(ImproperlyConfigured, match="DATABASE_URL"):
        services.database(tmp_path)


def test_cookies_signed_while_a_key_with_a_dollar_was_misread_still_work(monkeypatch, tmp_path):
    (tmp_path / "secret_key").write_text("kept")
    for key, earlier in (("$abc", ["kept"]), ("abc", [])):
        monkeypatch.setenv("BURACOWISE_SECRET_KEY", key)
        assert services.misread_secret_keys(tmp_path) == earlier


@pytest.mark.parametrize("scheme", ["smtps", "smtp+ssl", "smtp+tls"])
def test_mail_to_a_server_that_demands_tls_and_a_login(scheme, tmp_path, settings, monkeypatch):
    if not find_program("openssl"):
        unavailable("openssl is not installed")
    request = "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1"
    request += " -subj /CN=test -addext subjectAltName=IP:127.0.0.1 -out cert -keyout key"
    subprocess.run(request.split(), cwd=tmp_path, check=True, capture_output=True)
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "cert"))
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(tmp_path / "cert", tmp_path / "key")
    received = []

    class Inbox:
        async def handle_DATA(self, server, session, envelope):  # noqa: N802
            received.append((session.authenticated, envelope.rcpt_tos))
            return "250 OK"

    def check_login(server, session, envelope, mechanism, given):
        return AuthResult(success=(given.login, given.password) == (b"vo@casa", b"$en/ha"))

    at_once = {"ssl_context": tls, "auth_require_tls": False}
    on_request = {"tls_context": tls, "require_starttls": True}
    port, options = unused_port(), on_request if scheme == "smtp+tls" else at_once
    server = Controller(Inbox(), "127.0.0.1", port, authenticator=check_login, **options)
    monkeypatch.setenv("EMAIL_URL", f"{scheme}://vo%40casa:$en%2Fha@127.0.0.1:{port}")
    for name, value in services.mail_settings(services.mail_url()).items():
        setattr(settings, name, value)
    server.start()
    try:
        mail.send_mail("Oi", "Oi", "site@example.org", ["ana@example.org"])
    finally:
        server.stop()
    assert received == [(True, ["ana@example.org"])]
