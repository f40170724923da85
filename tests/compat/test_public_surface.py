"""A program written against a release keeps working. docs/code.md says what is public."""

import csv
import dataclasses
import inspect
import json
from importlib import import_module
from pathlib import Path

import pytest

from tests.helpers import surface
from tests.helpers.cast import at, make_class, signed_in

ROOT = Path(__file__).parents[2]
RELEASES = {
    file.stem: json.loads(file.read_text(encoding="utf-8"))
    for file in sorted((ROOT / "tests/data/surface").glob("*.json"))
}
MODULES = [(name, module) for name, release in RELEASES.items() for module in release["modules"]]


@pytest.fixture(params=RELEASES)
def release(request):
    return RELEASES[request.param]


def takes_every_call(function, released):
    """Whether the shortest and the longest call still bind, by position and by name."""
    before = inspect.signature(eval(f"lambda {released}: None")).parameters.values()
    now = inspect.signature(function)
    named = [p for p in before if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)]
    in_order = [p.name for p in named if p.kind != p.KEYWORD_ONLY]
    try:
        for given in (named, [p for p in named if p.default is p.empty]):
            by_name = {p.name: None for p in given if p.kind != p.POSITIONAL_ONLY}
            now.bind(*[None] * (len(given) - len(by_name)), **by_name)
        now.bind_partial(*in_order)
    except TypeError:
        return False
    open_ended = {p.kind for p in before if p not in named}
    kinds = {p.kind for p in now.parameters.values()}
    return list(now.parameters)[: len(in_order)] == in_order and open_ended <= kinds


def breaks(owner, promised, path):
    fields = dataclasses.fields(owner) if dataclasses.is_dataclass(owner) else ()
    for name, was in promised.items():
        if not hasattr(owner, name):
            if name not in [field.name for field in fields]:
                yield f"{path}.{name} is gone"
            continue
        thing = getattr(owner, name)
        if "parameters" in was and not takes_every_call(thing, was["parameters"]):
            yield f"{path}.{name} must take ({was['parameters']})"
        if "unpacks into" in was and len(getattr(thing, "_fields", ())) != was["unpacks into"]:
            yield f"{path}.{name} must unpack into {was['unpacks into']} values"
        if "values" in was and not set(was["values"]) <= {member.value for member in thing}:
            yield f"{path}.{name} must have the values {was['values']}"
        if "form fields" in was and not set(was["form fields"]) <= set(thing.base_fields):
            yield f"{path}.{name} must have the fields {was['form fields']}"
        yield from breaks(thing, was.get("members", {}), f"{path}.{name}")


@pytest.mark.parametrize(("version", "module"), MODULES)
def test_names_and_arguments(version, module):
    if module == "shutbox_site.wsgi":  # importing it would migrate, and close the connection
        assert "application" in surface.defined_names(ROOT / "shutbox_site/wsgi.py")
    else:
        assert (
            list(breaks(import_module(module), RELEASES[version]["modules"][module], module)) == []
        )


@pytest.mark.parametrize(
    ("now", "is_kept"),
    [
        (lambda a, b=1, c=2: None, True),
        (lambda a, b: None, False),
        (lambda a, c=1: None, False),
        (lambda a, c=1, b=2: None, False),
        (lambda a, *, b=1: None, False),
        (lambda a, b=1, *, c: None, False),
    ],
)
def test_only_an_added_default_keeps_a_signature(now, is_kept):
    assert takes_every_call(now, "a, b=...") == is_kept


def test_routes_and_their_names(release):
    now = list(surface.routes())
    assert [route for route in release["routes"] if route not in now] == []


def test_flags_commands_and_variables(release):
    assert set(release["flags"]) <= set(surface.flags())
    assert set(release["variables"]) <= set(surface.variables(ROOT))


def test_csv_columns_keep_their_places(db, release):
    classroom = make_class("owner", ["Amara"])
    file = signed_in("owner").client.get(at(classroom, "report.csv")).getvalue()
    headings = next(csv.reader(file.decode("utf-8-sig").splitlines()))
    assert headings[: len(release["csv columns"])] == release["csv columns"]


def test_the_salt_of_stored_sessions_stays(settings):
    """Django makes it from the store's class name. Another salt would empty every session."""
    assert (
        import_module(settings.SESSION_ENGINE).SessionStore().key_salt
        == "django.contrib.sessions.SessionStore"
    )
