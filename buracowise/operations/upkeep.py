"""The hourly sweep and the daily pruning, inside the site's own process: it needs no cron."""

import itertools
import threading
import time

from django.db import Error, connection

from games.web.database import recover_from
from lobby.people.records import prune, sweep

FIRST_AFTER_SECONDS = 1800
HOUR_SECONDS = 3600


def start_upkeep() -> None:
    threading.Thread(target=_tidy_for_ever, name="upkeep", daemon=True).start()


def _tidy_for_ever() -> None:
    time.sleep(FIRST_AFTER_SECONDS)
    for hour in itertools.cycle(range(24)):
        try:
            (sweep if hour else prune)()
        except Error as error:
            recover_from(error)
        connection.close()
        time.sleep(HOUR_SECONDS)
