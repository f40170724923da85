"""The numbers in docs/reports.md, each from both sides."""

from datetime import date

import pytest

from play.classroom.models import Pupil
from play.classroom.progress.parents import Growth
from play.classroom.progress.pupil_progress import PupilProgress, progress_of
from play.classroom.progress.signs import cannot_take_away, right_but_slow
from play.classroom.progress.trend import Direction, Tries, _Slope, question_of, trend_of
from play.learning.evidence import Kind
from play.learning.learner import Learner
from tests.helpers.history import FIRST, bond, give

ADDING = question_of(bond(3, 7), "try", "make")
TAKING = question_of(bond(3, 7, kind=Kind.TAKE), "try", "make")


def tries(right, asked, days_ago=0):
    return Tries([days_ago] * right, [days_ago] * (asked - right))


def progress_for(pupil):
    return progress_of(pupil.classroom, [pupil])[0]


@pytest.mark.parametrize(
    ("then", "now", "has_fallen"), [(0, 10, False), (0, 9, True), (12, 11, True)]
)
def test_parents_hear_of_a_fall_past_one_fact_in_six(then, now, has_fallen):
    assert Growth(date.min, then, 12, now).has_fallen == has_fallen


def test_the_chart_has_14_weeks_and_the_trend_seven(pupils):
    for days_ago in (200, 49, 48):
        give(pupils[0], (bond(3, 7), FIRST), days_ago=days_ago)
    progress = progress_for(pupils[0])
    assert (len(progress.known_by_week), progress.tries[ADDING].right) == (14, [48])


@pytest.mark.parametrize(
    ("adding", "taking", "is_flagged"),
    [
        pytest.param((8, 8), (0, 8), True, id="8 of each"),
        pytest.param((7, 7), (0, 8), False, id="7 adding"),
        pytest.param((8, 8), (0, 7), False, id="7 taking away"),
        pytest.param((66, 99), (0, 99), True, id="two thirds"),
        pytest.param((66, 100), (0, 99), False, id="under two thirds"),
        pytest.param((100, 100), (66, 100), True, id="34 points"),
        pytest.param((100, 100), (68, 100), False, id="32 points"),
        pytest.param((6, 8), (2, 9), True, id="2.2 errors"),
        pytest.param((8, 8), (5, 8), False, id="1.9 errors"),
        pytest.param((8, 8, 20), (0, 8, 20), True, id="within three weeks"),
        pytest.param((8, 8, 21), (0, 8, 21), False, id="before that"),
    ],
)
def test_adds_but_cannot_take_away(adding, taking, is_flagged):
    progress = PupilProgress(
        Pupil(), Learner(), date.min, tries={ADDING: tries(*adding), TAKING: tries(*taking)}
    )
    assert bool(cannot_take_away(progress)) == is_flagged


@pytest.mark.parametrize(
    ("times", "right", "timed"),
    [
        ([6000] * 8, (66, 99), 8),
        ([5999] * 8, (66, 99), None),
        ([6000] * 7, (66, 99), None),
        ([6000] * 8, (66, 100), None),
        ([6000] * 31, (66, 99), 30),
    ],
)
def test_right_but_slow(times, right, timed):
    progress = PupilProgress(Pupil(), Learner(), date.min, tries={ADDING: tries(*right)})
    progress.milliseconds.extend(times)
    assert right_but_slow(progress) == (timed and (6, timed))


@pytest.mark.parametrize(
    ("answers", "days_ago", "direction"),
    [(20, 20, Direction.IMPROVING), (19, 20, Direction.UNKNOWN), (20, 21, Direction.UNKNOWN)],
)
def test_a_trend_needs_20_answers_and_one_in_three_weeks(answers, days_ago, direction):
    assert trend_of({ADDING: Tries([days_ago] * 10, [48] * (answers - 10))}).direction is direction


@pytest.mark.parametrize(
    ("earlier", "later", "asked", "is_improving"),
    [
        pytest.param(500, 651, 1000, True, id="15.1 points"),
        pytest.param(500, 649, 1000, False, id="14.9 points"),
        pytest.param(11, 19, 29, False, id="2.08 errors"),
        pytest.param(10, 18, 28, True, id="2.12 errors"),
    ],
)
def test_a_trend_needs_15_points_and_2_1_errors(earlier, later, asked, is_improving):
    then, now = tries(earlier, asked, 42), tries(later, asked)
    trend = trend_of({ADDING: Tries(then.right + now.right, then.helped + now.helped)})
    assert (trend.direction is Direction.IMPROVING) == is_improving


@pytest.mark.parametrize(("error", "is_steady"), [(0.449, True), (0.45, False)])
def test_steady_rules_out_45_points(error, is_steady):
    assert _Slope(0, error, 10_000).rules_out_a_big_change == is_steady
