"""nginx, running the configuration in docs/deploy.md on loopback."""

import re
import ssl
import subprocess

from tests.deployment.services import Service, find_program
from tests.site import ROOT, unused_port
from tests.wire import Guest


class Nginx(Service):
    def __init__(self):
        super().__init__()
        self.url = f"https://127.0.0.1:{self.port}"
        self.certificate, key = self.folder / "fullchain.pem", self.folder / "privkey.pem"
        request = "openssl req -x509 -nodes -newkey rsa:2048 -subj /CN=test"
        names = ["-addext", "subjectAltName=IP:127.0.0.1"]
        files = ["-out", self.certificate, "-keyout", key]
        subprocess.run([*request.split(), *names, *files], check=True, **self.options)

    def serve(self, sites):
        config = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/deploy.md").read_text(), re.S)[1]
        for documented, here in {
            "127.0.0.1:8001": f"127.0.0.1:{sites[0].port}",
            "127.0.0.1:8002": f"127.0.0.1:{sites[1].port}",
            # The machine may have no IPv6.
            "listen [::]:443": f"listen 127.0.0.1:{unused_port()}",
            "listen [::]:80": f"listen 127.0.0.1:{unused_port()}",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "listen 80": f"listen 127.0.0.1:{unused_port()}",
            "/etc/letsencrypt/live/buraco.example.org": str(self.folder),
        }.items():
            assert documented in config
            config = config.replace(documented, here)
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        scratch = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
        (self.folder / "nginx.conf").write_text(
            "daemon off; pid pid; error_log errors; events {}"
            f"http {{ access_log off; {scratch} {config} }}"
        )
        self.command = [find_program("nginx"), "-p", self.folder, "-c", "nginx.conf"]
        self.start()

    def guest(self):
        return Guest(self.url, tls=ssl.create_default_context(cafile=self.certificate))
