"""A pupil's stored summary is always what a replay of their answers would give."""

from datetime import timedelta
from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from play.classroom.class_file import arrival
from play.classroom.class_file.reader import read_class_file
from play.classroom.class_file.writer import file_of
from play.classroom.learners import learner_of, rebuild_missing, replay
from play.classroom.models import Pupil, Summary
from play.learning.evidence import Level
from play.learning.facts import Step
from play.practice.summary import CODEC
from play.practice.tasks.plans import Plan, Task
from tests.helpers.cast import at
from tests.helpers.children import answer, finish_box
from tests.helpers.history import FIRST, each, give

PLANS = [Plan(Task.MINE, level=Level.AUTO), Plan(Task.STEP, step=Step.TEENS), Plan(Task.MAKE, 10)]


def stored(pupil):
    return CODEC.decode(Summary.objects.get(pupil=pupil).data)


@pytest.fixture
def amara(tablet, pupils):
    """She has had a check."""
    Pupil.objects.update(task="mine")
    tablet.choose(pupils[0].pk)
    finish_box(tablet, slips={4, 5, 6, 7})
    tablet.press("next-pupil")
    return pupils[0]


def test_the_summary_equals_a_replay_after_every_kind_of_box(tablet, amara):
    random = Random(1)
    for plan in PLANS * 2:
        Pupil.objects.update(level=plan.level, **plan.own_columns)
        tablet.choose(amara.pk)
        finish_box(tablet, slips=random.sample(range(4), 2))
        assert stored(amara) == replay(amara)
        tablet.press("next-pupil")
    Pupil.objects.update(task="game", size=9, level="try")
    tablet.choose(amara.pk)
    tablet.finish_round()
    assert stored(amara) == replay(amara)
    assert stored(amara).boxes == 8


def test_no_page_and_no_tap_reads_a_history(owner, tablet, oak, amara):
    with CaptureQueriesContext(connection) as captured:
        for page in ("progress/", "steps/", "parents/", "certificates/", "pupils.csv"):
            assert owner.get(at(oak, page)).status == 200
        owner.get("/teacher/")
        tablet.choose(amara.pk)
        finish_box(tablet)
    reads = [each["sql"] for each in captured if each["sql"].startswith("SELECT")]
    assert [sql for sql in reads if 'recordedanswer"."outcome"' in sql] == []


def test_moving_or_deleting_a_turn_rebuilds_once_it_is_committed(
    owner, oak, amara, pupils, django_capture_on_commit_callbacks
):
    turn, benedict, before = amara.turns.get(), pupils[1], stored(amara)
    with django_capture_on_commit_callbacks(execute=True):
        owner.post(at(oak, f"turns/{turn.pk}/move/"), {"to": benedict.pk})
        assert stored(amara) is None
        assert learner_of(benedict) == before
    assert (stored(amara).boxes, stored(benedict)) == (0, before)
    with django_capture_on_commit_callbacks(execute=True):
        owner.submit(at(oak, f"turns/{turn.pk}/delete/"), confirm="yes")
    assert stored(benedict).checks == []


def test_a_damaged_summary_is_mended_by_the_next_tap(tablet, amara):
    Summary.objects.update(data={"version": 1, "checks": [[1]]})
    tablet.choose(amara.pk)
    answer(tablet)
    assert (stored(amara), stored(amara).boxes) == (replay(amara), 2)


def test_a_class_file_carries_checks_and_arrives_with_summaries(oak, amara):
    copy = arrival.store(read_class_file(file_of(oak)), oak.teacher)
    assert stored(copy.pupils.get(name="Amara")).checks == stored(amara).checks != []


def test_an_upgrade_keeps_the_step_that_a_teacher_chose(pupils):
    give(pupils[0], *each(Step.ACROSS_TEN.pairs, FIRST), days_ago=3)
    give(pupils[1], *each(Step.ACROSS_TEN.pairs, FIRST), days_ago=1)
    Pupil.objects.update(start_step="two-more", placed_at=timezone.now() - timedelta(days=2))
    rebuild_missing()
    assert [stored(pupil).step for pupil in pupils[:2]] == [Step.TWO_MORE, Step.TEENS]
    assert learner_of(Pupil.objects.get(pk=pupils[2].pk)).step is Step.TWO_MORE
