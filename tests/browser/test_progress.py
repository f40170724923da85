"""The made-up half term, on screen and on paper."""

import re
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
from django.conf import settings

from play.classroom.progress.parents import MOST_THINGS
from play.learning.facts import PAIRS
from tests.bench.report import fill_with_answers
from tests.helpers.browser import measures
from tests.helpers.browser.screens import PHONE, TABLET, Screen
from tests.helpers.servers import COMMAND, Servers

_SMALLEST_TEXT = """() => Math.min(...[...document.querySelectorAll('main *')]
  .filter(e => e.getClientRects().length && e.textContent.trim())
  .map(e => parseFloat(getComputedStyle(e).fontSize)))"""


@pytest.fixture(scope="module")
def demo_server(tmp_path_factory):
    with Servers(tmp_path_factory.mktemp("demo"), postgres="") as servers:
        server = servers.start(command=(COMMAND, "--port", "0", "demo", "--no-browser"))
        folder = re.search(r"Its data is in (.+), until", server.rest_of_greeting())[1]
        servers.data = servers.folder / folder
        yield server, servers.connect()
        server.stop()


@pytest.fixture
def demo(demo_server):
    """Making the class takes seconds, so its database is put back after each test instead."""
    with closing(sqlite3.connect(":memory:")) as untouched:
        demo_server[1].backup(untouched)
        yield demo_server
        untouched.backup(demo_server[1])


@pytest.fixture
def teacher(chromium, demo):
    screen = Screen(chromium, demo[0].url, TABLET).go("/teacher/")
    screen.press("Look at the class")
    yield screen
    screen.page.context.close()
    assert screen.faults == []


def sheets(screen, paper):
    return len(re.findall(rb"/Type /Page\b", screen.page.pdf(format=paper)))


def test_progress_and_the_report_can_be_read_on_any_screen(teacher):
    for link in (
        "Progress",
        "Muhammad",
        "Page for parents",
        "Paper",
        "Certificates",
        "Report",
        "All time",
    ):
        teacher.follow(link)
        teacher.check()
        for size in (PHONE, TABLET):
            teacher.resize(size)
            teacher.check_layout()
            assert teacher.page.evaluate(_SMALLEST_TEXT) >= 12
            assert teacher.page.evaluate(measures.SPLIT_WORDS, "main bdi") == []


def test_progress_holds_with_doubled_text(teacher):
    teacher.resize((390, 844))
    teacher.double_the_text()
    for page in ("progress/", "parents/?pupil=1"):
        teacher.go(f"/teacher/classes/1/{page}").check_layout()
        assert teacher.page.evaluate(measures.SPLIT_WORDS, "td, dt") == []


def test_the_grid_prints_on_one_sheet(teacher):
    teacher.go("/teacher/classes/1/steps/").check()
    assert [sheets(teacher, paper) for paper in ("A4", "Letter")] == [1, 1]


def test_parents_pages_print_a_sheet_for_each_child_even_one_who_knows_everything(teacher, demo):
    teach_everything(demo[1], pupil=1)
    teacher.page.add_init_script("print = () => document.body.setAttribute('data-printed', '')")
    teacher.follow("Parents’ evening")
    teacher.press("Print")
    teacher.page.locator("[data-printed]").wait_for()
    assert {"0 + 0", "50 + 50"} <= set(teacher.page.locator(".knows .sum").all_inner_texts())
    assert [sheets(teacher, paper) for paper in ("A4", "Letter")] == [30, 30]
    assert "print" not in teacher.page.url


def test_a_report_full_of_evidence_prints_on_one_page(teacher, demo):
    fill_with_answers(demo[1], 20_000)
    teacher.follow("Report")
    teacher.follow("All time")
    assert "Finding the partner" in teacher.page.inner_text("#kinds")
    assert teacher.printed_pages() == 1


def teach_everything(database, pupil, weeks=15):
    """Every fact, right in each week, under the longest name."""
    database.execute("BEGIN")
    database.execute("UPDATE classroom_pupil SET name = ? WHERE id = ?", ("W" * 40, pupil))
    database.execute("DELETE FROM classroom_summary WHERE pupil_id = ?", (pupil,))
    database.execute(
        "DELETE FROM classroom_recordedanswer WHERE turn_id IN"
        " (SELECT id FROM classroom_pupilturn WHERE pupil_id = ? AND NOT is_check)",
        (pupil,),
    )
    for week in range(weeks):
        when = str(datetime.now(UTC).replace(tzinfo=None) - timedelta(weeks=week))
        turn = database.execute(
            "INSERT INTO classroom_pupilturn (pupil_id, token, task, size, level, started_at)"
            " VALUES (?, ?, 'make', 10, 'try', ?)",
            (pupil, f"pupil {pupil}, week {week}", when),
        ).lastrowid
        database.executemany(
            "INSERT INTO classroom_recordedanswer (turn_id, classroom_id, number, kind, parts,"
            " total, outcome, given_at) VALUES (?, 1, ?, 'bond', ?, ?, 'first', ?)",
            [
                (turn, n, f"{pair.low}+{pair.high}", pair.total, when)
                for n, pair in enumerate(PAIRS)
            ],
        )
    database.execute("COMMIT")


def test_each_certificate_is_one_sheet_even_with_a_full_shelf(teacher, demo):
    teach_everything(demo[1], pupil=2, weeks=MOST_THINGS)
    teacher.go("/teacher/classes/1/certificates/")
    assert [sheets(teacher, paper) for paper in ("A4", "Letter")] == [29, 29]  # one never played


@pytest.mark.parametrize("page", ["parents", "certificates"])
def test_the_fullest_sheet_is_still_one_in_every_language(teacher, demo, page):
    teach_everything(demo[1], pupil=1, weeks=MOST_THINGS)
    change = "UPDATE classroom_pupil SET language = ?, note = ? WHERE id = 1"
    for code, _ in settings.LANGUAGES:
        demo[1].execute(change, (code, "Well tried. " * 25))
        teacher.go(f"/teacher/classes/1/{page}/?pupil=1")
        assert (code, sheets(teacher, "A4"), sheets(teacher, "Letter")) == (code, 1, 1)
