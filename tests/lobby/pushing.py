"""A browser's side of Web Push, and a push service on loopback that opens what it is sent."""

import json
import secrets
import ssl
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.utils.http import urlsafe_base64_encode


class Browser:
    def __init__(self, service="https://fcm.googleapis.com"):
        self.key, self.auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        self.path = f"/send/{secrets.token_hex(8)}"
        point = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.fields = {
            "endpoint": service + self.path,
            "p256dh": urlsafe_base64_encode(point),
            "auth": urlsafe_base64_encode(self.auth),
        }
        self.calls, self.headers, self.status, self.delay = [], [], 201, None

    def open(self, body):
        return json.loads(http_ece.decrypt(body, private_key=self.key, auth_secret=self.auth))


class PushService(ThreadingHTTPServer):
    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.certificate, key = folder / "push.pem", folder / "push.key"
        command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1"
        command += " -subj /CN=push -addext subjectAltName=IP:127.0.0.1"
        files = ["-keyout", key, "-out", self.certificate]
        subprocess.run([*command.split(), *files], check=True, capture_output=True)
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(self.certificate, key)
        self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.host, self.browsers, self.paths = f"127.0.0.1:{self.server_port}", {}, []
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def browser(self):
        browser = Browser(f"https://{self.host}")
        self.browsers[browser.path] = browser
        return browser

    def handle_error(self, request, client_address):
        """The site hangs up on a slow answer."""


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.paths.append(self.path)
        browser = self.server.browsers[self.path]
        browser.headers.append(self.headers)
        browser.calls.append(browser.open(self.rfile.read(int(self.headers["Content-Length"]))))
        if browser.delay:
            browser.delay.wait(30)
        self.send_response(browser.status)
        self.send_header("Location", "/elsewhere")
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *words):
        pass
