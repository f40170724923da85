"""The game.

Importing this package also lets a released name be found after it has moved. compat/names.toml
says where each one went, and an adapter is loaded only when a program asks for its name.
"""

import sys
import tomllib
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

_TABLE: dict[str, dict[str, str]] = tomllib.loads(
    (Path(__file__).parent / "compat/names.toml").read_text(encoding="utf-8")
)


def _homes_of(old: str) -> dict[str, tuple[str, str]]:
    """For each name that `old` had: where it is now, and what it is called there."""
    return {
        word.partition("=")[0]: (home, word.rpartition("=")[2])
        for home, words in _TABLE.get(old, {}).items()
        for word in words.split()
    }


class _RetiredMember:
    """Stands on one of today's classes for a member that an adapter class now holds."""

    def __init__(self, adapter: str, name: str) -> None:
        self.adapter, self.name = adapter, name

    def __get__(self, instance: object, owner: type) -> Any:
        member = vars(resolve_name(self.adapter))[self.name]
        return member.__get__(instance, owner) if hasattr(member, "__get__") else member


def _give_old_names(module: ModuleType) -> None:
    homes = _homes_of(module.__name__)

    def find(name: str) -> Any:
        if name == "__all__":
            return [each for each in (*vars(module), *homes) if not each.startswith("_")]
        if name not in homes:
            raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
        return getattr(import_module(homes[name][0]), homes[name][1])

    vars(module).update(__getattr__=find, __dir__=lambda: sorted({*vars(module), *homes}))
    if "__all__" in vars(module):
        vars(module)["__all__"] += homes
    for old in _TABLE:
        place, _, owner = old.partition(":")
        if owner and place == module.__name__:
            for name, home in _homes_of(old).items():
                setattr(vars(module)[owner], name, _RetiredMember(*home))


class _Gone(Loader):
    def exec_module(self, module: ModuleType) -> None:
        _give_old_names(module)


class _StillHere(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        _give_old_names(module)


class _ReleasedModules(MetaPathFinder):
    names = frozenset(old.partition(":")[0] for old in _TABLE)

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in self.names:
            return None
        spec = PathFinder.find_spec(name, path)
        if spec is None or spec.origin is None:  # an upgrade can leave an empty folder behind
            return ModuleSpec(name, _Gone(), is_package=True)
        spec.loader = _StillHere(name, spec.origin)
        return spec


sys.meta_path.insert(0, _ReleasedModules())
