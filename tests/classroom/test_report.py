import csv
from datetime import UTC, datetime

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from play.classroom import recording
from play.classroom.models import RecordedAnswer
from play.practice.evidence import Answer, Fact, Kind, Outcome
from tests.classroom.cast import at

FIRST, HELPED, SUPPORTED, GUESS = (
    Outcome.FIRST_TIME,
    Outcome.HELPED,
    Outcome.SUPPORTED,
    Outcome.GUESS,
)


def bond(*parts, kind=Kind.BOND):
    return Fact.adding(kind, parts)


def give(pupil, *answers, level=""):
    pupil.level = level
    turn = pupil.turns.get(token=recording.begin_turn(pupil).id)
    for number, answer in enumerate(answers):
        recording.record(turn, number, Answer(*answer))
    return turn


@pytest.fixture
def lesson(pupils):
    amara, benedict, chloe, _ = pupils
    give(
        amara, (bond(3, 7), FIRST), (bond(7, 3), HELPED), (bond(3, 7), GUESS), (bond(4, 6), HELPED)
    )
    give(amara, *[(bond(1, 9), HELPED)] * 5)
    give(
        benedict,
        (bond(3, 7, kind=Kind.PAIR), FIRST),
        (bond(3, 7), FIRST),
        (bond(4, 6), HELPED),
        (bond(2, 3, kind=Kind.COPY), FIRST),
        (bond(2, 3, kind=Kind.DICE), FIRST),
    )
    give(chloe, (bond(3, 7), SUPPORTED), level="show")


def test_the_report_says_who_waited_who_needed_help_and_what_to_teach(owner, oak, lesson):
    text = owner.get(at(oak, "report/")).text
    assert "No turn yet (1 of 4) 🦁 Devendra" in text
    assert "Needed help (2) 🦊 Amara on 7 of 8 🐸 Benedict on 1 of 5" in text
    assert "To teach next 4 + 6 = 10 2 pupils needed help" in text
    assert text.count("1 pupil needed help") == 2


def test_the_grid_follows_the_evidence_rules(owner, oak, pupils, lesson):
    cells = owner.get(at(oak, "report/")).values("title")
    assert len(cells) == 121
    assert "3 + 7: right first time 3 of 4, with support 1" in cells
    assert "2 + 3: not seen" in cells
    own_cells = owner.get(at(oak, f"report/?pupil={pupils[0].pk}")).values("title")
    assert "3 + 7: right first time 1 of 2" in own_cells


def test_the_csv_agrees_with_the_screen_and_suits_excel(owner, oak, pupils, lesson):
    oak.pupils.filter(name="Devendra").update(name="=1+1")
    file = owner.get(at(oak, "report.csv"))
    assert file.html.startswith("\ufeff")
    rows = list(csv.DictReader(file.html[1:].splitlines()))
    three_seven = [row for row in rows if row["Fact"] == "3 + 7 = 10"]
    columns = ("Right first time", "Out of", "With support")
    assert [sum(int(row[column]) for row in three_seven) for column in columns] == [3, 4, 1]
    assert (three_seven[-1]["Pupil"], three_seven[-1]["Support level"]) == ("Chloé", "Show me")
    assert (rows[-1]["Pupil"], rows[-1]["Kind"]) == ("'=1+1", "No turn")


@pytest.mark.parametrize(
    ("zone", "period", "waiting"),
    [("UTC", "today", 3), ("Pacific/Auckland", "today", 4), ("Pacific/Auckland", "week", 4),
     ("UTC", "week", 3), ("Pacific/Auckland", "all", 3)],
)  # fmt: skip
def test_periods_follow_the_teachers_clock(owner, oak, pupils, monkeypatch, zone, period, waiting):
    # Sunday morning and afternoon in London; Sunday night and Monday in Auckland.
    give(pupils[0], (bond(3, 7), FIRST))
    RecordedAnswer.objects.update(given_at=datetime(2026, 1, 11, 9, tzinfo=UTC))
    owner.submit("/teacher/account/", time_zone=zone)
    monkeypatch.setattr("django.utils.timezone.now", lambda: datetime(2026, 1, 11, 15, tzinfo=UTC))
    assert f"No turn yet ({waiting} of 4)" in owner.get(at(oak, f"report/?period={period}")).text


def test_moving_a_turn_moves_its_evidence(owner, oak, pupils):
    turn = give(pupils[0], (bond(3, 7), HELPED))
    owner.post(at(oak, f"turns/{turn.pk}/move/"), {"to": pupils[3].pk})
    assert "Needed help (1) 🦁 Devendra" in owner.get(at(oak, "report/")).text


def test_polling_swaps_only_when_something_has_changed(owner, oak, pupils):
    (poll,) = owner.get(at(oak, "report/")).values("hx-get")
    assert owner.get(poll, **{"HX-Request": "true"}).status == 204
    give(pupils[0], (bond(3, 7), FIRST))
    assert "3 of 4" in owner.get(poll, **{"HX-Request": "true"}).text


def test_the_query_count_does_not_grow_with_the_class(owner, oak, lesson):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            owner.get(at(oak, "report/"))
            owner.get(at(oak, "report.csv"))
        return len(captured)

    few = queries()
    for number in range(116):
        give(oak.pupils.create(name=f"Kid {number}", animal="fox"), (bond(2, 8), HELPED))
    assert queries() == few
