"""The loop that waits on a server's sockets, in place of waitress's own.

Waitress asks every connection what it wants, twice or more for each request. With the benchmark's
300 players that took a quarter of the server's time. This loop leaves resting connections alone.
"""

import selectors
from contextlib import suppress
from time import monotonic
from typing import Any

from waitress import wasyncore
from waitress.channel import HTTPChannel

# Waitress marks an idle connection for closing without waking it, so all get a look this often.
_SECONDS_BETWEEN_ROUNDS = 1


class SocketLoop:
    def __init__(self, sockets: dict[int, Any]) -> None:
        """`sockets` is waitress's own map, which it keeps up to date."""
        self._sockets = sockets
        self._selector = selectors.DefaultSelector()
        self._watched: dict[Any, selectors.SelectorKey] = {}
        self._resting: set[Any] = set()  # nothing can change for these until bytes arrive
        self._next_round = 0.0

    def run(self) -> None:
        with self._selector:
            while self._sockets:
                self.step()

    def step(self) -> None:
        self._look_round()
        for key, events in self._selector.select(_SECONDS_BETWEEN_ROUNDS):
            self._handle(key.data, events)

    def _look_round(self) -> None:
        if monotonic() >= self._next_round:
            self._next_round = monotonic() + _SECONDS_BETWEEN_ROUNDS
            self._resting.clear()
        still_open = set(self._sockets.values())
        # First, because a new socket may have been given a closed one's number.
        for closed in self._watched.keys() - still_open:
            self._watch(closed, 0)
        for each in still_open - self._resting:
            # Asked first, because another thread can finish the request at any moment.
            is_between_requests = isinstance(each, HTTPChannel) and not each.requests
            wanted = _wanted_by(each)
            self._watch(each, wanted)
            if is_between_requests and wanted == selectors.EVENT_READ:
                self._resting.add(each)

    def _watch(self, each: Any, events: int) -> None:
        if (key := self._watched.get(each)) and key.events == events:
            return
        if key:
            self._selector.unregister(self._watched.pop(each).fd)
        if events:
            with suppress(OSError, ValueError):  # a request's thread has just closed it
                self._watched[each] = self._selector.register(each._fileno, events, each)

    def _handle(self, each: Any, events: int) -> None:
        self._resting.discard(each)
        if each.accepting:
            self._next_round = 0  # a newcomer to a full server takes an idle connection's place
        if events & selectors.EVENT_READ and self._is_open(each):
            wasyncore.read(each)
        if events & selectors.EVENT_WRITE and self._is_open(each):
            wasyncore.write(each)

    def _is_open(self, each: Any) -> bool:
        return self._sockets.get(each._fileno) is each


def _wanted_by(each: Any) -> int:
    reading = selectors.EVENT_READ if each.readable() else 0
    return reading | (selectors.EVENT_WRITE if each.writable() else 0)
