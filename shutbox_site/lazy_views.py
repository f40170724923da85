"""Name views in a URL file without importing them.

Drawing one link loads every URL file. If those imported every view, the first page would wait for
the reports, the class lists and the solver, and miss the benchmark's target for the start.
"""

from collections.abc import Callable
from functools import cached_property
from importlib import import_module
from typing import Any

from django.http import HttpResponseBase

View = Callable[..., HttpResponseBase]


class LazyViews:
    """`LazyViews("play.web.views.odds").odds` is that view, imported when it is first used."""

    def __init__(self, module: str) -> None:
        self._module = module

    def __getattr__(self, name: str) -> View:
        return _LazyView(self._module, name)


class _LazyView:
    def __init__(self, module: str, name: str) -> None:
        self.__module__, self.__name__, self.__qualname__ = module, name, name

    @cached_property
    def _view(self) -> View:
        view: View = vars(import_module(self.__module__))[self.__name__]
        return view

    def __call__(self, *arguments: Any, **named: Any) -> HttpResponseBase:
        return self._view(*arguments, **named)

    def __getattr__(self, mark: str) -> Any:
        """What decorators put on the view, such as `is_slow`."""
        if mark == "view_class":  # Django asks every view this as it loads the routes
            raise AttributeError(mark)
        return getattr(self._view, mark)
