"""Turn an uploaded file into the text that pasting it would have given. It stays in memory."""

import codecs
import csv
import re
import warnings
from collections.abc import Iterable, Iterator
from datetime import datetime
from io import BytesIO, StringIO
from pathlib import PurePath
from typing import NamedTuple
from zipfile import ZipFile

from play.classroom.lists.reader.table import MOST_COLUMNS, has_letters

LARGEST_TEXT = 200_000
LARGEST_FILE = 1_000_000
LARGEST_UNPACKED = 5_000_000
MOST_LINES = 1200
MOST_SHEETS = 40
_LAST_ROW = 20_000  # a sheet may have many empty rows that are only coloured in

_ONLY_THE_NAMES = "Copy just the columns of names, and paste them here."
_TOO_MUCH_TEXT = f"A class list can be {LARGEST_TEXT // 1000} kB at most. {_ONLY_THE_NAMES}"
_TOO_LARGE = f"A file can be {LARGEST_FILE // 10**6} MB at most. {_ONLY_THE_NAMES}"
_TOO_LARGE_UNPACKED = (
    f"A workbook can unpack to {LARGEST_UNPACKED // 10**6} MB at most. {_ONLY_THE_NAMES}"
)
_TOO_MANY_ROWS = f"A sheet can have {MOST_LINES:,} rows at most. Paste just your own class here."
_TOO_MANY_LINES = (
    f"A list can have {MOST_LINES:,} lines at most, and a class 120 pupils at most. "
    "Paste just your own class here."
)
_TOO_MANY_SHEETS = f"A workbook can have {MOST_SHEETS} sheets at most. {_ONLY_THE_NAMES}"
_WRONG_KIND = (
    "That kind of file cannot be read. Save it as .xlsx, .csv or .txt, or paste the names."
)
_NOT_TEXT = (
    "That file does not hold plain text. Save it again as .xlsx or .csv, or paste the names."
)
_NOT_A_WORKBOOK = (
    "That workbook cannot be opened. It may be damaged or have a password. "
    "Save it again as .xlsx, or paste the names."
)
_EMPTY = "There are no names in that file."
_CELL = re.compile(r"[^\t,;|]+")
_NOT_PLAIN_TEXT = re.compile(
    r"[\x01-\x08\x0e-\x19]|\A\s*(?:%PDF|\{\\rtf|<!doctype|<html|<\?xml)", re.I
)


class UnreadableFile(ValueError):
    """Its message says why, and what to do instead."""


class Sheet(NamedTuple):
    name: str
    text: str


def read_file(file_name: str, content: bytes) -> list[Sheet]:
    """Each sheet with any words on it. A text file is one sheet."""
    kind = PurePath(file_name).suffix.lower()
    if kind not in (".xlsx", ".csv", ".txt"):
        raise UnreadableFile(_WRONG_KIND)
    if not content:
        raise UnreadableFile(_EMPTY)
    if len(content) > LARGEST_FILE:
        raise UnreadableFile(_TOO_LARGE)
    sheets = _workbook(content) if kind == ".xlsx" else [Sheet("", _decoded(content))]
    sheets = [sheet for sheet in sheets if has_letters(sheet.text)]
    if sum(len(sheet.text.encode()) for sheet in sheets) > LARGEST_TEXT:
        raise UnreadableFile(_TOO_MUCH_TEXT)
    if refusal := max((why_too_large(sheet.text) for sheet in sheets), default=""):
        raise UnreadableFile(refusal)
    if not sheets:
        raise UnreadableFile(_EMPTY)
    return sheets


def why_too_large(text: str) -> str:
    """Blank for a list that is worth reading."""
    if len(text.encode()) > LARGEST_TEXT:
        return _TOO_MUCH_TEXT
    lines = [line for line in text.splitlines() if line.strip(" \t,;")]
    along_a_line = max((len(_CELL.findall(line)) for line in lines), default=0)
    return _TOO_MANY_LINES if max(len(lines), along_a_line) > MOST_LINES else ""


def _decoded(content: bytes) -> str:
    for encoding in _encodings(content):
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError:
            continue
        if not _NOT_PLAIN_TEXT.search(text):
            return text
    raise UnreadableFile(_NOT_TEXT)


def _encodings(content: bytes) -> tuple[str, ...]:
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ("utf-16",)
    # With no mark, UTF-16 shows by the zero in every other byte of Latin text.
    for zeros, encoding in ((content[1::2], "utf-16-le"), (content[::2], "utf-16-be")):
        if 2 * zeros.count(0) > len(zeros):
            return (encoding,)
    return "utf-8-sig", "cp1252"


def _workbook(content: bytes) -> list[Sheet]:
    try:
        with ZipFile(BytesIO(content)) as archive:
            # zipfile never unpacks more than the size that a member declares.
            if sum(member.file_size for member in archive.infolist()) > LARGEST_UNPACKED:
                raise UnreadableFile(_TOO_LARGE_UNPACKED)
        with warnings.catch_warnings(action="ignore"):  # about styles, and they may quote a cell
            return list(_visible_sheets(content))
    except UnreadableFile:
        raise
    except Exception as error:  # a damaged workbook can make openpyxl raise almost anything
        raise UnreadableFile(_NOT_A_WORKBOOK) from error


def _visible_sheets(content: bytes) -> Iterator[Sheet]:
    from openpyxl import load_workbook  # here, so that it does not slow the game's start

    workbook = load_workbook(BytesIO(content), read_only=True, data_only=True, keep_links=False)
    sheets = [sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"]
    if len(sheets) > MOST_SHEETS:
        raise UnreadableFile(_TOO_MANY_SHEETS)
    for sheet in sheets:
        sheet.reset_dimensions()  # some programs write them wrongly
        yield Sheet(
            sheet.title, _as_pasted(sheet.iter_rows(max_col=MOST_COLUMNS, values_only=True))
        )


def _as_pasted(rows: Iterable[tuple[object, ...]]) -> str:
    kept: list[list[str]] = []
    filled = size = 0
    for number, row in enumerate(rows):
        cells = [_as_text(value) for value in row] if any(row) else []
        while cells and not cells[-1]:
            cells.pop()
        filled, size = filled + bool(cells), size + sum(map(len, cells))
        if filled > MOST_LINES or number > _LAST_ROW:
            raise UnreadableFile(_TOO_MANY_ROWS)
        if size > LARGEST_TEXT:
            raise UnreadableFile(_TOO_MUCH_TEXT)
        if cells or (kept and kept[-1]):
            kept.append(cells)
    width, text = max(map(len, kept), default=0), StringIO()
    if width == 1:
        return "".join(f"{''.join(cells)}\n" for cells in kept)
    padded = (cells + [""] * (width - len(cells)) for cells in kept)
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(padded)
    return text.getvalue()


def _as_text(value: object) -> str:
    if isinstance(value, datetime):
        return str(value).removesuffix(" 00:00:00")
    return "" if value is None else " ".join(str(value).split())
