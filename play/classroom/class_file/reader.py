"""Read a class file and check all of it, before anything is stored.

Each value is checked by its model field, so a new column or choice needs nothing here.
"""

import gzip
import json
import re
import zlib
from collections.abc import Callable, Iterator
from datetime import date, datetime
from functools import lru_cache, partial
from io import BytesIO
from typing import Any, NamedTuple, TypeAlias, cast

from django.core.exceptions import ValidationError
from django.db.backends.base.operations import BaseDatabaseOperations
from django.db.models import Field, Model
from django.utils.translation import gettext as _

from play.classroom.class_file.columns import (
    COLUMNS,
    FORMAT,
    MOST_ANSWERS,
    MOST_TURNS,
    TABLES,
    VERSION,
    as_written,
)
from play.classroom.learners import stored_fact
from play.classroom.models import MOST_PUPILS, TURN_LENGTHS, Classroom, Pupil, PupilTurn
from play.learning.evidence import NUMBER_BONDS
from play.learning.facts import PAIRS
from play.practice.animals import ANIMALS

_MOST_UNPACKED_BYTES, _LONGEST_LINE = 120_000_000, 1_000_000
_YEARS = range(1970, 2200)
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
# The text columns that have no choices to check them, other than what a teacher types.
_SHAPES = {
    "parts": r"(\d{1,3}(\+\d{1,3})*)?",
    "facts": r"(\d{1,3}\+\d{1,3}(,\d{1,3}\+\d{1,3})*)?",
    "asked": r"(#\d{1,3}|\d{1,3}[-+]\d{1,3}=\?|\d{1,3}\+\?=\d{1,3})?",
    "language": r"([a-z]{2,3}(-[a-z0-9]+)*)?",
}

AnyField: TypeAlias = "Field[Any, Any]"


class UnusableFile(Exception):
    """A class file cannot be opened. The message is shown to the teacher."""


class FiledTurn(NamedTuple):
    turn: PupilTurn
    answers: list[tuple[Any, ...]]  # in the order of COLUMNS, as models would take far more memory


class FiledClass(NamedTuple):
    """A class as read from its file, in model instances that are not yet saved."""

    classroom: Classroom
    pupils: list[Pupil]
    turns: list[FiledTurn]


def read_class_file(packed: bytes) -> FiledClass:
    if not packed.startswith(b"\x1f\x8b"):
        raise _not_a_class_file()
    try:
        _check_whole(packed)
        with gzip.open(BytesIO(packed)) as file:
            lines = iter(partial(file.readline, _LONGEST_LINE), b"")
            return _read_class(_read_heading(next(lines, b"")), map(json.loads, lines))
    except (
        *(OSError, EOFError, zlib.error, StopIteration, RecursionError),
        *(ValueError, TypeError, LookupError, OverflowError, ValidationError),
    ) as error:
        raise UnusableFile(_("That class file is damaged. Download it again.")) from error


def fields_of(model: type[Model]) -> list[AnyField]:
    return [cast(AnyField, model._meta.get_field(name)) for name in COLUMNS[model]]


class _Rows:
    """Reads one model's rows. A column that an older file lacks gets its default."""

    def __init__(self, model: type[Model], columns: list[str]) -> None:
        if not set(columns) <= set(COLUMNS[model]):
            raise _too_new()
        self.names, self.width = COLUMNS[model], len(columns)
        self.readers = [
            (columns.index(field.name), _reader_of(field))
            if field.name in columns
            else (0, partial(_default_of, field))
            for field in fields_of(model)
        ]

    def values(self, row: object) -> tuple[Any, ...]:
        _require(isinstance(row, list) and len(row) == self.width)
        return tuple([read(cast(list[object], row)[place]) for place, read in self.readers])

    def named(self, row: object) -> dict[str, Any]:
        return dict(zip(self.names, self.values(row), strict=True))


def _check_whole(packed: bytes) -> None:
    """Check the file's unpacked size and gzip checksum, which is quick, before parsing it."""
    size = lines = 0
    with gzip.open(BytesIO(packed)) as file:
        while chunk := file.read(_LONGEST_LINE):
            size, lines = size + len(chunk), lines + chunk.count(b"\n")
            if size > _MOST_UNPACKED_BYTES or lines > MOST_TURNS + 2:
                raise _too_big()


