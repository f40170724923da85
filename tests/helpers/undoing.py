"""Try many things on one set-up, which would take longer to make again than to use."""

from contextlib import contextmanager
from copy import deepcopy

from django.db import transaction


@contextmanager
def undone(*browsers):
    """Put the database and these browsers' cookies back afterwards."""
    cookies = [deepcopy(browser.client.cookies) for browser in browsers]
    try:
        with transaction.atomic():
            yield
            transaction.set_rollback(True)
    finally:
        for browser, before in zip(browsers, cookies, strict=True):
            browser.client.cookies = before
