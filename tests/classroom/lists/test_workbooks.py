"""Workbooks as other programs write them, and small ones that ask for a great deal of work."""

from io import BytesIO
from zipfile import ZipFile

import pytest

from play.classroom.lists.reader import UnreadableFile, read_file
from tests.classroom.lists.test_uploading_a_list import zipped
from tests.helpers.class_lists import workbook

SHEET = "xl/worksheets/sheet1.xml"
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
    [sheet] = read_file("oak.xlsx", workbook(Oak=[["Amara_x000D_\nOkafor"], ["Ben"]]))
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


@pytest.mark.parametrize("cell", ["A1048576", "XFD2"])
def test_a_far_cell_in_a_narrow_or_short_sheet_is_read(parts, cell):
    add_rows(parts, f'<row><c r="{cell}"><v>1</v></c></row>')
    assert text_of(parts).split()[:2] == ["Eli", "Fay"]


@pytest.mark.parametrize("cell", ["CQ1048576", "XFD5000", "XFD1048576"])
def test_a_far_cell_that_asks_for_gigabytes_is_refused(parts, cell):
    add_rows(parts, f'<row><c r="{cell}"><v>1</v></c></row>')
    with pytest.raises(UnreadableFile, match="a cell far from the rest"):
        text_of(parts)


def test_a_shared_string_counts_each_time(parts):
    parts["xl/sharedStrings.xml"] = f'<sst xmlns="{MAIN}"><si><t>{"x" * 30_000}</t></si></sst>'
    add_rows(parts, "<row>" + '<c t="s"><v>0</v></c>' * 100 + "</row>")
    with pytest.raises(UnreadableFile, match="200 kB"):
        text_of(parts)
