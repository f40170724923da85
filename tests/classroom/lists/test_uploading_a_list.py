import tempfile
from datetime import datetime
from io import BytesIO
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from django.db import connection

from play.classroom.lists.reader import UnreadableFile, read_file
from play.classroom.roster import read_names
from tests.classroom.lists.test_enrolling import names_in
from tests.helpers.class_lists import LISTS, ListPage, workbook

TEXT = "Forename,Surname\r\nZoë,Stone\r\nD’Arcy,Cole\r\n"
ROWS = [["Forename", "Surname", "Born"], ["Zoë", "Stone", datetime(2020, 2, 1)], ["Gus", "Cole", 7]]


def zipped(members):
    content = BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return content.getvalue()


def with_sheet_changed(change):
    with ZipFile(BytesIO(workbook(Ash=ROWS))) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    sheet = "xl/worksheets/sheet1.xml"
    return zipped(members | {sheet: change(members[sheet])})


@pytest.fixture
def screen(owner, oak):
    return ListPage(owner, oak)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
@pytest.mark.parametrize("file_name", ["oak.csv", "OAK.TXT"])
def test_text_is_read_in_any_usual_encoding(screen, file_name, encoding):
    assert screen.upload(file_name, TEXT.encode(encoding)).names == ["Zoë", "D’Arcy"]


def test_a_name_padded_with_nuls_is_still_text(screen):
    assert screen.upload("oak.txt", b"Name\nEli\0\nFay\0\0\n").names == ["Eli", "Fay"]


@pytest.mark.parametrize("file", ["workbook.xls", "workbook.ods"])
def test_other_kinds_of_workbook_are_read_without_their_hidden_sheets(screen, file):
    screen.upload(file, (LISTS / file).read_bytes())
    assert screen.pasted == "No\tForename\tSurname\n1\tŁucja\tStone\n2\tليلى\tCole\n"
    assert (screen.names, screen.page.root.all(name="open_sheet")) == (["Łucja", "ليلى"], [])


def test_an_upload_is_read_again_and_saved_without_the_file(screen, oak):
    screen.upload("oak.xlsx", workbook(Ash=ROWS))
    assert screen.pasted == "Forename\tSurname\tBorn\nZoë\tStone\t2020-02-01\nGus\tCole\t7\n"
    screen.press("Read it again").save()
    assert names_in(oak)[-2:] == ["Gus", "Zoë"]


def test_she_picks_one_of_several_sheets(screen, oak):
    sheets = {"Notes": [["Exported on Monday"]], "Ash": ROWS, "Elm": [["Hal"]], "Empty": []}
    screen.upload("school.xlsx", workbook(**sheets, Hidden=[["Ivy"]]))
    assert [b.text for b in screen.page.root.all(name="open_sheet")] == ["Notes", "Ash", "Elm"]
    assert screen.names == ["Zoë", "Gus"]
    screen.press("Elm").press("Read it again")
    assert screen.page.root.one(name="open_sheet", aria_current=True).text == "Elm"
    screen.save()
    assert names_in(oak)[4:] == ["Hal"]


def test_the_sheet_with_the_classs_name_is_shown_first(screen):
    assert screen.upload("school.xlsx", workbook(Ash=ROWS, oak=[["Hal"]])).names == ["Hal"]


def test_a_workbook_that_misstates_its_size_is_read_whole():
    content = with_sheet_changed(lambda xml: xml.replace(b'ref="A1:C3"', b'ref="A1"'))
    assert read_names(read_file("oak.xlsx", content)[0].text) == ["Zoë", "Gus"]


REFUSED = {
    "pdf": ("oak.pdf", lambda: b"%PDF-1.4", ".ods, .csv or .txt"),
    "old workbook": ("oak.xls", lambda: b"\xd0\xcf\x11\xe0", "cannot be opened"),
    "picture": ("oak.csv", lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x10", "plain text"),
    "renamed workbook": ("oak.csv", lambda: workbook(Ash=ROWS), "plain text"),
    "rich text": ("oak.txt", lambda: b"{\\rtf1 Eli}", "plain text"),
    "renamed text": ("oak.xlsx", lambda: b"Eli\nFay", "cannot be opened"),
    "document": ("oak.xlsx", lambda: zipped({"word/document.xml": "Eli"}), "cannot be opened"),
    "cut short": (
        "oak.xlsx",
        lambda: with_sheet_changed(lambda xml: xml[:-200]),
        "cannot be opened",
    ),
    "empty": ("oak.csv", lambda: b"", "no names"),
    "large": ("oak.xlsx", lambda: b"x" * 1_000_001, "1 MB at most"),
    "long": ("oak.txt", lambda: b"x" * 200_001, "200 kB at most"),
    "unpacked": ("oak.xlsx", lambda: zipped({"a": b" " * 5_000_001}), "5 MB at most"),
    "rows": ("oak.xlsx", lambda: workbook(Ash=[["Eli"]] * 1201), "1,200 rows at most"),
    "lines": ("oak.csv", lambda: b"Eli\n" * 1201, "1,200 lines at most"),
    "sheets": ("oak.xlsx", lambda: workbook(**{f"S{n}": [] for n in range(41)}), "40 sheets"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_a_refusal_says_why_and_loses_nothing(screen, kind):
    file_name, content, why = REFUSED[kind]
    screen.paste("Eli\nFay").edit("Fay", "Faye").upload(file_name, content())
    assert why in screen.error
    assert (screen.page.status, screen.pasted, screen.names) == (422, "Eli\nFay", ["Eli", "Faye"])


@pytest.mark.slow
def test_a_damaged_workbook_is_read_or_refused_and_never_crashes():
    random, refused = Random(1), 0
    for _ in range(12):
        place = random.randrange(900)
        content = with_sheet_changed(lambda xml, at=place: xml[:at] + b"9" + xml[at + 1 :])
        try:
            read_file("oak.xlsx", content)
        except UnreadableFile:
            refused += 1
    assert 0 < refused < 12


def test_nothing_but_display_names_is_kept(screen, owner, monkeypatch):
    padding = Random(1).randbytes(900_000)
    with ZipFile(BytesIO(workbook(Ash=ROWS))) as archive:
        content = zipped({name: archive.read(name) for name in archive.namelist()} | {"x": padding})
    monkeypatch.setattr(tempfile, "_mkstemp_inner", lambda *_: pytest.fail("wrote a file"))
    screen.upload("oak.xlsx", content).save()
    with connection.cursor() as cursor:
        tables = connection.introspection.table_names()
        rows = [cursor.execute(f"SELECT * FROM {table}").fetchall() for table in tables]
    kept = str([rows, owner.session, owner.client.cookies])
    assert ["Zoë" in kept, "Stone" in kept, "2020-02" in kept] == [True, False, False]
