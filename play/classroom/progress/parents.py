"""Paper that goes home: a page for parents, and a certificate. Each is of one child alone."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from django.utils.translation import gettext

from play.classroom.learners import learners_of
from play.classroom.models import Classroom, Pupil
from play.classroom.progress.home_games import HomeGame, home_game
from play.classroom.progress.pupil_progress import PupilProgress
from play.classroom.progress.weeks import Weeks
from play.learning.facts import NumberFact, Step, step_of
from play.learning.knowledge import State, Teachable, is_nearly_all
from play.practice.shelf import Shelf

MOST_THINGS = 50  # that fit on a certificate


class Growth(NamedTuple):
    since: date
    then: int
    best: int
    now: int

    @property
    def has_fallen(self) -> bool:
        """Whether the pupil knows fewer facts than at first, or well below their best."""
        return self.now < self.then or not is_nearly_all(self.now, self.best)


@dataclass(frozen=True)
class Letter:
    progress: PupilProgress

    @property
    def known(self) -> dict[str, list[NumberFact]]:
        """The facts that the pupil knows, by the name of their step."""
        by_step: dict[str, list[NumberFact]] = {}
        for fact in self.progress.mastery.facts_in(State.KNOWS):
            by_step.setdefault(gettext(step_of(fact).label), []).append(fact)
        return by_step

    @property
    def weeks(self) -> Weeks:
        by_week = self.progress.known_by_week
        return Weeks(by_week, max(by_week.values(), default=0))

    @property
    def growth(self) -> Growth | None:
        """How the known facts have grown, or None with no earlier week to compare with."""
        by_week = self.progress.known_by_week
        if len(by_week) < 2 or not any(by_week.values()):
            return None
        since = min(by_week)
        return Growth(since, by_week[since], max(by_week.values()), self.progress.known)

    @property
    def step(self) -> Step:
        progress = self.progress
        return progress.step or next(map(step_of, progress.goal.facts), progress.learner.step)

    @property
    def to_practise(self) -> list[Teachable]:
        return self.progress.to_teach

    @property
    def game(self) -> HomeGame:
        return home_game(self.progress.pupil.plan, self.step)


class Certificate(NamedTuple):
    pupil: Pupil
    days: int
    steps: int
    shelf: Shelf  # with every prize, and the latest toys


def certificates_for(classroom: Classroom, pupils: list[Pupil]) -> list[Certificate]:
    """A certificate for each of these pupils who has played."""
    certificates = []
    for pupil, learner in learners_of(classroom, pupils).items():
        shelf = Shelf.of(learner, pupil.plan)
        prizes, toys = ([t for t in shelf.things if t.is_prize == kind] for kind in (True, False))
        shown = Shelf((*prizes, *toys[len(prizes) - MOST_THINGS :]), (), shelf.jars)
        if learner.days:
            certificates.append(Certificate(pupil, learner.days, len(prizes), shown))
    return certificates
