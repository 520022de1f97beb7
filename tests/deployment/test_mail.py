"""Mail, to a real server on loopback."""

import asyncio
import hmac
import re
import ssl
import subprocess
import threading
from contextlib import contextmanager
from smtplib import SMTPAuthenticationError

import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from django.core import mail

from buracowise.operations import services
from tests.accounts import sign_up
from tests.conftest import unavailable
from tests.deployment.services import find_program
from tests.site import patched, unused_port, wait_until

LOGIN = "vó@casa".encode(), "$en/hç€".encode()
TYPED = "vó%40casa:$en%2Fhç€"
MECHANISMS = {"PLAIN", "LOGIN", "CRAM-MD5"}
QUICK_RETRIES = """import daphne.server, django; django.setup()
import lobby.people.outbox
lobby.people.outbox.RETRY_SECONDS = [0.1] * 5
"""


class Inbox:
    """aiosmtpd finds its methods by their names."""

    def __init__(self):
        self.received, self.refusals, self.open = [], [], threading.Event()
        self.open.set()

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        await asyncio.to_thread(self.open.wait, 60)
        envelope.rcpt_tos.append(address)
        return f"{self.refusals.pop(0)} {address}" if self.refusals else "250 OK"

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        assert session.authenticated
        self.received.append(envelope.content.decode())
        return "250 OK"

    async def auth_CRAM__MD5(self, server, arguments):  # noqa: N802
        digest = hmac.new(LOGIN[1], b"<1@test>", "md5").hexdigest().encode()
        is_right = await server.challenge_auth("<1@test>") == LOGIN[0] + b" " + digest
        return AuthResult(success=is_right, handled=False)


@contextmanager
def mail_server(mechanism="PLAIN", **options):
    def check_login(server, session, envelope, mechanism, given):
        return AuthResult(success=(given.login, given.password) == LOGIN, handled=False)

    options = {
        "auth_require_tls": False,
        "auth_exclude_mechanism": MECHANISMS - {mechanism},
    } | options
    server = Controller(Inbox(), "127.0.0.1", unused_port(), authenticator=check_login, **options)
    server.start()
    try:
        yield server
    finally:
        server.handler.open.set()
        server.stop()


@pytest.fixture
def send(settings, monkeypatch):
    def send_through(url):
        monkeypatch.setenv("EMAIL_URL", url)
        for name, value in services.mail_settings(services.mail_url()).items():
            setattr(settings, name, value)
        mail.send_mail("Oi", "Oi", "site@example.org", ["ana@example.org"])

    return send_through


@pytest.mark.parametrize("scheme", ["smtps", "smtp+ssl", "smtp+tls"])
def test_mail_to_a_server_that_demands_tls_and_a_login(scheme, tmp_path, send, monkeypatch):
    if not find_program("openssl"):
        unavailable("openssl is not installed")
    request = "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1"
    request += " -subj /CN=test -addext subjectAltName=IP:127.0.0.1 -out cert -keyout key"
    subprocess.run(request.split(), cwd=tmp_path, check=True, capture_output=True)
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "cert"))
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(tmp_path / "cert", tmp_path / "key")
    on_request = {"tls_context": tls, "require_starttls": True, "auth_require_tls": True}
    with mail_server(**on_request if scheme == "smtp+tls" else {"ssl_context": tls}) as server:
        send(f"{scheme}://{TYPED}@127.0.0.1:{server.port}")
    assert len(server.handler.received) == 1


@pytest.mark.parametrize("mechanism", sorted(MECHANISMS))
def test_a_login_with_accents(mechanism, send):
    with mail_server(mechanism) as server:
        send(f"smtp://{TYPED}@127.0.0.1:{server.port}")
        with pytest.raises(SMTPAuthenticationError):
            send(f"smtp://{TYPED}ç@127.0.0.1:{server.port}")
    assert len(server.handler.received) == 1


def test_no_page_or_move_waits_for_mail_and_a_refusal_that_may_pass_is_tried_again(own_site):
    with mail_server() as server:
        inbox, url = server.handler, f"smtp://{TYPED}@127.0.0.1:{server.port}"
        site = own_site(command=patched(QUICK_RETRIES), EMAIL_URL=url)
        site.env["BURACOWISE_URL"] = site.url
        ana = site.start().guest()
        inbox.open.clear()
        inbox.refusals = ["451 Later", "451 Later"]
        account = sign_up(ana)
        seat = ana.sit(ana.play())
        seat.ready()
        seat.until(lambda snapshot: snapshot["view"])
        seat.close()
        inbox.open.set()
        (text,) = wait_until(lambda: inbox.received)
        assert ana.post(re.search(r"/account/email/confirm/\S+", text)[0]).status == 302

        inbox.refusals = ["550 Never"]
        ana.post("/account/reset/", email=account["email"])
        assert "we will try to send" in ana.get("/account/login/").text
        wait_until(lambda: "could not be sent: its recipient was refused, with 550" in site.log)
        ana.post("/account/reset/", email=account["email"])
        wait_until(lambda: "/account/reset/" in inbox.received[-1])
    assert len(inbox.received) == 2
    assert account["email"] not in site.log and "Traceback" not in site.log
