"""The trend on simulated pupils. The benchmark's `trend` part runs ten times as many."""

from collections import Counter

import pytest

from play.classroom.progress.trend import Direction
from tests.helpers.simulated_classes import (
    CLASSES,
    FALL,
    HARDER_WORK,
    RISE,
    THIN_EVIDENCE,
    flagged,
    trends,
)


def across(classes, chances, pupils):
    return sum((trends(lessons, chances, pupils) for lessons in classes.values()), Counter())


@pytest.mark.parametrize(
    ("chances", "right", "wrong"),
    [
        (RISE, Direction.IMPROVING, Direction.SLIPPING),
        (FALL, Direction.SLIPPING, Direction.IMPROVING),
    ],
)
@pytest.mark.slow
def test_the_trend_finds_nine_in_ten_who_go_between_half_and_nearly_all(chances, right, wrong):
    found = across(CLASSES, chances, pupils=20)
    assert found[right] >= 0.9 * found.total()
    assert not found[wrong]


@pytest.mark.slow
def test_the_trend_flags_at_most_one_steady_pupil_in_twenty():
    found = across(CLASSES, None, pupils=40)
    assert flagged(found) <= 0.05 * found.total()
    assert found[Direction.STEADY] >= 0.85 * found.total()


@pytest.mark.slow
def test_moving_to_harder_work_is_not_slipping():
    found = across(HARDER_WORK, None, pupils=40)
    assert flagged(found) <= 0.05 * found.total()


def test_thin_evidence_says_so_rather_than_call_a_falling_pupil_steady():
    found = trends(THIN_EVIDENCE["Make 10, one lesson in three"], FALL, pupils=100)
    assert found[Direction.UNKNOWN] > 2 * found[Direction.STEADY]
