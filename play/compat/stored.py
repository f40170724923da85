"""Read stored JSON by checking it, so that only bad data, and never a coding slip, loses a game.

Every refusal is a ValueError, as it is for a malformed value in the rules.
"""

from collections.abc import Container
from typing import Any, TypeVar

from django.contrib.sessions.backends.base import SessionBase

Json = dict[str, Any]
Value = TypeVar("Value")


class Unreadable(ValueError):
    """Stored data is missing, of an unknown version, or not what was written."""


def entry(session: SessionBase, key: str, versions: Container[int] = (1,)) -> Json:
    data = checked(session.get(key), dict)
    if field(data, "version", int) not in versions:
        raise Unreadable(f"{key} has an unknown version.")
    return data


def field(data: Json, name: str, kind: type[Value], default: Value | None = None) -> Value:
    """A `default` serves a field that earlier versions did not write."""
    return checked(data.get(name, default), kind)


def items(value: object, kind: type[Value]) -> tuple[Value, ...]:
    # A tuple has been put in the session, but has not yet been through JSON.
    if not isinstance(value, list | tuple):
        raise Unreadable(f"Expected a list, not {type(value).__name__}.")
    return tuple(checked(item, kind) for item in value)


def row(value: object, *kinds: type) -> tuple[Any, ...]:
    """A list with a kind for each place."""
    cells = items(value, object)
    if len(cells) != len(kinds):
        raise Unreadable(f"Expected {len(kinds)} values, not {len(cells)}.")
    return tuple(map(checked, cells, kinds))


def checked(value: object, kind: type[Value]) -> Value:
    if not isinstance(value, kind):
        raise Unreadable(f"Expected {kind.__name__}, not {type(value).__name__}.")
    return value
