"""In a crowd, a browser that asks for much makes way for the tables."""

import asyncio
import itertools

import pytest
from django.http import HttpResponse

from games.web import priority, turns


@pytest.mark.parametrize(("people", "rest"), [(0, 0), (40, 0.6), (4000, 2)])
def test_only_pages_past_the_first_few_wait_and_longer_in_a_crowd(rf, monkeypatch, people, rest):
    clock, events = itertools.count(step=0.3), []

    async def some_work_later():
        return next(clock)

    async def note(seconds):
        events.append(seconds)

    async def page(request):
        events.append("page")
        return HttpResponse()

    async def visit(browsers):
        site = turns.turn_taking_middleware(page)
        for who in browsers:
            await site(rf.get("/", HTTP_COOKIE=f"sessionid={who}"))

    monkeypatch.setattr(priority, "sockets_of", range(people))
    monkeypatch.setattr(turns, "_view_threads_time", some_work_later)
    monkeypatch.setattr(asyncio, "sleep", note)
    asyncio.run(visit("aaab"))
    # A rest after its page would hold a database connection.
    assert events == ["page", "page", pytest.approx(rest, abs=0.2), "page", "page"]
