"""The daily pruning, inside the site's own process so that it needs no cron."""

import threading
import time

from django.db import Error, connection

from games.web.database import recover_from
from lobby.pruning import prune

FIRST_AFTER_SECONDS = 1800
EVERY_SECONDS = 24 * 3600


def start_upkeep() -> None:
    threading.Thread(target=_prune_daily, name="upkeep", daemon=True).start()


def _prune_daily() -> None:
    time.sleep(FIRST_AFTER_SECONDS)
    while True:
        try:
            prune()
        except Error as error:
            recover_from(error)
        connection.close()
        time.sleep(EVERY_SECONDS)
