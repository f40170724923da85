"""Clear what has expired, at start and then every hour, with nobody having to remember."""

import logging
import threading
import time

from django.conf import settings
from django.db import Error, connection
from django.dispatch import Signal

from shutbox_site import database_file, folder_locks

_SECONDS_FOR_THE_FIRST_PAGE = 0.25  # which the benchmark times, and a sweep would compete with

sweep = Signal()  # apps listen to this to clear their own expired rows


def start() -> None:
    threading.Thread(target=_sweep_for_ever, name="housekeeping", daemon=True).start()


def _sweep_for_ever() -> None:
    time.sleep(_SECONDS_FOR_THE_FIRST_PAGE)
    while True:
        try:
            _sweep()
        except (Error, OSError) as error:
            logging.getLogger("django").error("Could not clear expired data: %s", error)
        connection.close()
        time.sleep(settings.SWEEP_SECONDS)


def _sweep() -> None:
    from django.contrib.sessions.backends.db import SessionStore

    SessionStore.clear_expired()
    sweep.send_robust(sender=None)  # logs an app's failure, and goes on to the next
    if file := database_file.path():
        with folder_locks.for_changes():
            database_file.restamp(file)