def _read_heading(line: bytes) -> dict[str, _Rows]:
    if FORMAT.encode() not in line:
        raise _not_a_class_file()
    heading = json.loads(line)
    if heading["version"] > VERSION or not set(heading["columns"]) <= TABLES.keys():
        raise _too_new()
    _require(heading["format"] == FORMAT and heading["version"] >= 1)
    return {name: _Rows(model, heading["columns"][name]) for name, model in TABLES.items()}


def _read_class(rows: dict[str, _Rows], lines: Iterator[Any]) -> FiledClass:
    register = next(lines)
    if len(register["pupils"]) > MOST_PUPILS:
        raise _too_big()
    classroom = Classroom(**rows["class"].named(register["class"]))
    pupils = [Pupil(classroom=classroom, **rows["pupil"].named(row)) for row in register["pupils"]]
    # A plan refuses settings that do not go together.
    _require(classroom.plan and all(pupil.plan and pupil.animal in ANIMALS for pupil in pupils))
    _require(classroom.boxes_a_turn in (None, *TURN_LENGTHS))
    places, turns, count = dict(enumerate(pupils)), [], 0
    number, kind, parts, total = map(
        rows["answer"].names.index, ["number", "kind", "parts", "total"]
    )
    for line in lines:
        turn = PupilTurn(pupil=places[line["pupil"]], **rows["turn"].named(line["turn"]))
        answers = [rows["answer"].values(row) for row in line["answers"]]
        _require(turn.plan and len({answer[number] for answer in answers}) == len(answers))
        _require(all(_is_a_fact(answer[kind], answer[parts], answer[total]) for answer in answers))
        if (count := count + len(answers)) > MOST_ANSWERS:
            raise _too_big()
        turns.append(FiledTurn(turn, answers))
    return FiledClass(classroom, pupils, turns)


@lru_cache(maxsize=4096)
def _is_a_fact(kind: str, parts: str, total: int) -> bool:
    fact = stored_fact(kind, parts, total)
    return fact.kind not in NUMBER_BONDS or (
        tuple(sorted(fact.parts)) in PAIRS and sum(fact.parts) == total
    )


def _reader_of(field: AnyField) -> Callable[[Any], object]:
    """A function that checks one column's values. It caches, as most values repeat."""
    return lru_cache(maxsize=4096, typed=True)(partial(_checked, field))


def _default_of(field: AnyField, _unused: object) -> object:
    _require(field.has_default() or field.blank)
    return field.get_default()


def _checked(field: AnyField, written: object) -> object:
    try:
        value = field.clean(written, None)
    except ValidationError as error:
        if error.error_list[0].code == "invalid_choice" and isinstance(written, str):
            raise _too_new() from error
        raise
    # Django would take 7 for a name, and "7" for a number.
    again = as_written(value)
    _require(again == written and type(again) is type(written))
    if isinstance(value, date):
        _require(value.year in _YEARS and (not isinstance(value, datetime) or value.tzinfo))
    elif isinstance(value, str):
        _require(not _UNSTORABLE.search(value))
        _require(field.name not in _SHAPES or re.fullmatch(_SHAPES[field.name], value, re.ASCII))
    elif type(value) is int:
        # SQLite would take any size, but the class may go on to PostgreSQL.
        least, most = BaseDatabaseOperations.integer_field_ranges[field.get_internal_type()]
        _require(least <= value <= most)
    return value


def _require(condition: object) -> None:
    if not condition:
        raise ValueError


def _not_a_class_file() -> UnusableFile:
    return UnusableFile(_("That is not a class file. Choose one whose name ends in .shutbox."))


def _too_new() -> UnusableFile:
    return UnusableFile(_("That file is from a newer Shut the Box. Upgrade this copy first."))


def _too_big() -> UnusableFile:
    return UnusableFile(_("That file is too big. It holds more than one class can bring in."))
