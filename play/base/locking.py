"""One request at a time changes a session, however many tabs and servers there are.

The middleware stands outside SessionMiddleware, so one transaction covers reading the session,
the view and saving the session. On SQLite that transaction stops every other writer, so the
body is read first and nothing slow runs under it.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from threading import Lock
from typing import TypeVar

from django.conf import settings
from django.contrib.sessions.models import Session
from django.core.exceptions import RequestDataTooBig
from django.core.files.uploadhandler import TemporaryFileUploadHandler
from django.db import OperationalError, connection, transaction
from django.http import HttpRequest, HttpResponse

from play.base import disk
from play.base.database import keep_log_short
from play.base.errors import file_too_large, too_large
from play.base.http import Handler, row_id

View = TypeVar("View", bound=Callable[..., HttpResponse])

# SQLite makes a waiting writer sleep for longer and longer, which would set a busy lesson's
# slowest moves. This wakes the next one at once. A writer that gives up its place is left to
# SQLite, and loses to all who keep theirs, so the wait must outlast a busy school's queue.
_sqlite_queue = Lock()
_LONGEST_QUEUE_SECONDS = 1


def locks_for_itself(view: View) -> View:
    """Mark a view whose posts start without the lock. It calls `lock_session` before it saves."""
    vars(view)["locks_for_itself"] = True
    return view


def takes_a_big_file(most_bytes: int) -> Callable[[View], View]:
    """Mark a view that accepts uploads of `most_bytes`, which wait on the disk."""

    def mark(view: View) -> View:
        vars(view)["most_bytes"] = most_bytes
        return locks_for_itself(view)

    return mark


def big_file_limit(view: object) -> int:
    """Return the most bytes that this view accepts as a big file, or 0 if it takes none."""
    return getattr(view, "most_bytes", 0)


def holds_lock(request: HttpRequest) -> bool:
    return bool(vars(request)["session_lock"].is_held)


def lock_session(request: HttpRequest) -> None:
    """Hold this browser's session until the response is ready, and read it afresh."""
    lock: _Lock = vars(request)["session_lock"]
    if lock.is_held:
        return
    lock.enter_context(_queued_transaction())
    lock.is_held = True
    key = request.session.session_key
    if key and connection.features.has_select_for_update:
        Session.objects.select_for_update().filter(pk=key).exists()
    request.session = type(request.session)(key)
    request.session.accessed = True


def unlock_session(request: HttpRequest) -> None:
    """Release the lock, to do slow work before anything is saved. `lock_session` retakes it."""
    lock: _Lock = vars(request)["session_lock"]
    lock.close()
    lock.is_held = False


@contextmanager
def short_write() -> Iterator[None]:
    """Run one transaction of a long job. On SQLite, then pause as long to let others write."""
    with _queued_transaction():
        began = time.monotonic()
        yield
    if connection.vendor == "sqlite":
        time.sleep(time.monotonic() - began)


@contextmanager
def _queued_transaction() -> Iterator[None]:
    with ExitStack() as place:
        if connection.vendor == "sqlite" and _sqlite_queue.acquire(timeout=_LONGEST_QUEUE_SECONDS):
            place.callback(_sqlite_queue.release)
        with transaction.atomic():
            transaction.on_commit(keep_log_short)
            transaction.on_commit(place.close)  # before any other work that follows the commit
            yield


class _Lock(ExitStack):
    is_held = False


class SessionLockMiddleware:
    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if not request.COOKIES.get(settings.SESSION_COOKIE_NAME, "").isprintable():
            request.COOKIES[settings.SESSION_COOKIE_NAME] = "unreadable"  # PostgreSQL refuses NUL
        with _Lock() as lock:
            vars(request)["session_lock"] = lock
            response = self.get_response(request)
            # Django has already turned any exception into a response.
            if lock.is_held and (response.status_code >= 500 or response.status_code == 400):
                transaction.set_rollback(True)
            try:
                lock.close()
            except OperationalError as error:
                # A GET saves only the time of a visit, so a full disk need not stop a report.
                if request.method == "POST" or not disk.means_full(error):
                    raise
        return response

    def process_view(
        self, request: HttpRequest, view: object, *arguments: object
    ) -> HttpResponse | None:
        if request.method != "POST":
            return None
        if most_bytes := big_file_limit(view):
            request.upload_handlers = [TemporaryFileUploadHandler(request)]
            is_too_long = row_id(str(request.META.get("CONTENT_LENGTH"))) > most_bytes
            return file_too_large(request, most_bytes) if is_too_long else None
        try:
            request.body  # noqa: B018
        except RequestDataTooBig:
            return too_large(request)
        if not getattr(view, "locks_for_itself", False):
            lock_session(request)
        return None
