"""Read a workbook's cells with calamine, in a process of its own.

Calamine sets aside memory for every cell up to the farthest, and ends its whole process if it gets
none. So a child process reads the workbook from its input, and writes JSON.
"""

import json
import os
import subprocess
import sys
from io import BytesIO
from itertools import groupby
from typing import TYPE_CHECKING
from zipfile import ZipFile, is_zipfile

from play.base.names import tidy
from play.classroom.lists import refusals
from play.classroom.lists.refusals import UnreadableFile
from play.classroom.roster.table import MOST_COLUMNS

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

_MOST_MEMORY = 512 * 2**20
_MOST_SECONDS = 10
_MOST_CELLS = 5_000_000  # from the first cell that holds anything to the farthest
Sheets = list[tuple[str, list[list[str]]]]


def visible_sheets(content: bytes) -> Sheets:
    """Each sheet's name and rows. One empty row stands for any run of them."""
    program = f"import sys; sys.path[:] = {sys.path!r}; from {__name__} import _main; _main()"
    try:
        done = subprocess.run(
            [sys.executable, "-I", "-c", program],
            input=content,
            capture_output=True,
            timeout=_MOST_SECONDS,
            env=os.environ | {"RUST_BACKTRACE": "0"},
            check=True,
        )
    except subprocess.SubprocessError as error:
        raise UnreadableFile(refusals.NOT_A_WORKBOOK) from error
    answer: Sheets | str = json.loads(done.stdout)
    if isinstance(answer, str):
        raise UnreadableFile(answer)
    return answer


def _main() -> None:
    if sys.platform == "linux":
        import resource

        most = resource.getrlimit(resource.RLIMIT_AS)[0]
        most = _MOST_MEMORY if most == resource.RLIM_INFINITY else min(most, _MOST_MEMORY)
        resource.setrlimit(resource.RLIMIT_AS, (most, most))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a core file would put the list on disk
    try:
        json.dump(_read(BytesIO(sys.stdin.buffer.read())), sys.stdout)
    except UnreadableFile as refusal:
        json.dump(str(refusal), sys.stdout)


def _read(file: BytesIO) -> Sheets:
    # Only the child loads it, so the game starts even where this native library cannot.
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    parts = ZipFile(file).infolist() if is_zipfile(file) else []
    unpacked = sum(part.file_size for part in parts)
    if unpacked > refusals.LARGEST_UNPACKED or len(parts) > refusals.MOST_PARTS:
        raise UnreadableFile(refusals.TOO_LARGE_UNPACKED)
    file.seek(0)
    book, shown = (
        CalamineWorkbook.from_filelike(file),
        (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible),
    )
    names = [sheet.name for sheet in book.sheets_metadata if (sheet.typ, sheet.visible) == shown]
    if len(names) > refusals.MOST_SHEETS:
        raise UnreadableFile(refusals.TOO_MANY_SHEETS)
    sheets = [(name, _rows(book.get_sheet_by_name(name))) for name in names]
    if sum(len(cell) for _, rows in sheets for row in rows for cell in row) > refusals.LARGEST_TEXT:
        raise UnreadableFile(refusals.TOO_MUCH_TEXT)
    return sheets


def _rows(sheet: "CalamineSheet") -> list[list[str]]:
    if sheet.height * sheet.width > _MOST_CELLS:
        raise UnreadableFile(refusals.NOT_A_WORKBOOK)
    rows: list[list[str]] = []
    for is_filled, run in groupby(sheet.iter_rows() if sheet.height else (), key=any):
        rows += [[*map(_as_text, row[:MOST_COLUMNS])] for row in run] if is_filled else [[]]
    if sum(map(any, rows)) > refusals.MOST_LINES:
        raise UnreadableFile(refusals.TOO_MANY_ROWS)
    return rows


def _as_text(value: object) -> str:
    return str(value).removesuffix(".0") if isinstance(value, float) else tidy(str(value))
