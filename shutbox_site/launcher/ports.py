"""Take a port, or find that this game already has it."""

import errno
import socket
from contextlib import ExitStack
from typing import BinaryIO

from shutbox_site.data import locks
from shutbox_site.launcher.networks import EVERY_ADDRESS
from shutbox_site.server import listeners

_WITH_LOOPBACK = ("127.0.0.1", "localhost", *EVERY_ADDRESS)
_PORTS_TO_TRY = 20
# The timeout for probing a local port. Windows takes two seconds to refuse a connection.
_PROBE_SECONDS = 0.1


class AlreadyRunning(Exception):
    def __init__(self, port: int) -> None:
        self.port = port


class PortInUse(OSError):
    def __init__(self, port: int) -> None:
        super().__init__(f"Port {port} is in use. Choose another with --port.")


def take(host: str, port: int, held: ExitStack, or_next: bool = False) -> socket.socket:
    """Return a listening socket, and lock its port in `held` so that a second start finds it."""
    if port == 0:
        listener = _listen(host, port)
        held.enter_context(_lock(host, listener.getsockname()[1]))
        return listener
    candidates = range(port, min(port + _PORTS_TO_TRY, 65536)) if or_next else [port]
    if or_next and (running := locks.served_ports() & set(candidates)):
        raise AlreadyRunning(min(running))
    for candidate in candidates:
        try:
            return _take_exactly(host, candidate, held)
        except PortInUse:
            continue
    raise PortInUse(port)


def _take_exactly(host: str, port: int, held: ExitStack) -> socket.socket:
    with ExitStack() as trying:
        trying.enter_context(_lock(host, port))
        if _answers(host, port):
            raise PortInUse(port)
        listener = _listen(host, port)
        held.push(trying.pop_all())
        return listener


def _lock(host: str, port: int) -> BinaryIO:
    if lock := locks.for_port(port, "" if host in _WITH_LOOPBACK else host):
        return lock
    raise AlreadyRunning(port)


def _answers(host: str, port: int) -> bool:
    """Whether another program accepts connections on this port.

    Windows and macOS let 0.0.0.0 and 127.0.0.1 share a port, so binding would not tell.
    """
    if host not in _WITH_LOOPBACK:
        return False
    with socket.socket() as probe:
        probe.settimeout(_PROBE_SECONDS)
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _listen(host: str, port: int) -> socket.socket:
    try:
        return listeners.listen(host, port)
    except (OSError, TypeError) as error:  # TypeError: a name that cannot be encoded
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise PortInUse(port) from error
        raise OSError(f"Cannot listen on {host}, port {port}. Check --host and --port.") from error
