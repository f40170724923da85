"""The limits on tablets in docs/lesson.md and docs/classes.md, each from both sides."""

from datetime import timedelta

import pytest
from django.utils import timezone

from play.board.cycle import Refused
from play.classroom.classes.room import Room
from play.classroom.tablets.records import begin_turn
from tests.helpers.history import give


@pytest.mark.parametrize(("seconds", "counted"), [(-10, 1), (10, 0)])
def test_a_tablet_is_in_touch_for_15_minutes(oak, tablet, seconds, counted):
    seen_at = timezone.now() - timedelta(minutes=15, seconds=seconds)
    oak.tablets.update(seen_at=seen_at)
    assert Room.of(oak).tablets == counted


def test_a_pupil_has_200_turns_in_a_day(pupils):
    for _ in range(199):
        give(pupils[0])
    begin_turn(pupils[0])
    with pytest.raises(Refused):
        begin_turn(pupils[0])
