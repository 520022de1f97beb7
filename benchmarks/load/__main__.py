import argparse
import asyncio
import gc
from contextlib import ExitStack

from django.db import transaction

from . import idle, play, rush
from .servers import serving
from .stage import throwaway_services, throwaway_site

SCENES = {
    "play": (play.stage, play.measure),
    "room-page": (idle.stage_rooms, idle.on_room_pages),
    "open-table": (idle.stage_tables, idle.at_tables),
    "waiting": (idle.stage_seekers, idle.in_the_queue),
    "rush": (rush.stage, rush.measure),
}


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks.load",
        description="Do what the site's pages do, over loopback. With DATABASE_URL set it fills "
        "that database, so give it a throwaway one.",
    )
    parser.add_argument("scene", choices=SCENES)
    parser.add_argument("count", type=int, nargs="?", default=1000, help="of rooms, or of people")
    parser.add_argument("--seconds", type=float, default=60, help="to measure for")
    parser.add_argument("--against", choices=play.SEATS, default="people")
    parser.add_argument("--pace", type=float, default=3, help="seconds between a table's moves")
    parser.add_argument("--processes", type=int, default=1, help="several get PostgreSQL and Redis")
    parser.add_argument("--routed", action="store_true", help="a table's sockets share a process")
    parser.add_argument("--pin", action="store_true", help="keep each process on one core")
    options = parser.parse_args()
    stage, measure = SCENES[options.scene]

    with ExitStack() as stack:
        if options.processes > 1:
            stack.enter_context(throwaway_services())
        stack.enter_context(throwaway_site())
        with transaction.atomic():
            staged = stage(options)
        cores = [number if options.pin else None for number in range(options.processes)]
        servers = [stack.enter_context(serving(core=core)) for core in cores]
        gc.disable()  # or this process's own pauses would count as the server's
        asyncio.run(measure(servers, staged, options))


main()
