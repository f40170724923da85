"""Turn an uploaded file into the text that pasting it would have given. It stays in memory."""

import csv
import re
from io import StringIO
from pathlib import PurePath
from typing import NamedTuple

from charset_normalizer import from_bytes

from play.classroom.lists import refusals
from play.classroom.lists.refusals import LARGEST_FILE, LARGEST_TEXT, MOST_LINES, UnreadableFile
from play.classroom.lists.workbooks import visible_sheets
from play.classroom.roster import read_names as read_names  # the docs give it here too
from play.classroom.roster.table import has_letters
from play.classroom.roster.words import LANGUAGES

_WORKBOOKS = (".xlsx", ".xls", ".ods")
_UNMARKED = ["utf_16_le", "utf_16_be"]  # almost any bytes pass for these, but real ones have zeros
_MOST_MESS = 1.01  # enough for "Micha³", which she is then told about
_MARKS = "’‘“”–—°ºª\xa0"  # at home in any language
_CELL = re.compile(r"[^\t,;|]+")
_NOT_PLAIN_TEXT = re.compile(
    r"[\x01-\x08\x0e-\x19]|\A\s*(?:%PDF|\{\\rtf|<!doctype|<html|<\?xml)", re.I
)


class Sheet(NamedTuple):
    name: str
    text: str
    is_a_guess: bool = False  # its accents may have been misread


def read_file(file_name: str, content: bytes, language: str = "en") -> list[Sheet]:
    """Each sheet with any words on it. A text file is one sheet. `language` is the teacher's."""
    kind = PurePath(file_name).suffix.lower()
    if kind not in (*_WORKBOOKS, ".csv", ".txt"):
        raise UnreadableFile(refusals.WRONG_KIND)
    if not content:
        raise UnreadableFile(refusals.EMPTY)
    if len(content) > LARGEST_FILE:
        raise UnreadableFile(refusals.TOO_LARGE)
    if kind in _WORKBOOKS:
        sheets = [Sheet(name, _as_pasted(rows)) for name, rows in visible_sheets(content)]
    else:
        sheets = [_decoded(content, language)]
    sheets = [sheet for sheet in sheets if has_letters(sheet.text)]
    if sum(len(sheet.text.encode()) for sheet in sheets) > LARGEST_TEXT:
        raise UnreadableFile(refusals.TOO_MUCH_TEXT)
    if refusal := max((why_too_large(sheet.text) for sheet in sheets), default=""):
        raise UnreadableFile(refusal)
    if not sheets:
        raise UnreadableFile(refusals.EMPTY)
    return sheets


def why_too_large(text: str) -> str:
    """Blank for a list that is worth reading."""
    if len(text.encode()) > LARGEST_TEXT:
        return refusals.TOO_MUCH_TEXT
    lines = [line for line in text.splitlines() if line.strip(" \t,;")]
    along_a_line = max((len(_CELL.findall(line)) for line in lines), default=0)
    return refusals.TOO_MANY_LINES if max(len(lines), along_a_line) > MOST_LINES else ""


def _decoded(content: bytes, language: str) -> Sheet:
    own = LANGUAGES.get(language.partition("-")[0], LANGUAGES["en"])
    # Left to choose among every encoding, the library misreads a third of short Western lists.
    encodings = ["utf_8", "utf_16", own["code_page"], *(_UNMARKED if 0 in content else [])]
    best = from_bytes(content, cp_isolation=encodings, threshold=_MOST_MESS).best()
    if best is None or _NOT_PLAIN_TEXT.search(text := str(best)):
        raise UnreadableFile(refusals.NOT_TEXT)
    foreign = {c for c in text.lower() if not c.isascii()} - set(own["letters"] + _MARKS)
    return Sheet("", text, is_a_guess=best.encoding == own["code_page"] and bool(foreign))


def _as_pasted(rows: list[list[str]]) -> str:
    width, text = max(map(len, rows), default=0), StringIO()
    if width == 1:
        return "".join(f"{''.join(cells)}\n" for cells in rows)
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(rows)
    return text.getvalue()
