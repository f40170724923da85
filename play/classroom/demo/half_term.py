"""Six weeks of lessons for the made-up class, ending with one that is under way."""

from datetime import datetime, timedelta
from random import Random

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone

from play.classroom.demo.pupils import Played, Simulated, made_up_pupils, play_turn
from play.classroom.learners import history_changed
from play.classroom.models import Classroom, Pupil, RecordedAnswer, Teacher
from play.classroom.progress.periods import DAY, start_of
from play.classroom.tablets.records import answer_row
from play.learning.evidence import Level
from play.learning.facts import Sum
from play.learning.learner import Learner
from play.practice.animals import free_animals
from play.practice.tasks.plans import Plan, Task
from play.practice.turn import Turn

USERNAME = "made-up-teacher"
_WEEKS, _LESSONS_A_WEEK = 6, 3
_ATTENDANCE, _PLAYED_SO_FAR_TODAY = 0.95, 0.7
_NINE_THIRTY = timedelta(hours=9, minutes=30)
_FIRST_LESSON = Plan(Task.GAME, 9)


@transaction.atomic
def make_class(seed: int = 1) -> Classroom:
    user = User.objects.filter(username=USERNAME).first() or User.objects.create_user(USERNAME)
    teacher, _ = Teacher.objects.get_or_create(user=user)
    classroom = teacher.classes.create(
        name="Oak", is_made_up=True, level=Level.AUTO, **Plan(Task.MINE).columns
    )
    lessons = _lesson_times(classroom)
    for simulated, animal in zip(made_up_pupils(), free_animals([]), strict=False):
        own = (
            Plan(Task.STEP, step=simulated.own_step).columns | {"level": Level.TRY}
            if simulated.own_step
            else {}
        )
        pupil = classroom.pupils.create(name=simulated.name, animal=animal, **own)
        _attend(pupil, simulated, lessons, Random(f"{seed} {simulated.name}"))
    history_changed([pupil.pk for pupil in classroom.pupils.all()])
    return classroom


def _lesson_times(classroom: Classroom) -> list[datetime]:
    """When each lesson began: on Mondays, Wednesdays and Fridays, and then today."""
    today = classroom.teacher.today()
    days = [today - ago * DAY for ago in reversed(range(1, 7 * _WEEKS + 1))]
    past = [start_of(day, classroom) + _NINE_THIRTY for day in days if day.weekday() in (0, 2, 4)]
    just_now = max(timezone.now() - timedelta(minutes=10), start_of(today, classroom))
    return [*past[1:], just_now]


def _attend(pupil: Pupil, simulated: Simulated, lessons: list[datetime], random: Random) -> None:
    learner, through_term, is_wanted = Learner(), 0.0, False

    def gets_right(asked: Sum | None, level: Level) -> bool:
        return simulated.gets_right(asked, through_term, random, level, is_wanted)

    for number, when in enumerate(lessons):
        chance = _PLAYED_SO_FAR_TODAY if when == lessons[-1] else _ATTENDANCE
        if number // _LESSONS_A_WEEK not in simulated.weeks or random.random() > chance:
            continue
        plan = pupil.plan if number else _FIRST_LESSON
        through_term = number / (len(lessons) - 1)
        # The teacher starts a check for everyone in the first week, and again in the last.
        checks_wanted = (number >= 1) + (number >= len(lessons) - _LESSONS_A_WEEK)
        is_wanted = len(learner.checks) < min(checks_wanted, len(simulated.weeks))
        turn, box = play_turn(plan, learner, gets_right, when.date(), random, is_wanted)
        _store(pupil, turn, when, box, [simulated.milliseconds(random) for _ in box])


def _store(pupil: Pupil, turn: Turn, when: datetime, box: list[Played], times: list[int]) -> None:
    stored = pupil.turns.create(
        token=turn.id,
        level=turn.plan.level,
        started_at=when,
        is_shut=turn.is_shut,
        is_check=bool(turn.check),
        **turn.plan.columns,
    )
    rows = [answer_row(stored, number, *played) for number, played in enumerate(box)]
    for number, row in enumerate(rows):
        row.milliseconds = times[number]
        row.given_at = when + timedelta(milliseconds=sum(times[: number + 1]))
    RecordedAnswer.objects.bulk_create(rows)
