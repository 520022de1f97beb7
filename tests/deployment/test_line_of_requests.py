"""The order in which a busy process begins its requests."""

import asyncio

import pytest
from django.core.handlers.asgi import ASGIHandler
from django.templatetags.static import static
from django.urls import reverse

from buracowise.operations import pages


@pytest.fixture
def begun(monkeypatch):
    """Gives those of some paths that begin, when all come at once and the line stands still."""
    paths_begun = []

    async def never_finish(self, scope, receive, send):
        paths_begun.append(scope["path"])
        await asyncio.Future()

    async def ask(paths):
        handler = pages.PageHandler()
        requests = [asyncio.create_task(handler.handle({"path": p}, None, None)) for p in paths]
        await asyncio.wait(requests, timeout=0.05)
        return list(paths_begun)

    monkeypatch.setattr(ASGIHandler, "handle", never_finish)
    return lambda *paths: asyncio.run(ask(paths))


def test_static_files_and_the_health_check_pass_the_line(begun, monkeypatch):
    monkeypatch.setattr(pages, "HOLDS_THE_LINE_SECONDS", 60)
    sheet = static("lobby/settings.css")
    assert begun("/1", "/2", "/3", sheet, "/healthz") == ["/1", "/2", sheet, "/healthz"]


def test_a_confirmation_passes_a_crowd_that_is_joining(begun, monkeypatch):
    monkeypatch.setattr(pages, "HOLDS_THE_LINE_SECONDS", 0)
    find, accept = reverse("lobby:find"), reverse("lobby:find_accept")
    assert begun(*[find] * 20, accept).index(accept) == 3
