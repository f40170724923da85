"""Cut pasted text into rows of cells."""

import csv
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import Any

from play.base.names import is_visible, tidy

MOST_COLUMNS = 100  # any beyond these are ignored

_DELIMITERS = "\t;|,"
_EXCEL_HINT = re.compile(r'"?sep=.?"?\n', re.IGNORECASE)
_LINE_BREAK = re.compile(r"\r\n|[\r\v\f\x85\u2028\u2029]")
_ALIGNING_SPACES = re.compile(r"(?<=[^\s,;]) {2,}(?=[^\s,;])")
_TWO_NUMBERED = re.compile(r"\s*\d{1,3}[.)]? \D{1,60} \d{1,3}[.)]? [^\W\d]{2}")
_BEFORE_A_NUMBER = re.compile(r"(?<=\S) (?=\d{1,3}[.)]? [^\W\d])")
_BULLET = re.compile(
    r"^(?:[(#]?\d{1,3}(?:\s?[-–ـ/](?!\d)|[.):]+|\s)|\(?[a-z]\)\s"
    r"|[•●○◦▪■·☐□\uf0b7\uf0a7]|[-–—*]\s)\s*"
)
_ADDRESS = re.compile(r"\s*<[^<>@\s]+@[^<>\s]+>")
_EXCEL_TEXT = re.compile(r'="(.*)"')
_FORMULA_GUARD = re.compile(r"^'(?=[-=+@])")  # as in the report's own CSV
_MARKDOWN_BOLD = re.compile(r"\*\*(.+)\*\*")


@dataclass(frozen=True, eq=False)
class Line:
    """Lines compare by identity, since two may say the same."""

    cells: list[str]
    marks: list[str]  # the bullet or number that each cell began with, if any
    follows_gap: bool = False

    @classmethod
    def of(cls, typed: Iterable[str], follows_gap: bool = False) -> "Line":
        whole = [_unwrapped(cell) for cell in typed]
        marks = [found[0] if (found := _BULLET.match(cell)) else "" for cell in whole]
        cells = [cell.removeprefix(mark) for cell, mark in zip(whole, marks, strict=True)]
        return cls(cells, marks, follows_gap)

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def marked(self, column: int) -> str:
        """With its number, which in a class or a date is no bullet."""
        return self.marks[column] + self.cells[column] if column < len(self.cells) else ""

    @property
    def typed(self) -> list[str]:
        return [mark + cell for mark, cell in zip(self.marks, self.cells, strict=True)]

    @cached_property
    def worded(self) -> list[str]:
        return [cell for cell in self.cells if has_letters(cell)]

    def __str__(self) -> str:
        return " ".join(filter(None, self.typed))


def read_lines(text: str) -> tuple[list[Line], str]:
    """Every line with anything on it, and what separates the cells."""
    text = _LINE_BREAK.sub("\n", text.replace("\ufeff", "")).replace("\xa0", " ")
    if hint := _EXCEL_HINT.match(text):
        text = text[hint.end() :]
    typed = text.translate(str.maketrans("，、،；؛", ",,,;;")).split("\n")
    filled = [line for line in typed if line.strip()]
    delimiter = _delimiter(filled)
    if delimiter in ("", ",") and _is_aligned_with_spaces(filled):
        typed, delimiter = [_ALIGNING_SPACES.sub("\t", line.strip()) for line in typed], "\t"
    elif (
        filled
        and not delimiter
        and 2 * sum(map(bool, map(_TWO_NUMBERED.match, filled))) >= len(filled)
    ):
        typed, delimiter = [_BEFORE_A_NUMBER.sub("\t", line) for line in typed], "\t"
    rows = _split(typed, delimiter or "\t")
    lines = {place: Line.of(row) for place, row in enumerate(rows) if any(row)}
    places = [place for place, line in lines.items() if str(line)]
    steps = {later: later - earlier for earlier, later in pairwise(places)}
    spacing = min(steps.values(), default=1)  # in a double-spaced list, one blank line is no gap
    return [replace(lines[p], follows_gap=steps.get(p, 0) > spacing) for p in places], delimiter


def width_of(lines: Iterable[Line]) -> int:
    """Up to the last column with anything in it."""
    filled = (i for line in lines for i, cell in enumerate(line.cells[:MOST_COLUMNS]) if cell)
    return max(filled, default=0) + 1


def filled_cells(lines: Iterable[Line], column: int) -> list[str]:
    return [cell for line in lines if (cell := line.cell(column))]


def has_letters(cell: str) -> bool:
    return any(character.isalpha() for character in cell)


def has_figures(cell: str) -> bool:
    return bool(re.search(r"[\d@]", cell))


def mostly(test: Callable[[Any], object], items: Sequence[Any]) -> bool:
    return 2 * sum(bool(test(item)) for item in items) > len(items)


def _delimiter(lines: list[str]) -> str:
    """The first that is on half the lines, or failing that the one on most lines."""
    unquoted = [re.sub(r'"[^"]*"', "", line) for line in lines]
    counts = {mark: sum(mark in line for line in unquoted) for mark in _DELIMITERS}
    common = [mark for mark, count in counts.items() if count and 2 * count >= len(lines)]
    likeliest = max(counts, key=lambda mark: counts[mark])
    return common[0] if common else likeliest if counts[likeliest] else ""


def _is_aligned_with_spaces(lines: list[str]) -> bool:
    aligned = sum(bool(_ALIGNING_SPACES.search(line)) for line in lines if line.count(",") < 3)
    return aligned > 1 and 3 * aligned >= 2 * len(lines)


def _split(lines: list[str], delimiter: str) -> list[list[str]]:
    try:
        ended = (line.rstrip(" ") + "\n" for line in lines)
        return list(csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        # A stray quote must not swallow the pupils after it.
        return [[cell.strip(' "') for cell in line.split(delimiter)] for line in lines]


def _unwrapped(typed: str) -> str:
    if not typed:
        return ""
    cell = _FORMULA_GUARD.sub("", _ADDRESS.sub("", tidy(typed)))
    if wrapped := _EXCEL_TEXT.fullmatch(cell) or _MARKDOWN_BOLD.fullmatch(cell):
        cell = wrapped[1]
    if len(cell) > 2 and cell[0] + cell[-1] in ("“”", "''"):
        cell = cell[1:-1]
    return cell.strip() if cell.isascii() or is_visible(cell) else ""
