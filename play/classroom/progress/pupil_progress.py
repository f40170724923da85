"""One pupil's progress, for every teacher's page. The rules are in play/learning/knowledge.py."""

from collections import defaultdict, deque
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property, lru_cache
from typing import NamedTuple

from django.utils.translation import gettext, gettext_lazy

from play.classroom.learners import boxes_of, learners_of
from play.classroom.models import Classroom, Pupil
from play.classroom.progress.periods import DAY, WEEK, monday_of, start_of
from play.classroom.progress.trend import (
    TREND_DAYS,
    Trend,
    TrendQuestion,
    Tries,
    question_of,
    trend_of,
)
from play.learning.evidence import Outcome
from play.learning.facts import STEPS, Count, NumberFact, Step, step_of
from play.learning.knowledge import (
    LATELY_ANSWERS,
    LATELY_SPAN,
    Goal,
    Lately,
    Making,
    Mastery,
    PupilStanding,
    State,
    StepState,
    Teachable,
    to_teach,
)
from play.learning.learner import Learner
from play.practice.tasks.plans import Task

WEEKS_IN_A_TERM = 14
MOST_TO_TEACH = 5
STANDING_NAMES = {
    PupilStanding.NEEDS_YOU: gettext_lazy("Needs you"),
    PupilStanding.GETTING_THERE: gettext_lazy("Getting there"),
    PupilStanding.READY: gettext_lazy("Ready"),
    PupilStanding.UNKNOWN: gettext_lazy("Not enough to go on"),
}
_question = lru_cache(maxsize=4096)(question_of)


def describe(thing: Teachable) -> str:
    if isinstance(thing, Making):
        return gettext("Making %(total)d") % {"total": thing.total}
    if isinstance(thing, Count):
        return gettext("Counting %(total)d") % {"total": thing.total}
    return str(thing)


class StepRecord(NamedTuple):
    step: Step
    state: StepState
    facts: list[tuple[NumberFact, State]]  # those that have been asked


@dataclass
class PupilProgress:
    pupil: Pupil
    learner: Learner
    latest_lesson: date  # the class's
    # `tries` and `milliseconds` hold only the weeks that a trend covers.
    tries: dict[TrendQuestion, Tries] = field(default_factory=lambda: defaultdict(Tries))
    milliseconds: deque[int] = field(default_factory=lambda: deque(maxlen=LATELY_ANSWERS))

    @property
    def mastery(self) -> Mastery:
        return self.learner.mastery

    @property
    def known(self) -> int:
        return self.mastery.known

    @cached_property
    def last_played(self) -> date | None:
        return self.mastery.last_played

    @property
    def has_played_lately(self) -> bool:
        return bool(self.last_played and self.latest_lesson - self.last_played < LATELY_SPAN)

    @cached_property
    def goal(self) -> Goal:
        return self.pupil.plan.goal_for(self.learner)

    @cached_property
    def lately(self) -> Lately:
        return self.mastery.lately(self.latest_lesson)

    @cached_property
    def standing(self) -> PupilStanding:
        return self.mastery.standing(self.goal, self.latest_lesson)

    @property
    def standing_name(self) -> str:
        return str(STANDING_NAMES[self.standing])

    @property
    def step(self) -> Step | None:
        return self.pupil.plan.step_for(self.learner)

    @property
    def working_on(self) -> str:
        """The name of the pupil's step, or of their task if it has no step."""
        return gettext(self.step.label) if self.step else self.pupil.plan.name

    @cached_property
    def to_teach(self) -> list[Teachable]:
        return to_teach([self.mastery], self.latest_lesson)[:MOST_TO_TEACH]

    @property
    def next_step(self) -> Step | None:
        """The first step that the pupil has not passed, from their own onwards."""
        facts, ways = self.goal
        first = min(map(step_of, facts), key=STEPS.index, default=self.learner.step)
        ahead = STEPS[STEPS.index(first) :]
        return next((s for s in ahead if not self.mastery.has_passed(Goal(s.facts, ways))), None)

    @property
    def steps(self) -> list[StepRecord]:
        mastery, ways = self.mastery, self.goal.ways
        return [
            StepRecord(
                step,
                mastery.state_of(Goal(step.facts, ways)),
                [(f, mastery.knowledge[f].state) for f in step.facts if f in mastery.knowledge],
            )
            for step in STEPS
        ]

    @cached_property
    def trend(self) -> Trend:
        return trend_of(self.tries)

    @cached_property
    def known_by_week(self) -> dict[date, int]:
        """The count of facts known in each week, by its Monday, for a term at most."""
        first = min(self.mastery.known_by_day, default=date.max)
        this_week = monday_of(self.pupil.classroom.teacher.today())
        ends = [this_week + 6 * DAY - ago * WEEK for ago in reversed(range(WEEKS_IN_A_TERM))]
        return {monday_of(end): self.mastery.known_on(end) for end in ends if end >= first}


def standings_of(classroom: Classroom, pupils: list[Pupil]) -> list[PupilProgress]:
    """Each pupil's progress without the trend, which is quicker than `progress_of`."""
    in_class = classroom.answers.filter(turn__is_from_home=False).order_by("-given_at")
    latest = in_class.values_list("given_at", flat=True).first()
    day = latest.astimezone(classroom.teacher.zone).date() if latest else classroom.teacher.today()
    learners = learners_of(classroom, pupils)
    return [PupilProgress(pupil, learners[pupil], day) for pupil in pupils]


def progress_of(classroom: Classroom, pupils: list[Pupil]) -> list[PupilProgress]:
    by_pupil = {each.pupil.pk: each for each in standings_of(classroom, pupils)}
    today = classroom.teacher.today()
    began = start_of(today - (TREND_DAYS - 1) * DAY, classroom)
    answers = classroom.answers.filter(
        turn__pupil__in=pupils, turn__is_from_home=False, given_at__gte=began
    )
    for pk, _, box in boxes_of(answers.exclude(outcome=Outcome.GUESS), classroom):
        progress, days_ago = by_pupil[pk], (today - box.day).days
        for fact, outcome, support, milliseconds, _dealt in box.answers:
            if question := _question(fact, support, Task.MINE if box.is_my_box else ""):
                is_right = outcome is Outcome.FIRST_TIME
                progress.tries[question].add(is_right, days_ago)
                if is_right and question.pair and milliseconds is not None:
                    progress.milliseconds.append(milliseconds)
    return list(by_pupil.values())
