"""Workbooks as other programs write them, and small ones that ask for a great deal of work."""

from io import BytesIO
from random import Random
from zipfile import ZipFile

import pytest

from play.classroom.lists import workbooks
from play.classroom.lists.reader import UnreadableFile, read_file
from tests.classroom.lists.test_uploading_a_list import zipped
from tests.helpers.class_lists import workbook

SHEET, BOOK, STYLES = "xl/worksheets/sheet1.xml", "xl/workbook.xml", "xl/styles.xml"
MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
RELATIONSHIPS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


@pytest.fixture
def parts():
    with ZipFile(BytesIO(workbook(Oak=[["Eli"], ["Fay"]]))) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def text_of(parts):
    [sheet] = read_file("oak.xlsx", zipped(parts))
    return sheet.text


def add_rows(parts, rows):
    parts[SHEET] = parts[SHEET].replace("</sheetData>", f"{rows}</sheetData>")


def test_a_line_break_in_a_cell_is_a_space():
    [sheet] = read_file("oak.xlsx", workbook(Oak=[["Amara_x000D_\nOkafor"], ["Ben_xD800_"]]))
    assert sheet.text == "Amara Okafor\nBen\n"


@pytest.mark.parametrize("row", [20_002, 1_048_576])
def test_a_formatted_empty_cell_is_no_row(parts, row):
    add_rows(parts, f'<row r="{row}"><c r="A{row}" s="0"/></row>')
    assert text_of(parts).split() == ["Eli", "Fay"]


def test_a_strict_workbook_is_read(parts):
    for name, xml in parts.items():
        strict = xml.replace(MAIN, "http://purl.oclc.org/ooxml/spreadsheetml/main")
        strict = strict.replace(
            RELATIONSHIPS, "http://purl.oclc.org/ooxml/officeDocument/relationships"
        )
        parts[name] = strict.replace("<workbook ", '<workbook conformance="strict" ')
    assert text_of(parts) == "Eli\nFay\n"


def test_a_shared_string_of_spaces_counts_each_time(parts, monkeypatch):
    tidied = []
    monkeypatch.setattr(workbooks, "tidy", lambda text: tidied.append(len(text)) or text.strip())
    spaces = " " * 100_000
    parts["xl/sharedStrings.xml"] = (
        f'<sst xmlns="{MAIN}">' + f"<si><t>{spaces}</t></si>" * 2 + "</sst>"
    )
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    entry = f'<Override PartName="/xl/sharedStrings.xml" ContentType="{kind}"/></Types>'
    parts["[Content_Types].xml"] = parts["[Content_Types].xml"].replace("</Types>", entry)
    add_rows(parts, ("<row>" + '<c t="s"><v>0</v></c>' * 100 + "</row>") * 20)
    with pytest.raises(UnreadableFile, match="200 kB"):
        text_of(parts)
    assert 4_000_000 < sum(tidied) <= 5_000_000


def test_a_part_that_many_sheets_share_counts_each_time(parts):
    sheet = f'<sheet xmlns:r="{RELATIONSHIPS}" name="S" sheetId="2" state="hidden" r:id="rId1"/>'
    parts[BOOK] = parts[BOOK].replace("</sheets>", sheet * 500 + "</sheets>")
    add_rows(parts, "<row/>" * 1000)
    with pytest.raises(UnreadableFile, match="a file of its size"):
        text_of(parts | {"padding": Random(1).randbytes(50_000)})


def test_a_tiny_file_cannot_ask_for_megabytes_of_reading(parts):
    add_rows(parts, "<row/>" * 800_000)
    with pytest.raises(UnreadableFile, match="a file of its size"):
        text_of(parts)


def test_a_number_format_is_no_longer_than_excel_allows(parts):
    formats = f'<numFmts><numFmt numFmtId="164" formatCode="{"[" * 256}"/></numFmts>'
    parts[STYLES] = parts[STYLES].replace("<fonts", f"{formats}<fonts")
    with pytest.raises(UnreadableFile, match="cannot be opened"):
        text_of(parts)
