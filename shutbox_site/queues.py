"""Which thread answers a request. Slow kinds of work queue apart, so they hold up no player."""

import time
from functools import lru_cache
from typing import Any

from django.conf import settings
from django.urls import Resolver404, resolve
from waitress.task import ThreadedTaskDispatcher


class Queues(ThreadedTaskDispatcher):
    def __init__(self, threads: int) -> None:
        super().__init__()
        self.set_thread_count(threads)
        self.slow_posts = _one_thread()
        self.long_reports = _one_thread()
        self.static_files = _one_thread()  # these still come while the database hangs

    def add_task(self, task: Any) -> None:
        task.queued_at = time.monotonic()
        if queue := self._special_queue(task.requests[0]):
            queue.add_task(task)
        else:
            super().add_task(task)

    def shutdown(self, cancel_pending: bool = True, timeout: int = 5) -> bool:
        for queue in (self.static_files, self.long_reports, self.slow_posts):
            queue.shutdown(cancel_pending, timeout)
        return super().shutdown(cancel_pending, timeout)

    def _special_queue(self, request: Any) -> ThreadedTaskDispatcher | None:
        from shutbox_site.locking import is_long_report, is_slow  # needs Django set up

        if request.error:
            return None
        if settings.STATIC_URL and request.path.startswith(settings.STATIC_URL):
            return self.static_files
        view = _view_at(request.path)
        if request.command == "POST":
            return self.slow_posts if is_slow(view) else None
        return self.long_reports if is_long_report(view, request.query) else None


def _one_thread() -> ThreadedTaskDispatcher:
    queue = ThreadedTaskDispatcher()
    queue.set_thread_count(1)
    return queue


# Every request passes here on the one thread that reads the sockets, so a path is resolved once.
@lru_cache(maxsize=256)
def _view_at(path: str) -> object:
    try:
        return resolve(path).func
    except Resolver404:
        return None
