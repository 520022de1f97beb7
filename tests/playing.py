"""Playing whole matches over the wire."""

import secrets
from concurrent.futures import ThreadPoolExecutor, as_completed

from bots.mind import choose_move


def log_of(seat):
    """The hand's log, kept as the protocol says that a client should keep it."""
    log = []
    for message in seat.received:
        if message["type"] == "view":
            log = message.get("log", log)[: message["events_from"]] + message["events"]
    return log


def act(seat):
    """Do what the seat's snapshot calls for, or else wait for the next message."""
    snapshot = seat.snapshot
    if seat.match["waiting"] and not snapshot["seats"][snapshot["seat"]]["ready"]:
        seat.ready(secrets.token_hex(8))
    elif not seat.match["waiting"] and seat.view["turn"] == snapshot["seat"]:
        refusal = seat.move(choose_move("medium", seat.view | {"log": log_of(seat)}))
        assert refusal is None or refusal["reason"] in ("stale", "unavailable"), refusal
        return
    seat.receive()


def play_until(seats, done=lambda seat: False):
    """Let each seat play on until the match is over, or it is `done`."""

    def play(seat):
        while seat.match["winner"] is None and not done(seat):
            assert seat.match["hand"] < 30, "this match is going nowhere"
            act(seat)

    with ThreadPoolExecutor(len(seats)) as threads:
        for game in as_completed([threads.submit(play, seat) for seat in seats]):
            if game.exception():
                for seat in seats:
                    seat.close()
                game.result()
