"""Describe the public surface of the code on the import path, as JSON.

tests/data/surface/ holds what this printed for each release. To add one, in that release's
checkout: `PYTHONPATH=. python PATH/TO/describing.py > VERSION.json`.
"""

import ast
import dataclasses
import enum
import inspect
import json
import os
import re
import tempfile
from importlib import import_module
from pathlib import Path

import django
from django.db.models import Model
from django.forms import BaseForm
from django.urls import URLResolver, get_resolver

GLUE = ("play.web.board", "play.web.table", "play.practice.board")


def public_modules(root):
    for file in sorted([*root.glob("play/**/*.py"), *root.glob("shutbox_site/**/*.py")]):
        parts = file.relative_to(root).with_suffix("").parts
        name = ".".join(parts).removesuffix(".__init__")
        if name not in GLUE and not {"templatetags", "migrations", "__main__"} & set(parts):
            yield name, file


def defined_names(file):
    """What a module makes itself, and what a package lists in `__all__`."""
    for node in ast.parse(file.read_text(encoding="utf-8")).body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            targets = getattr(node, "targets", None) or [node.target]
            names = [n.id for t in targets for n in ast.walk(t) if isinstance(n, ast.Name)]
            yield from ast.literal_eval(node.value) if names == ["__all__"] else names


def parameters(function):
    """As in a `def`, without types or the values of defaults: `a, b=..., *, c`."""
    bare = [
        p.replace(annotation=p.empty, default=p.empty if p.default is p.empty else ...)
        for p in inspect.signature(function).parameters.values()
    ]
    return str(inspect.Signature(bare))[1:-1].replace("Ellipsis", "...")


def is_ours(thing):
    return getattr(thing, "__module__", "").startswith(("play.", "shutbox_site."))


def describe(thing):
    if inspect.isclass(thing) and is_ours(thing):
        return describe_class(thing)
    return {"parameters": parameters(thing)} if callable(thing) and is_ours(thing) else {}


def describe_class(cls):
    names = {name for base in cls.__mro__ if is_ours(base) for name in vars(base)}
    found = {"members": {}}
    for name in sorted(name for name in names if not name.startswith("_")):
        member = getattr(cls, name, None)
        is_method = inspect.isroutine(member) and is_ours(member)
        found["members"][name] = {"parameters": parameters(member)} if is_method else {}
    if issubclass(cls, enum.Enum):
        found["values"] = [member.value for member in cls]
    elif issubclass(cls, BaseForm):
        found["form fields"] = list(cls.base_fields)
        if is_ours(cls.__init__):
            found["parameters"] = parameters(cls)
    elif issubclass(cls, tuple):
        found["parameters"], found["unpacks into"] = parameters(cls), len(cls._fields)
    elif not issubclass(cls, Model) and is_ours(cls.__init__):
        found["parameters"] = parameters(cls)
    if dataclasses.is_dataclass(cls):
        found["members"] |= {field.name: {} for field in dataclasses.fields(cls)}
    return found


def routes(patterns=None, prefix="/"):
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        if isinstance(pattern, URLResolver):
            yield from routes(pattern.url_patterns, prefix + str(pattern.pattern))
        else:
            yield [prefix + str(pattern.pattern), pattern.name]


def flags():
    from shutbox_site.launcher.command import _parser

    return sorted(set(re.findall(r"--[a-z-]+|(?<=^    )[a-z]+", _parser().format_help(), re.M)))


def variables(root):
    source = "".join(file.read_text() for file in root.glob("shutbox_site/**/*.py"))
    return sorted(set(re.findall(r"SHUTBOX_[A-Z_]+|DATABASE_URL", source)))


def describe_release(root):
    from play.classroom.progress.spreadsheet import _HEADINGS

    modules = {}
    for name, file in public_modules(root):
        module = import_module(name)
        public = [found for found in defined_names(file) if not found.startswith("_")]
        modules[name] = {found: describe(getattr(module, found)) for found in public}
    return {
        "modules": modules,
        "routes": list(routes()),
        "flags": flags(),
        "variables": variables(root),
        "csv columns": _HEADINGS,
    }


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data:
        os.environ.update(SHUTBOX_DATA_DIR=data, DJANGO_SETTINGS_MODULE="shutbox_site.settings")
        django.setup()
        print(json.dumps(describe_release(Path.cwd()), indent=1))
