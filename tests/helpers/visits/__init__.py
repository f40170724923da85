"""What test_who_may_see_what.py sends to a route. It finds every route by itself.

A route that needs more than the usual fields has a row in the `visits(cast)` of any module here.
"""

from importlib import import_module
from pkgutil import iter_modules
from typing import NamedTuple


class Cast(NamedTuple):
    classroom: object
    pupils: list
    turn: object  # the first pupil's, with one wrong answer
    colleague: object
    next_door: object  # the owner's other class


class Visit(NamedTuple):
    query: str = ""
    form: dict | None = None
    ids: dict | None = None  # for the address, beyond the class, pupil and turn
    is_for_the_owner: bool = False


def visits_for(cast):
    modules = [import_module(f"{__name__}.{found.name}") for found in iter_modules(__path__)]
    return {route: visit for module in modules for route, visit in module.visits(cast).items()}
