"""Serve a WSGI application through waitress."""

import os
import signal
import socket
import sys
from functools import lru_cache
from typing import Any
from wsgiref.types import WSGIApplication

from django.conf import settings
from django.urls import Resolver404, resolve
from waitress.server import create_server
from waitress.task import ThreadedTaskDispatcher

THREADS = 4
# Windows' select() watches at most 512 sockets; elsewhere the usual limit is 1,024 open files.
_CONNECTION_LIMIT = 450 if os.name == "nt" else 900
# Far above Django's own limit, so that an oversized form still gets the game's own page.
_BODY_LIMIT = 32_000_000


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server((host, port), family=family, backlog=1024)


def serve(application: WSGIApplication, listener: socket.socket) -> None:
    """Run until Ctrl-C or SIGTERM."""
    server = create_server(
        application,
        sockets=[listener],
        connection_limit=_CONNECTION_LIMIT,
        channel_timeout=30,
        cleanup_interval=5,
        max_request_body_size=_BODY_LIMIT,
        asyncore_use_poll=True,
        ident="shutbox",
        _dispatcher=_TwoQueues(),
        **_proxy_options(),
    )
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    server.run()


def _proxy_options() -> dict[str, Any]:
    if not settings.TRUSTED_PROXY:
        return {}
    return {
        "trusted_proxy": settings.TRUSTED_PROXY,
        "trusted_proxy_headers": {"x-forwarded-for", "x-forwarded-proto"},
    }


class _TwoQueues(ThreadedTaskDispatcher):
    """Slow views queue for a thread of their own, so a burst of sign-ins holds up no player."""

    def __init__(self) -> None:
        super().__init__()
        self.set_thread_count(THREADS)
        self.slow_queue = ThreadedTaskDispatcher()
        self.slow_queue.set_thread_count(1)

    def add_task(self, task: Any) -> None:
        request = task.requests[0]
        if not request.error and request.command == "POST" and _is_slow(request.path):
            self.slow_queue.add_task(task)
        else:
            super().add_task(task)

    def shutdown(self, cancel_pending: bool = True, timeout: int = 5) -> bool:
        self.slow_queue.shutdown(cancel_pending, timeout)
        return super().shutdown(cancel_pending, timeout)


@lru_cache(maxsize=256)
def _is_slow(path: str) -> bool:
    from shutbox_site.locking import is_slow  # needs Django set up

    try:
        return is_slow(resolve(path).func)
    except Resolver404:
        return False
