"""What the collector freezes must not stay in memory for ever."""

import gc
import io
import weakref

import pytest

from buracowise.operations import collector


@pytest.fixture(autouse=True)
def _every_pause_is_long(monkeypatch):
    monkeypatch.setattr(collector, "FREEZE_AT_SECONDS", -1)
    yield
    gc.unfreeze()


def page_served_during_a_collection():
    request = collector.NotedRequest({"path": "/", "method": "GET"}, io.BytesIO())
    request.user = lambda: request  # a cycle, as Django's middleware makes
    collector.Collector().collect(is_idle=False)
    return weakref.ref(request)


def test_freezing_waits_for_a_page(monkeypatch):
    monkeypatch.setattr(collector, "FREEZE_ANYWAY_AT_SECONDS", 60)
    request = page_served_during_a_collection()
    collector.Collector().collect(is_idle=False)
    assert request() is None


def test_a_page_that_was_frozen_anyway_is_freed_once_memory_has_grown(monkeypatch):
    monkeypatch.setattr(collector, "FREEZE_ANYWAY_AT_SECONDS", -1)
    monkeypatch.setattr(collector, "THAW_AFTER_SECONDS", -1)
    request, busy_site = page_served_during_a_collection(), collector.Collector()
    busy_site.collect(is_idle=False)
    assert request() is not None
    monkeypatch.setattr(collector, "THAW_AT_GROWTH", 0.5)
    busy_site.collect(is_idle=False)
    assert request() is None
