"""Clear what has expired, at start and then every hour, with nobody having to remember."""

import logging
import threading
import time

from django.conf import settings
from django.db import Error, connection
from django.dispatch import Signal

sweep = Signal()  # apps listen to this to clear their own expired rows


def start() -> None:
    threading.Thread(target=_sweep_for_ever, name="housekeeping", daemon=True).start()


def _sweep_for_ever() -> None:
    from django.contrib.sessions.backends.db import SessionStore

    while True:
        try:
            SessionStore.clear_expired()
            sweep.send(sender=None)
        except Error as error:
            logging.getLogger("django").error("Could not clear expired data: %s", error)
        connection.close()
        time.sleep(settings.SWEEP_SECONDS)
