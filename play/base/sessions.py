"""The one codec for sessions and JSON columns: a dataclass goes in, as small versioned JSON.

A field that has its default is left out. So a new field needs only a default, a default must
never change, and any other change needs a function in earlier_formats.py.
"""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from cattrs.preconf.json import make_converter
from django.contrib.sessions.backends.base import SessionBase

from play.base.notation import read_actions, read_rules, write_actions, write_rules
from play.rules import Action, IllegalAction, Rules

Json = dict[str, Any]
Value = TypeVar("Value")

_converter = make_converter(omit_if_default=True, detailed_validation=False)
WRONG_SHAPE = (ValueError, TypeError, LookupError, AttributeError, OverflowError)


class Codec(Generic[Value]):
    """Reads and writes one dataclass as versioned JSON.

    Each of `upgrades` turns one version's JSON into the next, beginning with version 1. `check`
    raises ValueError or IllegalAction for a value that nobody could have stored.
    """

    def __init__(
        self,
        kind: type[Value],
        *upgrades: Callable[[Json], Json],
        check: Callable[[Value], object] | None = None,
    ) -> None:
        self.kind, self.upgrades, self.check = kind, upgrades, check
        self.version = len(upgrades) + 1

    def read(self, session: SessionBase, key: str) -> Value | None:
        return self.decode(session.get(key))

    def write(self, session: SessionBase, key: str, value: Value) -> None:
        session[key] = self.encode(value)

    def encode(self, value: Value) -> Json:
        return {"version": self.version, **_converter.unstructure(value, self.kind)}

    def decode(self, data: object) -> Value | None:
        """Return the stored value, or None if it is missing, damaged or from a later version."""
        if not isinstance(data, dict) or data.get("version") not in range(1, self.version + 1):
            return None
        try:
            for upgrade in self.upgrades[data["version"] - 1 :]:
                data = upgrade(data)
            value = _converter.structure(data, self.kind)
        except WRONG_SHAPE:
            return None
        try:
            if self.check:
                self.check(value)
        except (ValueError, IllegalAction):
            return None
        return value


def store_as_text(kind: Any, write: Callable[[Any], str], read: Callable[[str], Any]) -> None:
    """Store values of this type in a notation of their own, which is shorter than their fields."""
    _converter.register_unstructure_hook_func(lambda other: other == kind, write)
    _converter.register_structure_hook_func(
        lambda other: other == kind, lambda text, _: read(_exactly(text, str))
    )


def _exactly(value: object, kind: type[Value]) -> Value:
    """Return the value, or raise if its type is wrong. cattrs would turn None into "None"."""
    if not isinstance(value, kind):
        raise TypeError(f"Expected {kind.__name__}.")
    return value


_converter.register_structure_hook(str, lambda text, kind: kind(_exactly(text, str)))
_converter.register_structure_hook(int, _exactly)
store_as_text(Rules, write_rules, read_rules)
store_as_text(tuple[Action, ...], write_actions, read_actions)
