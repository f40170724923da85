from datetime import UTC, datetime

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from play.classroom.learners import rebuild_missing
from play.learning.evidence import Kind
from tests.helpers.cast import at
from tests.helpers.history import FIRST, GUESS, HELPED, SUPPORTED, bond, give, names_in

HTMX = {"HX-Request": "true"}


@pytest.fixture
def lesson(pupils):
    amara, benedict, chloe, _ = pupils
    three_seven, four_six = bond(3, 7), bond(4, 6)
    give(amara, (three_seven, FIRST), (bond(7, 3), HELPED), (three_seven, GUESS))
    give(amara, (four_six, HELPED), *[(bond(1, 9), HELPED)] * 5)
    give(
        benedict,
        (bond(3, 7, kind=Kind.PAIR), FIRST),
        (three_seven, FIRST),
        (four_six, HELPED),
        (bond(2, 3, kind=Kind.COPY), FIRST),
        (bond(2, 3, kind=Kind.DICE), FIRST),
    )
    give(chloe, (three_seven, SUPPORTED), level="show")


def test_the_report_counts_who_is_waiting_and_who_had_help(owner, oak, lesson):
    page = owner.get(at(oak, "report/"))
    assert page.one(id="waiting").one(tag="h2").text == "No turn yet (1 of 4)"
    assert names_in(page, id="waiting") == ["Devendra"]
    assert names_in(page, id="needed-help") == ["Amara", "Benedict"]
    figures = page.one(id="needed-help").all(tag="small")
    assert [figure.text for figure in figures] == ["on 7 of 8", "on 1 of 5"]
    assert names_in(page, id="also-played") == ["Chloé"]


def test_those_who_needed_help_on_the_largest_share_come_first(owner, oak, pupils):
    give(pupils[0], *[(bond(3, 7), HELPED)] * 3, *[(bond(3, 7), FIRST)] * 9)
    give(pupils[1], *[(bond(3, 7), HELPED)] * 2)
    assert names_in(owner.get(at(oak, "report/")), id="needed-help") == ["Benedict", "Amara"]


def test_a_pupil_who_only_guessed_has_had_a_turn(owner, oak, pupils):
    give(pupils[0], (bond(3, 7), GUESS))
    assert names_in(owner.get(at(oak, "report/")), id="also-played") == ["Amara"]


def test_answers_from_home_are_shown_apart_everywhere(owner, oak, pupils):
    amara, benedict, *_ = pupils
    give(amara, *[(bond(3, 7), FIRST)] * 10)
    for pupil in (amara, benedict):
        give(pupil, *[(bond(3, 7), HELPED)] * 7, (bond(4, 6), GUESS))
        pupil.turns.filter(answers__outcome=HELPED).update(is_from_home=True)
    page = owner.get(at(oak, "report/"))
    assert [names_in(page, id=part) for part in ("waiting", "also-played", "from-home")] == [
        ["Benedict", "Chloé", "Devendra"],
        ["Amara"],
        ["Amara", "Benedict"],
    ]
    assert '"I’ll try",10,10,0,0' in owner.client.get(at(oak, "report.csv")).text
    assert "At home: 0 of 7 right" in owner.get(at(oak, "progress/")).one(data_pupil="Amara").text
    letter = owner.get(at(oak, f"parents/?pupil={benedict.pk}")).text
    assert "7 questions at home" in letter
    assert "has not played" not in letter


def test_a_turns_answers_are_all_accounted_for(owner, oak, pupils):
    outcomes = [FIRST] * 3 + [SUPPORTED, HELPED, GUESS, GUESS]
    give(pupils[0], *((bond(3, 7), outcome) for outcome in outcomes))
    assert (
        "7 answers: 3 right first time, 1 right with things to count, 1 needed help, "
        "2 right, but perhaps by guessing."
    ) in owner.get(at(oak, f"pupils/{pupils[0].pk}/")).text


