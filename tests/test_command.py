"""The start command."""

import re
import socket
import subprocess
import sys

import pytest

from buracowise.operations import addresses


def failure(site, *arguments, **env):
    run = subprocess.run(
        [*site.command, *arguments], env=site.env | env, capture_output=True, text=True, timeout=60
    )
    assert run.returncode == 1
    assert "Traceback" not in run.stderr
    return run.stderr


def test_it_serves_hashed_compressed_static_files_with_debug_off(site):
    guest = site.guest()
    stylesheet = re.search(r"/static/site/site\.\w{12}\.css", guest.get("/").text)[0]
    headers = guest.get(stylesheet, **{"Accept-Encoding": "br"}).headers
    assert (headers["Content-Encoding"], "immutable" in headers["Cache-Control"]) == ("br", True)
    assert "URLconf" not in guest.get("/nowhere/").text


def test_the_secret_key_is_private(site):
    assert (site.data / "secret_key").stat().st_mode & 0o077 == 0


def test_importing_the_settings_makes_no_folder_and_no_secret(site, tmp_path):
    env = site.env | {"BURACOWISE_DATA": str(tmp_path / "data")}
    subprocess.run([sys.executable, "-c", "import django; django.setup()"], env=env, check=True)
    assert list(tmp_path.iterdir()) == []


def test_a_port_in_use_gets_a_plain_message(site):
    assert f"Port {site.port} is already in use" in failure(site, "--port", str(site.port))


@pytest.mark.parametrize(
    ("env", "message"),
    [
        ({"BURACOWISE_DATA": "/dev/null/data"}, "Cannot use the data folder"),
        ({"BURACOWISE_URL": "example.org"}, "BURACOWISE_URL must look like"),
        ({"BURACOWISE_AWAY_GRACE": "2m"}, "BURACOWISE_AWAY_GRACE must be a number"),
        ({"BURACOWISE_LIMIT_FACTOR": "0"}, "BURACOWISE_LIMIT_FACTOR must be a number above zero"),
        ({"BURACOWISE_PROXY": "enabled"}, "BURACOWISE_PROXY must be 1 or 0"),
        ({"REDIS_URL": "127.0.0.1:6379"}, "REDIS_URL must start with redis://"),
        ({"DATABASE_URL": "mysql:///buraco"}, "DATABASE_URL must start with postgres://"),
        ({"DATABASE_URL": "sqlite:////dev/null/db"}, "Cannot open the database"),
    ],
)
def test_a_bad_setting_gets_a_plain_message(site, env, message):
    assert message in failure(site, "--port", "0", **env)


def test_a_data_folder_that_cannot_be_written_gets_a_plain_message(site, tmp_path):
    (tmp_path / "secret_key").write_text("from an earlier start")
    (tmp_path / "setup.lock").mkdir()  # permissions would not stop root
    message = failure(site, "--port", "0", BURACOWISE_DATA=str(tmp_path))
    assert "Cannot use the data folder" in message


def test_a_command_in_the_wrong_data_folder_names_it(site, tmp_path):
    assert str(tmp_path) in failure(site, "manage", "audit", BURACOWISE_DATA=str(tmp_path))


def test_opened_to_the_network_it_prints_the_home_address_and_a_qr_code(monkeypatch):
    class Interface:
        isup, family = True, socket.AF_INET

        def __init__(self, address):
            self.address = address

    known = {"lo": "127.0.0.1", "docker": "172.17.0.1", "wifi": "192.168.0.12"}
    interfaces = {name: Interface(address) for name, address in known.items()}
    monkeypatch.setattr(addresses.psutil, "net_if_stats", lambda: interfaces)
    monkeypatch.setattr(
        addresses.psutil, "net_if_addrs", lambda: {name: [i] for name, i in interfaces.items()}
    )
    assert addresses.network_url("127.0.0.1", 8000) == ""
    text = addresses.welcome("0.0.0.0", 8000, addresses.network_url("0.0.0.0", 8000))
    assert "http://192.168.0.12:8000/" in text
    assert "█" in text
