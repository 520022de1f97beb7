import pytest
from django.test import Client

PUBLIC = "https://buraco.example.org:8443"


def directives(host, **request):
    policy = Client().get("/robots.txt", HTTP_HOST=host, **request)["Content-Security-Policy"]
    return {name: set(sources) for name, *sources in map(str.split, policy.split(";"))}


@pytest.mark.parametrize(
    ("public", "host", "secure", "sockets"),
    [
        ("", "192.168.0.7:8123", False, "ws://192.168.0.7:8123 wss://192.168.0.7:8123"),
        ("", "casa.local", True, "wss://casa.local"),
        ("", "[::1]:8000", False, ""),
        (PUBLIC, "buraco.example.org:8443", True, "wss://buraco.example.org:8443"),
        (PUBLIC, "localhost:81", True, "wss://buraco.example.org:8443 wss://localhost:81"),
    ],
)
def test_pages_may_open_the_sites_own_sockets_alone(settings, public, host, secure, sockets):
    settings.SITE_URL, settings.ALLOWED_HOSTS = public, ["*"]
    settings.SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    policy = directives(host, HTTP_X_FORWARDED_PROTO="https" if secure else "http")
    assert policy["connect-src"] == {"'self'", *sockets.split()}
    assert policy["default-src"] == {"'self'"}


@pytest.mark.parametrize("host", ["a; script-src *", "a *", "*", "*.org", "a:*", "a,b", "a/b"])
def test_a_host_that_is_no_name_adds_nothing_to_the_policy(settings, host):
    settings.ALLOWED_HOSTS = ["*"]
    assert directives(host) == directives("casa") | {"connect-src": {"'self'"}}
