"""Serve a WSGI application through waitress."""

import gc
import socket
import sys
from typing import Any
from wsgiref.types import WSGIApplication

from django.conf import settings
from waitress.server import create_server

from shutbox_site.server.internals import Connection, ExtraListener, connection_limit

THREADS = 4
# Far above Django's own limit, so that an oversized form still gets the game's own page.
_BODY_LIMIT = 32_000_000
# How long a move waits after each query while another thread works. Python's default is 5 ms.
_SWITCH_SECONDS = 0.001 if sys.platform == "win32" else 0.0005
# More than one request makes, so most are gone before they are looked at. Python's default is 700.
_OBJECTS_BETWEEN_COLLECTIONS = 10_000


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server((host, port), family=family, backlog=1024)


class Server:
    def __init__(self, application: WSGIApplication, listener: socket.socket) -> None:
        self.port: int = listener.getsockname()[1]
        self._extra: ExtraListener | None = None
        server: Any = create_server(
            application,
            threads=THREADS,
            sockets=[listener],
            connection_limit=connection_limit(),
            channel_timeout=30,
            cleanup_interval=5,
            max_request_body_size=_BODY_LIMIT,
            # A reply waits for its reader in memory, and so needs neither a thread nor the disk.
            outbuf_high_watermark=sys.maxsize,
            outbuf_overflow=sys.maxsize,
            ident="shutbox",
            asyncore_use_poll=True,  # select() cannot watch a socket numbered above 1023
            **_proxy_options(),
        )
        server.channel_class = Connection
        self._waitress = server

    def run(self) -> None:
        gc.freeze()  # so that no collection walks through Django itself
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        sys.setswitchinterval(_SWITCH_SECONDS)
        self._waitress.run()

    def also_listen_on(self, host: str | None) -> None:
        """Listen on one more address at the same port, in place of any earlier extra one."""
        if self._extra:
            self._extra.shut()
            self._extra = None
        if host:
            self._extra = ExtraListener(self._waitress, listen(host, self.port))


def _proxy_options() -> dict[str, Any]:
    if not settings.TRUSTED_PROXY:
        return {}
    return {
        "trusted_proxy": settings.TRUSTED_PROXY,
        "trusted_proxy_headers": {"x-forwarded-for", "x-forwarded-proto"},
    }
