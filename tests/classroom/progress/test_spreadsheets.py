import csv
from datetime import UTC, datetime
from io import BytesIO
from urllib.parse import unquote

import pytest
from openpyxl import load_workbook

from play.classroom.models import Teacher
from play.learning.evidence import Kind
from tests.helpers.cast import at, play_a_turn
from tests.helpers.history import FIRST, GUESS, HELPED, SUPPORTED, bond, give


def rows_of(text):
    assert text.startswith("\ufeff")
    return list(csv.reader(text[1:].splitlines()))


def test_the_report_csv_keeps_its_rows_and_columns(owner, oak, pupils):
    amara, benedict, chloe, _ = pupils
    give(amara, (bond(4, 6), FIRST), (bond(3, 7), FIRST), (bond(7, 3), HELPED))
    give(benedict, (bond(3, 7), GUESS))
    give(chloe, (bond(3, 7), SUPPORTED), (bond(3, 7), HELPED), level="show")
    headings, *rows = rows_of(owner.get(at(oak, "report.csv")).html)
    assert headings == [
        *("Pupil", "Animal", "Kind", "Fact", "Support level"),
        *("Right first time", "Out of", "With support", "Needed help"),
    ]
    assert rows == [
        ["Amara", "fox", "Finding the partner", "3 + 7 = 10", "I’ll try", "1", "2", "0", "1"],
        ["Amara", "fox", "Finding the partner", "4 + 6 = 10", "I’ll try", "1", "1", "0", "0"],
        ["Chloé", "panda", "Finding the partner", "3 + 7 = 10", "Show me", "0", "0", "2", "1"],
        ["Benedict", "frog", "No evidence", "", "", "0", "0", "0", "0"],
        ["Devendra", "lion", "No turn", "", "", "0", "0", "0", "0"],
    ]


def test_the_answers_csv_dates_each_row_by_the_teachers_clock(owner, oak, pupils):
    Teacher.objects.update(time_zone="Pacific/Auckland")
    later, earlier = (datetime(2026, 1, day, 20, 5, tzinfo=UTC) for day in (12, 11))
    give(pupils[0], (bond(3, 7), GUESS), at=later, asked="3+?=10", milliseconds=2460)
    give(pupils[1], (bond(2, 3, kind=Kind.DICE), HELPED), at=earlier, level="own")
    headings, *rows = rows_of(owner.get(at(oak, "answers.csv?period=all")).html)
    assert [dict(zip(headings, row, strict=True)) for row in rows][1] == {
        "Date": "2026-01-13",
        "Time": "09:05:00",
        "Pupil": "Amara",
        "Animal": "fox",
        "Kind": "Finding the partner",
        "Fact": "3 + 7 = 10",
        "Asked as": "3+?=10",
        "Support level": "I’ll try",
        "Outcome": "Possible guess",
        "Seconds": "2.5",
        "From home": "No",
    }
    assert rows[0][-5:] == ["", "On my own", "Needed help", "", "No"]


@pytest.mark.parametrize("file", ["report.csv", "answers.csv"])
def test_a_csv_holds_only_the_period_and_pupil_asked_for(owner, oak, pupils, file):
    give(pupils[0], (bond(3, 7), FIRST))
    give(pupils[0], (bond(4, 6), FIRST), days_ago=9)
    give(pupils[1], (bond(2, 8), FIRST))
    _, row = rows_of(owner.get(at(oak, f"{file}?pupil={pupils[0].pk}")).html)
    assert {"Amara", "3 + 7 = 10"} <= set(row)


def test_a_big_file_is_sent_in_pieces_and_is_whole(owner, oak, pupils, monkeypatch):
    monkeypatch.setattr("play.classroom.progress.report_views._MOST_ROWS_IN_MEMORY", 1000)
    give(pupils[0], *[(bond(3, 7), FIRST)] * 2001)
    response = owner.client.get(at(oak, "answers.csv"))
    assert len(rows_of(b"".join(response.streaming_content).decode())) == 2002


@pytest.mark.parametrize("file", ["report.csv", "answers.csv"])
@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@A1", "＝1"])
def test_a_name_is_never_run_as_a_formula(owner, oak, pupils, file, name):
    give(oak.pupils.create(name=name, animal="owl"), (bond(3, 7), FIRST))
    assert f"'{name}" in rows_of(owner.get(at(oak, file)).html)[1]


@pytest.mark.parametrize(
    ("name", "start"),
    [
        ("Oak 2", "oak-2"),
        ("Łąka", "łąka"),
        ("一年级", "一年级"),
        ("कक्षा एक", "कक्षा-एक"),
        ('../"A";\\B', "a-b"),
        ("🦊", "class"),
    ],
)
def test_the_files_name_keeps_the_letters_of_any_script(owner, oak, name, start):
    oak.name = name
    oak.save()
    header = unquote(owner.get(at(oak, "report.csv")).headers["Content-Disposition"])
    file_name = header.split("''")[-1].split("filename=")[-1].strip('"')
    assert file_name == f"{start}-today-{oak.teacher.today()}.csv"


@pytest.mark.parametrize("file", ["report.xlsx", "steps.xlsx"])
@pytest.mark.parametrize("name", ["=1+1", "#N/A", "007"])
def test_a_workbook_keeps_a_name_as_text(owner, oak, file, name):
    oak.pupils.all().delete()
    give(oak.pupils.create(name=f"{name}\x07", animal="owl"), (bond(3, 7), FIRST))
    cell = load_workbook(BytesIO(owner.client.get(at(oak, file)).content)).active["A2"]
    assert (cell.value, cell.data_type) == (name, "s")


def test_the_workbooks_hold_the_report_with_home_apart_and_the_grid(owner, oak, pupils):
    give(pupils[0], (bond(3, 7), HELPED), (bond(3, 7), FIRST))
    give(pupils[1], (bond(4, 6), FIRST))
    pupils[1].turns.update(is_from_home=True)
    report, steps = (
        load_workbook(BytesIO(owner.client.get(at(oak, file)).content))
        for file in ("report.xlsx", "steps.xlsx")
    )
    assert [list(sheet.values)[1][::3] for sheet in report] == [
        ("Amara", "3 + 7 = 10", 2),
        ("Benedict", "4 + 6 = 10", 1),
    ]
    headings, amara, *_ = steps["Pupils by steps"].values
    assert (headings[5], amara[5], amara[6]) == ("Bonds to 10", "Needs help", "Not met yet")


def test_a_stored_question_that_is_a_formula_stays_text(owner, oak, tablet, pupils):
    play_a_turn(tablet, pupils[0]).answers.update(asked=" =1+1")
    assert rows_of(owner.get(at(oak, "answers.csv")).html)[1][6] == "' =1+1"


@pytest.mark.parametrize("file", ["report.csv", "answers.csv"])
def test_a_pupils_file_is_named_for_them(owner, oak, pupils, file):
    page = owner.get(at(oak, f"{file}?pupil={pupils[0].pk}"))
    assert 'filename="oak-amara-fox-' in page.headers["Content-Disposition"]