def test_the_spreadsheets_give_each_answer_its_own_support(owner, oak, pupils):
    give(pupils[0], (bond(3, 7), HELPED), level="auto", support="show")
    for file in ("report.csv", "answers.csv"):
        assert '"Show me"' in owner.client.get(at(oak, file)).text


def test_a_pupil_who_is_away_is_not_in_the_queue(owner, oak, pupils, lesson):
    oak.pupils.filter(name__in=["Amara", "Devendra"]).update(away_on=oak.teacher.today())
    page = owner.get(at(oak, "report/"))
    waiting = page.one(id="waiting")
    assert waiting.one(tag="h2").text == "No turn yet (0 of 3)"
    assert names_in(page, id="away") == ["Devendra"]
    assert "Everyone who is here has had a turn." in waiting.text
    assert not owner.get(at(oak, "report/?period=week")).all(id="away")


@pytest.mark.parametrize(
    ("zone", "period", "has_played"),
    [
        ("UTC", "today", True),
        ("UTC", "week", True),
        ("UTC", "last-week", False),
        ("Pacific/Auckland", "today", False),
        ("Pacific/Auckland", "week", False),
        ("Pacific/Auckland", "last-week", True),
        ("Pacific/Auckland", "all", True),
    ],
)
def test_periods_follow_the_teachers_clock(
    owner, oak, pupils, monkeypatch, zone, period, has_played
):
    # Sunday morning and afternoon in London; Sunday night and Monday in Auckland.
    give(pupils[0], (bond(3, 7), FIRST), at=datetime(2026, 1, 11, 9, tzinfo=UTC))
    owner.submit("/teacher/account/", time_zone=zone)
    monkeypatch.setattr("django.utils.timezone.now", lambda: datetime(2026, 1, 11, 15, tzinfo=UTC))
    page = owner.get(at(oak, f"report/?period={period}"))
    assert ("Amara" not in names_in(page, id="waiting")) == has_played


def test_moving_a_turn_moves_its_evidence_and_an_open_report_notices(owner, oak, pupils):
    turn = give(pupils[0], (bond(3, 7), HELPED))
    (poll,) = owner.get(at(oak, "report/")).values("hx-get")
    owner.post(at(oak, f"turns/{turn.pk}/move/"), {"to": pupils[3].pk})
    assert names_in(owner.get(poll, **HTMX), id="needed-help") == ["Devendra"]


@pytest.mark.parametrize("period", ["today", "week", "all"])
def test_polling_swaps_only_when_something_has_changed(owner, oak, pupils, period):
    (poll,) = owner.get(at(oak, f"report/?period={period}")).values("hx-get")
    with CaptureQueriesContext(connection) as captured:
        assert owner.get(poll, **HTMX).status == 204
    assert not any("GROUP BY" in query["sql"] for query in captured)
    give(pupils[0], (bond(3, 7), FIRST))
    assert "Amara" not in names_in(owner.get(poll, **HTMX), id="waiting")


def test_no_query_of_answers_has_a_subquery(owner, oak, lesson):
    """With stale statistics, PostgreSQL takes most of a minute over such a subquery."""
    with CaptureQueriesContext(connection) as captured:
        for page in ("report/?period=all", "progress/", "parents/", "certificates/"):
            assert owner.get(at(oak, page)).status == 200
    of_answers = [query["sql"] for query in captured if "recordedanswer" in query["sql"]]
    assert of_answers
    assert [sql for sql in of_answers if " IN (SELECT" in sql] == []


def test_the_query_count_does_not_grow_with_the_class(owner, oak, pupils, lesson):
    def queries():
        rebuild_missing()
        with CaptureQueriesContext(connection) as captured:
            for page in ("report/", "report/?period=all", "report.csv", "progress/", "parents/"):
                assert owner.get(at(oak, page)).status == 200
        return len(captured)

    give(pupils[3], (bond(2, 8), HELPED), days_ago=30)
    few = queries()
    for number in range(116):
        pupil = oak.pupils.create(name=f"Kid {number}", animal="fox", away_on="2020-01-01")
        give(pupil, (bond(2, 8), HELPED), days_ago=number)
    assert queries() == few
