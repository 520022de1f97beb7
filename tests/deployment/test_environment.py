"""The environment, read as an operator means it."""

import re
import resource
import subprocess
import tomllib

import pytest
from django.core.exceptions import ImproperlyConfigured
from redis.connection import parse_url

from buracowise.operations import services
from buracowise.operations.environment import secret_keys, service_url, site_url
from tests.site import ROOT, patched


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
        ("postgres://site:se%25gredo@db.example.org?service=b", "PASSWORD", "se%gredo"),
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


def test_earlier_secret_keys_are_taken_as_typed(monkeypatch):
    for name, key in {"OLD_KEY": "$a,b c ", "OLD_KEY_2": "", "OLD_KEY_3": "d'\\"}.items():
        monkeypatch.setenv(name, key)
    assert secret_keys("OLD_KEY") == ["$a,b c ", "d'\\"]


@pytest.mark.parametrize("name", ["OLD_KEYS", "OLD_KEY_FILE", "OLD_KEY2"])
def test_a_misnamed_earlier_secret_key_is_refused_and_not_quoted(monkeypatch, name):
    monkeypatch.setenv(name, "segredo")
    with pytest.raises(ImproperlyConfigured, match=f"{name} is not a setting") as refusal:
        secret_keys("OLD_KEY")
    assert "segredo" not in str(refusal.value)


ADDRESSES = {
    "DATABASE_URL": "postgres://site:{}@db.example.org/b",
    "REDIS_URL": "redis://:{}@redis.example.org",
    "EMAIL_URL": "smtp+tls://site:{}@mail.example.org",
}


def password_read(monkeypatch, name, typed):
    monkeypatch.setenv(name, ADDRESSES[name].format(typed))
    if name == "DATABASE_URL":
        return services.database(ROOT)["PASSWORD"]
    if name == "EMAIL_URL":
        return services.mail_settings(services.mail_url())["EMAIL_HOST_PASSWORD"]
    return parse_url(service_url(name, ["redis"]))["password"]


@pytest.mark.parametrize("name", ADDRESSES)
@pytest.mark.parametrize(
    ("typed", "meant"),
    [("100%25ab", "100%ab"), ("100%", "100%"), ("se%gr%2Fedo", "se%gr/edo"), ("a%C3%A7ç", "açç")],
)
def test_a_percent_sign_in_a_password(monkeypatch, name, typed, meant):
    assert password_read(monkeypatch, name, typed) == meant


@pytest.mark.parametrize("name", ADDRESSES)
@pytest.mark.parametrize("typed", ["se%abgredo", "se%00gredo", "se%10gredo"])
def test_a_percent_sign_that_would_be_misread_is_refused(monkeypatch, name, typed):
    with pytest.raises(ImproperlyConfigured, match=f"{name}.*% as %25") as refusal:
        password_read(monkeypatch, name, typed)
    assert "gredo" not in str(refusal.value) and refusal.value.__context__ is None


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        ("https://Buracão.example/", "https://xn--buraco-7ta.example"),
        ("https://burac%C3%A3o.example:8443", "https://xn--buraco-7ta.example:8443"),
        ("https://straße.example", "https://xn--strae-oqa.example"),
        (" HTTPS://Buraco.Example.org:443 ", "https://buraco.example.org"),
        ("http://[::1]:8000", "http://[::1]:8000"),
    ],
)
def test_the_sites_address_is_written_as_browsers_write_it(monkeypatch, typed, origin):
    monkeypatch.setenv("BURACOWISE_URL", typed)
    assert site_url("BURACOWISE_URL") == origin


@pytest.mark.parametrize("rest", ["", "a b.example", "ã..example", "a:x", "a/b", "a?b", "u@a"])
def test_an_address_that_is_no_origin_is_refused(monkeypatch, rest):
    monkeypatch.setenv("BURACOWISE_URL", f"https://{rest}")
    with pytest.raises(ImproperlyConfigured, match="must look like"):
        site_url("BURACOWISE_URL")


def test_a_public_site_with_accents_in_its_name(own_site):
    site = own_site(BURACOWISE_URL="https://buracão.example", BURACOWISE_PROXY=1).start()
    host, guest = "xn--buraco-7ta.example", site.guest()
    public = {"X-Forwarded-Proto": "https", "Origin": f"https://{host}"}
    home = guest.get("/", Host=host, **public)
    assert f'rel="canonical" href="https://{host}/"' in home.text
    assert home.headers["Strict-Transport-Security"] == "max-age=31536000"
    # From here on, as through a proxy that hides the public name.
    assert f"wss://{host}" in guest.get("/", **public).headers["Content-Security-Policy"]
    table = guest._request("POST", "/play/", "", public | {"X-CSRFToken": guest.jar["csrftoken"]})
    guest.sit(table.location.split("/")[2], origin=public["Origin"]).close()
    sender = "from django.conf import settings; print(settings.DEFAULT_FROM_EMAIL)"
    assert f"<no-reply@{host}>" in site.manage("shell", "-c", sender).stdout
    check = site.manage("check", "--deploy", "--fail-level", "WARNING")
    assert check.returncode == 0, check.stderr


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="reading its limit needs Linux")
def test_the_limit_on_open_files_is_raised_at_the_start(own_site):
    usual = "import resource; resource.setrlimit(resource.RLIMIT_NOFILE, (1024, 4096))"
    site = own_site(command=patched(usual)).start()
    assert resource.prlimit(site.process.pid, resource.RLIMIT_NOFILE) == (4096, 4096)


def test_the_guides_settings_file_keeps_a_dollar_sign():
    guide = (ROOT / "docs" / "deploy.md").read_text()
    document = re.search(r"buracowise\.env (<<.*?\n)END\n", guide, re.DOTALL)[1]
    added = "BURACOWISE_SECRET_KEY=a$b$$c\n"
    assert subprocess.check_output(["sh", "-c", f"cat {document}{added}END"], text=True).endswith(
        added
    )


def test_libraries_whose_insides_are_used_are_bounded():
    needed = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    bounded = {each.partition(">")[0] for each in needed if ",<" in each}
    assert {"autobahn", "daphne", "twisted"} <= bounded
