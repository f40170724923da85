"""Read a workbook's cells with an amount of work that the file's own size bounds.

A small file can ask for a great deal: its parts are compressed, any number of cells can share one
string, any number of sheets can share one part, and a row's number can be anything.
"""

import warnings
from collections.abc import Iterator
from datetime import datetime
from io import BytesIO
from typing import IO, Any
from zipfile import ZipFile

from play.base.names import tidy
from play.classroom.lists.refusals import (
    LARGEST_UNPACKED,
    MOST_SHEETS,
    NOT_A_WORKBOOK,
    TOO_LARGE_UNPACKED,
    TOO_MANY_ROWS,
    TOO_MANY_SHEETS,
    TOO_MUCH_TEXT,
    TOO_REPETITIVE,
    UnreadableFile,
)
from play.classroom.roster.table import MOST_COLUMNS

_MOST_PARTS = 1000
_READ_PER_BYTE = 200  # of the upload. Sheets shrink about tenfold, and each is opened twice
_MOST_ROWS_PASSED = 3 * 2**20  # three sheets that are coloured in down to Excel's last row
_LONGEST_FORMAT = 255  # as in Excel
_STYLES = "xl/styles.xml"
# "Strict Open XML" is the same format under other names, which openpyxl does not know.
_STRICT = b"http://purl.oclc.org/ooxml/%s/%s"
_USUAL = b"http://schemas.openxmlformats.org/%s/2006/%s"
_NAMESPACES = ((b"spreadsheetml", b"main"), (b"officeDocument", b"relationships"))


class _Allowance:
    def __init__(self, amount: int, refusal: str) -> None:
        self.left, self.refusal = amount, refusal

    def spend(self, amount: int) -> None:
        self.left -= amount
        if self.left < 0:
            raise UnreadableFile(self.refusal)


class _Archive(ZipFile):
    """Counts a part each time that it is opened, and gives Strict parts their usual names."""

    def __init__(self, content: bytes) -> None:
        super().__init__(BytesIO(content))
        # zipfile never unpacks more than the size that a part declares.
        unpacked = sum(part.file_size for part in self.infolist())
        if unpacked > LARGEST_UNPACKED or len(self.infolist()) > _MOST_PARTS:
            raise UnreadableFile(TOO_LARGE_UNPACKED)
        self.reading = _Allowance(min(3 * unpacked, _READ_PER_BYTE * len(content)), TOO_REPETITIVE)

    def open(self, name: Any, *_: Any, **__: Any) -> IO[bytes]:
        size = self.getinfo(name).file_size
        self.reading.spend(size)
        with super().open(name) as part:
            xml = part.read(size)
        for words in _NAMESPACES:
            xml = xml.replace(_STRICT % words, _USUAL % words)
        return BytesIO(xml)


def visible_sheets(content: bytes) -> list[tuple[str, list[list[str]]]]:
    """Each sheet's name and rows. One empty row stands for any run of them."""
    rows = _Allowance(_MOST_ROWS_PASSED, TOO_MANY_ROWS)
    letters = _Allowance(LARGEST_UNPACKED, TOO_MUCH_TEXT)
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles, and they may quote a cell
            sheets = [sheet for sheet in _sheets(content) if sheet.sheet_state == "visible"]
            if len(sheets) > MOST_SHEETS:
                raise UnreadableFile(TOO_MANY_SHEETS)
            return [(sheet.title, list(_rows(sheet, rows, letters))) for sheet in sheets]
    except UnreadableFile:
        raise
    except Exception as error:  # a damaged workbook can make openpyxl raise almost anything
        raise UnreadableFile(NOT_A_WORKBOOK) from error


def _sheets(content: bytes) -> list[Any]:
    """The steps of `load_workbook` that cells need, on an archive that keeps count."""
    # Imported here, so that they do not slow the game's start.
    from openpyxl.reader.excel import ExcelReader
    from openpyxl.styles.stylesheet import apply_stylesheet
    from openpyxl.xml.functions import fromstring

    reader = ExcelReader(BytesIO(content), read_only=True, data_only=True, keep_links=False)
    reader.archive = archive = _Archive(content)
    reader.read_manifest()
    reader.read_strings()
    reader.read_workbook()
    # A number format is searched once for every style that shares it.
    styles = fromstring(archive.read(_STYLES)).iter() if _STYLES in archive.namelist() else ()
    if any(len(style.get("formatCode", "")) > _LONGEST_FORMAT for style in styles):
        raise UnreadableFile(NOT_A_WORKBOOK)
    apply_stylesheet(archive, reader.wb)
    reader.read_worksheets()
    return list(reader.wb.worksheets)


def _rows(sheet: Any, rows: _Allowance, letters: _Allowance) -> Iterator[list[str]]:
    sheet.reset_dimensions()  # some programs write them wrongly
    cells: list[str] = []
    previous = None
    for row in sheet.iter_rows(max_col=MOST_COLUMNS, values_only=True):
        rows.spend(1)
        if row is previous:  # openpyxl gives one tuple for every row that the file skips
            continue
        previous, follows_cells = row, bool(cells)
        cells = ["" if v is None else _as_text(v, letters) for v in row] if any(row) else []
        while cells and not cells[-1]:
            cells.pop()
        if cells or follows_cells:
            yield cells


def _as_text(value: object, letters: _Allowance) -> str:
    from openpyxl.utils.escape import unescape

    if isinstance(value, datetime):
        return str(value).removesuffix(" 00:00:00")
    text = str(value)
    letters.spend(len(text))  # before its spaces are dropped, which is work too
    return tidy(unescape(text))
