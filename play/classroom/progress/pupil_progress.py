"""One pupil's progress, for every teacher's page. The rules are in play/learning/."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext, gettext_lazy

from play.classroom.learners import learners_of
from play.classroom.models import Classroom, Pupil
from play.learning.check import Trend, trend_of
from play.learning.curriculum import LINES, Lines
from play.learning.facts import STEPS, Count, NumberFact, Step, step_of
from play.learning.knowledge import (
    LATELY_SPAN,
    Goal,
    Making,
    Mastery,
    PupilStanding,
    State,
    StepState,
    Teachable,
)
from play.learning.learner import Learner
from play.practice.tasks.plans import Task

STANDING_NAMES = {
    PupilStanding.NEEDS_YOU: gettext_lazy("Needs you"),
    PupilStanding.GETTING_THERE: gettext_lazy("Getting there"),
    PupilStanding.READY: gettext_lazy("Ready"),
    PupilStanding.UNKNOWN: gettext_lazy("Not enough to go on"),
}
STEP_STATES = {
    StepState.PASSED: ("★", gettext_lazy("Passed")),
    StepState.HELD: ("✓", gettext_lazy("Held in the latest check")),
    StepState.LEARNING: ("•", gettext_lazy("On the way")),
    StepState.NEEDS_HELP: ("!", gettext_lazy("Needs help")),
    StepState.NOT_MET: ("", gettext_lazy("Not met yet")),
}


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
    is_current: bool

    @property
    def lines(self) -> Lines:
        return LINES[self.step]


@dataclass
class PupilProgress:
    pupil: Pupil
    learner: Learner
    today: date

    @property
    def mastery(self) -> Mastery:
        return self.learner.mastery

    @property
    def has_played_lately(self) -> bool:
        played = self.mastery.last_played
        return bool(played and self.today - played < LATELY_SPAN)

    @cached_property
    def goal(self) -> Goal:
        return self.pupil.plan.goal_for(self.learner)

    @cached_property
    def standing(self) -> PupilStanding:
        standing = self.mastery.standing(self.goal)
        # A check can send a child back to a step that they passed. My box will move them on.
        moves_on = self.pupil.plan.task is Task.MINE and self.step is not STEPS[-1]
        return (
            PupilStanding.GETTING_THERE
            if moves_on and standing is PupilStanding.READY
            else standing
        )

    @property
    def standing_name(self) -> str:
        return str(STANDING_NAMES[self.standing])

    @property
    def trend(self) -> Trend:
        return trend_of(self.learner.checks)

    @property
    def is_to_be_checked(self) -> bool:
        return len(self.learner.checks) < self.pupil.checks_wanted

    @cached_property
    def step(self) -> Step | None:
        return self.pupil.plan.step_for(self.learner)

    @property
    def working_on(self) -> str:
        """The name of the pupil's step, or of their task if it has no step."""
        return gettext(self.step.label) if self.step else self.pupil.plan.name

    @property
    def next_step(self) -> Step | None:
        """The first step that the pupil has not passed, from their own onwards."""
        facts, ways = self.goal
        first = min(map(step_of, facts), key=STEPS.index, default=self.learner.step)
        ahead = STEPS[STEPS.index(first) :]
        return next((s for s in ahead if not self.mastery.has_passed(Goal(s.facts, ways))), None)

    @cached_property
    def steps(self) -> list[StepRecord]:
        met = self.mastery.knowledge
        return [
            StepRecord(
                step,
                self.learner.state_of(step, self.goal.ways),
                [(fact, met[fact].state) for fact in step.facts if fact in met],
                step is self.step and bool(self.mastery.last_played),
            )
            for step in STEPS
        ]


def progress_of(classroom: Classroom, pupils: list[Pupil]) -> list[PupilProgress]:
    today = classroom.teacher.today()
    return [PupilProgress(pupil, learner, today) for pupil, learner in learners_of(pupils).items()]
