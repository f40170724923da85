"""Adapters for the retired machinery of the site."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from django.http import HttpResponseBase
from waitress import wasyncore

from play.base.locking import View as Marked
from play.base.locking import locks_for_itself, on_slow_thread

LazyView = Callable[..., HttpResponseBase]


def slow(view: Marked) -> Marked:
    """Both `on_slow_thread` and `locks_for_itself`."""
    return on_slow_thread(locks_for_itself(view))


class LazyViews:
    """`LazyViews("play.web.study.odds").odds` is that view."""

    def __init__(self, module: str) -> None:
        self._module = module

    def __getattr__(self, name: str) -> LazyView:
        view: LazyView = getattr(import_module(self._module), name)
        return view


class SocketLoop:
    """Waitress's own loop, over a map of its sockets."""

    def __init__(self, sockets: dict[int, Any]) -> None:
        self._sockets = sockets

    def run(self) -> None:
        wasyncore.loop(timeout=1, use_poll=True, map=self._sockets)

    def step(self) -> None:
        wasyncore.loop(timeout=1, use_poll=True, map=self._sockets, count=1)
