"""Take a first name and a surname from the columns that hold them."""

import re
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from play.classroom.roster.cells import is_nothing, is_suffix
from play.classroom.roster.table import Line, has_letters

_MIDDLE_INITIAL = re.compile(r" [A-Z]\.?$")
_FULL_STOP = re.compile(r"(?<=[^\W\d][^\W\dA-Z]{2})\.$")  # not the one after an initial or Jr


class Person(NamedTuple):
    first: str
    surname: str = ""


class Use(StrEnum):
    """What a column holds."""

    FIRST = "first"
    SURNAME = "surname"
    PREFERRED = "preferred"
    WHOLE = "whole"
    IGNORE = "ignore"


Block = dict[Use, int]  # the columns that name one pupil


def blocks_of(uses: Sequence[Use]) -> list[Block]:
    """A use that comes round again starts another pupil on the same line."""
    blocks: list[Block] = [{}]
    for column, use in enumerate(uses):
        if use in blocks[-1]:
            blocks.append({})
        if use is not Use.IGNORE:
            blocks[-1][use] = column
    return blocks


def name_cells(line: Line, block: Block) -> dict[Use, str]:
    cells = {use: line.cell(column) for use, column in block.items()}
    return {
        use: _FULL_STOP.sub("", cell)
        for use, cell in cells.items()
        if has_letters(cell) and not is_nothing(cell)
    }


def person_in(cells: dict[Use, str], is_switched: bool = False) -> Person | None:
    """`is_switched` says that a whole name with a comma in it is not in the usual order."""
    surname, whole = cells.get(Use.SURNAME, ""), cells.get(Use.WHOLE, "")
    parted = _parted(whole, is_switched)
    if first := cells.get(Use.PREFERRED) or cells.get(Use.FIRST):
        last_word = _without_suffix(whole).removeprefix(first).strip().split(" ")[-1]
        return _tidied(first, surname or (parted.surname if parted else last_word))
    if parted:
        return _tidied(parted.first, surname or parted.surname)
    if whole and surname:
        return _tidied(whole, surname)
    if alone := whole or surname:
        return _parted(alone, is_switched) or Person(alone.strip(", "))
    return None


def pieces_of(name: str) -> list[str]:
    """Cut at its commas, without any Jr."""
    pieces = (piece.strip() for piece in name.split(","))
    return [piece for piece in pieces if has_letters(piece) and not is_suffix(piece)]


def surname_is_last(one: str, other: str) -> bool:
    """Registers put the surname first, unless only the second name is in capitals."""
    return other.isupper() and not one.isupper()


def _parted(whole: str, is_switched: bool) -> Person | None:
    pieces = pieces_of(whole)
    if len(pieces) < 2:
        return None
    one, other = pieces[:2]
    return Person(one, other) if surname_is_last(one, other) != is_switched else Person(other, one)


def _tidied(first: str, surname: str) -> Person:
    first = _without_suffix(first)
    if surname:
        first = _MIDDLE_INITIAL.sub("", first.removesuffix(f" {surname}"))
    return Person(first, surname.replace(",", ""))


def _without_suffix(name: str) -> str:
    before, _, last = name.rpartition(" ")
    return before.rstrip(", ") if has_letters(before) and is_suffix(last) else name
