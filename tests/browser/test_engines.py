"""A room, a hand and a score pad in Firefox and WebKit, with screenshots in a temporary folder."""

import pytest

from . import engines
from .positions import LAST_TURN
from .test_rooms import create_room

JOKER_TO_DRAW = LAST_TURN | {"stock": ["JK", "TD", "6C"]}


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def window(request, tmp_path_factory):
    with getattr(engines, request.param)(tmp_path_factory.mktemp(request.param)) as window:
        window.command("SetWindowRect", width=500, height=800)
        yield window
        window.screenshot(tmp_path_factory.getbasetemp() / f"{request.param}-last.png")


def test_a_friend_joins_a_room_and_is_dealt_in(site, browser, window, tmp_path):
    host = create_room(browser, site, "1 vs 1", "Ana")
    window.go(host.page.url)
    window.click("#join [name=name]")
    window.type("Bia")
    window.click("#join .primary")
    assert "Bia" in window.text(".place.you")
    window.screenshot(tmp_path / "room.png")

    # Only the room's socket can bring the friend to the table.
    host.page.locator("#place-1", has_text="Bia").wait_for()
    host.page.locator("#deal").tap()
    window.text("#table[data-state=watching] .hand .card:nth-of-type(11)")
    window.screenshot(tmp_path / "dealt.png")


def test_a_hand_is_played_to_its_score(site, window, tmp_path):
    staged = site.stage(JOKER_TO_DRAW)
    window.go(f"{site.url}/privacy/")
    for name, value in staged.guests[0].jar.items():
        window.command("AddCookie", cookie={"name": name, "value": value, "path": "/"})
    window.go(staged.url)

    window.click("[data-state=draw] [data-action=draw]")
    for card in ("5H", "6H", "7H"):
        window.click(f"[data-state=play] .hand [data-card='{card}']")
    window.screenshot(tmp_path / "selected.png")
    window.click("[data-action=lay]")
    window.text(".is-ours .meld [data-card='5H']")
    window.click("[data-state=play] .hand [data-card=JK]")
    window.click("[data-action=discard]")
    window.click("#confirm [value=yes]")
    assert window.text("#sheet-title") == "You went out!"
    window.screenshot(tmp_path / "score.png")


def test_a_hand_is_entered_on_a_score_pad(site, window, tmp_path):
    window.go(f"{site.url}/score/")
    window.click("main .primary")
    window.text("#dealing:not([hidden])")
    for selector, typed in (("#entry [name=us]", "1.250"), ("[data-sign=them]", "85")):
        window.click(selector)
        window.type(typed)
    window.click("#save")
    assert window.text("#hands tbody:not(.waiting) td:last-child") == "−85"
    window.screenshot(tmp_path / "pad.png")
