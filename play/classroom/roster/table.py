"""Cut pasted text into rows of cells."""

import csv
import re
from typing import NamedTuple

from play.web.names import tidy

_DELIMITERS = "\t;|,"
_EXCEL_HINT = re.compile(r'"?sep=.?"?\n', re.IGNORECASE)
_LINE_BREAK = re.compile(r"\r\n|[\r\v\f\x85\u2028\u2029]")
_ALIGNING_SPACES = re.compile(r"(?<=[^\s,;]) {2,}(?=\S)")
_BULLET = re.compile(r"^(?:[(#]?\d{1,3}(?:[.):]+|\s[-–]\s|\s)|[•●○◦▪■·☐□\uf0b7\uf0a7]|[-–—*]\s)\s*")
_ADDRESS = re.compile(r"\s*<[^<>@\s]+@[^<>\s]+>")
_EXCEL_TEXT = re.compile(r'="(.*)"')


class Table(NamedTuple):
    rows: list[list[str]]
    delimiter: str


def read_table(text: str) -> Table:
    text = _LINE_BREAK.sub("\n", text.replace("\ufeff", "")).replace("\xa0", " ")
    if hint := _EXCEL_HINT.match(text):
        text = text[hint.end() :]
    text = text.translate(str.maketrans("，、；", ",,;"))
    lines = [line for line in text.split("\n") if line.strip()]
    delimiter = _delimiter(lines)
    if not delimiter and _is_aligned_with_spaces(lines):
        lines, delimiter = [_ALIGNING_SPACES.sub("\t", line.strip()) for line in lines], "\t"
    rows = [[_cell(cell) for cell in row] for row in _split(lines, delimiter or "\t")]
    return Table([row for row in rows if any(map(has_letters, row))], delimiter)


def has_letters(cell: str) -> bool:
    return any(character.isalpha() for character in cell)


def _delimiter(lines: list[str]) -> str:
    """The first that is on half the lines, or failing that the one on most lines."""
    unquoted = [re.sub(r'"[^"]*"', "", line) for line in lines]
    counts = {mark: sum(mark in line for line in unquoted) for mark in _DELIMITERS}
    common = [mark for mark, count in counts.items() if count and 2 * count >= len(lines)]
    likeliest = max(counts, key=lambda mark: counts[mark])
    return common[0] if common else likeliest if counts[likeliest] else ""


def _is_aligned_with_spaces(lines: list[str]) -> bool:
    aligned = sum(bool(_ALIGNING_SPACES.search(line)) for line in lines)
    return aligned > 1 and 3 * aligned >= 2 * len(lines)


def _split(lines: list[str], delimiter: str) -> list[list[str]]:
    try:
        ended = (line.rstrip(" ") + "\n" for line in lines)
        return list(csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        # A stray quote must not swallow the pupils after it.
        return [[cell.strip(' "') for cell in line.split(delimiter)] for line in lines]


def _cell(typed: str) -> str:
    cell = _ADDRESS.sub("", tidy(typed))
    if formula := _EXCEL_TEXT.fullmatch(cell):
        cell = formula[1]
    if len(cell) > 2 and cell[0] + cell[-1] in ("“”", "''"):
        cell = cell[1:-1]
    return _BULLET.sub("", cell)
