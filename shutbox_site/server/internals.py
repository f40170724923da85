"""Everything that reaches into waitress's private parts: its connections and their requests.

pyproject.toml holds waitress to the versions that tests/site/server/ and tests/faults/ have passed.
"""

import socket
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from tempfile import SpooledTemporaryFile
from typing import Any

from django.conf import settings
from django.urls import Resolver404, resolve
from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.task import WSGITask

_MOST_CONNECTIONS = 900
_MOST_ON_WINDOWS = 450  # its select() watches at most 512 sockets
_FILES_FOR_OTHER_USES = 100  # the database, templates, and static files on their way out
_SPARE_CONNECTIONS = 10  # for listeners, and for connections that are being closed
_LONGEST_STALL_SECONDS = 60


def connection_limit() -> int:
    """Return how many connections to allow, after raising the open-file limit (256 on macOS)."""
    if sys.platform == "win32":
        return _MOST_ON_WINDOWS
    import resource

    wanted = 2 * _MOST_CONNECTIONS
    allowed, ceiling = (
        sys.maxsize if limit == resource.RLIM_INFINITY else limit
        for limit in resource.getrlimit(resource.RLIMIT_NOFILE)
    )
    if allowed < wanted:
        with suppress(OSError, ValueError):
            hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
            resource.setrlimit(resource.RLIMIT_NOFILE, (min(wanted, ceiling), hard))
            allowed = min(wanted, ceiling)
    return min(_MOST_CONNECTIONS, max(allowed // 2, allowed - _FILES_FOR_OTHER_USES))


class _Body(SpooledTemporaryFile[bytes]):
    """A request's body, kept in memory so that a class list never reaches the disk.

    Only a view that takes a big file spills to the disk. Bytes that Django will refuse are dropped.
    """

    def __init__(self, big_file_limit: int) -> None:
        in_memory = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        super().__init__(in_memory)
        self.length, self.most = 0, big_file_limit or in_memory

    def append(self, data: bytes) -> None:
        self.length += len(data)
        if self.length <= self.most:
            self.write(data)

    def getfile(self) -> "_Body":
        self.seek(0)
        return self

    def __len__(self) -> int:
        return self.length


class _Parser(HTTPRequestParser):
    path: str
    queued_at = 0.0

    def received(self, data: bytes) -> int:
        self.queued_at = time.monotonic()  # the last bytes of a request put it in the queue
        return super().received(data)

    def parse_header(self, header_plus: bytes) -> None:
        from play.base.locking import big_file_limit  # needs Django set up

        super().parse_header(header_plus)
        receiver: Any = self.body_rcv
        if receiver is not None:
            receiver.buf = _Body(big_file_limit(_view_at(self.path)))


class _Task(WSGITask):
    def get_environment(self) -> Any:
        request: Any = self.request
        return {**super().get_environment(), "shutbox.queued_at": request.queued_at}

    def write(self, data: bytes) -> None:
        """Send no body in reply to HEAD. Waitress would, and so corrupt the next reply."""
        request: Any = self.request
        is_head = request.command == "HEAD"
        super().write(b"" if is_head else data)
        if is_head:
            self.chunked_response = False


class Connection(HTTPChannel):
    """When the server is full, a new connection takes the place of the one idle for longest."""

    parser_class = _Parser
    task_class = _Task

    def __init__(self, server: Any, sock: socket.socket, *more: Any, **named: Any) -> None:
        others = server.active_channels.values()
        if len(others) >= server.adj.connection_limit - _SPARE_CONNECTIONS:
            idle = [other for other in others if not (other.requests or other.writable())]
            if idle:
                min(idle, key=lambda other: other.last_activity).will_close = True
        super().__init__(server, sock, *more, **named)

    def readable(self) -> bool:
        """Also hang up on a client that has stopped reading, which waitress never does."""
        is_unread = self.total_outbufs_len and not self.requests
        if is_unread and self.socket and time.time() - self.last_activity > _LONGEST_STALL_SECONDS:
            with suppress(OSError):
                self.socket.shutdown(socket.SHUT_RDWR)
        return super().readable()


class ExtraListener(wasyncore.dispatcher):
    """Hands a running server the connections made to another address. Any thread may use it."""

    def __init__(self, server: Any, listener: socket.socket) -> None:
        self.server, self.host = server, listener.getsockname()[0]
        super().__init__(map=server._map)
        self.accepting = True
        listener.setblocking(False)
        self._in_the_loop(lambda: self.set_socket(listener))

    def shut(self) -> None:
        """Stop listening, and hang up on everyone who came in this way."""
        self._in_the_loop(self._shut).wait(timeout=5)

    def readable(self) -> bool:
        return not self.server.in_connection_overflow

    def writable(self) -> bool:
        return False

    def handle_accept(self) -> None:
        with suppress(OSError):  # the other end has already gone
            if accepted := self.accept():
                sock, address = accepted
                self.server.set_socket_options(sock)
                Connection(self.server, sock, address, self.server.adj, map=self.server._map)

    def _shut(self) -> None:
        self.close()
        for connection in self.server.active_channels.values():
            with suppress(OSError):
                if connection.socket.getsockname()[0] == self.host:
                    connection.will_close = True

    def _in_the_loop(self, action: Callable[[], None]) -> threading.Event:
        done = threading.Event()

        def act() -> None:
            action()
            done.set()

        self.server.trigger.pull_trigger(act)
        return done


# Every request passes here on the one thread that reads the sockets, so a path is resolved once.
@lru_cache(maxsize=256)
def _view_at(path: str) -> object:
    try:
        return resolve(path).func
    except Resolver404:
        return None
