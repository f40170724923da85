"""Paper that goes home: a page for parents, and a certificate. Each is of one child alone."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext

from play.classroom.learners import learners_of
from play.classroom.models import Classroom, Pupil
from play.classroom.progress.groups import groups_of
from play.classroom.progress.pupil_progress import PupilProgress, progress_of
from play.learning.facts import NumberFact, Step, step_of
from play.learning.knowledge import State
from play.learning.strategies import Explanation
from play.learning.teaching import Topic, topic_for, usual_example
from play.practice.home_games import HomeGame, home_game
from play.practice.shelf import Shelf

MOST_THINGS = 50  # that fit on a certificate


@dataclass(frozen=True)
class Letter:
    progress: PupilProgress
    group_topic: Topic | None = None  # what Progress says to teach their group

    @property
    def known(self) -> dict[str, list[NumberFact]]:
        """The facts that the pupil knows, by the name of their step."""
        by_step: dict[str, list[NumberFact]] = {}
        for fact in self.progress.mastery.facts_in(State.KNOWS):
            by_step.setdefault(gettext(step_of(fact).label), []).append(fact)
        return by_step

    @property
    def step(self) -> Step:
        progress = self.progress
        return progress.step or next(map(step_of, progress.goal.facts), progress.learner.step)

    @cached_property
    def topic(self) -> Topic | None:
        """The child's own part of their group's topic, so that home and class teach one way."""
        mastery = self.progress.mastery
        taught = self.group_topic.sums if self.group_topic else ()
        theirs = tuple(asked for asked in taught if asked.about in mastery.needs)
        return Topic(theirs) if theirs else topic_for([mastery])[0]

    @property
    def example(self) -> Explanation:
        return self.topic.example if self.topic else usual_example(self.step)

    @property
    def game(self) -> HomeGame:
        return home_game(self.progress.pupil.plan, self.step)


def letters_for(classroom: Classroom, pupils: list[Pupil]) -> list[Letter]:
    everyone = {each.pupil: each for each in progress_of(classroom, classroom.register())}
    groups = groups_of(list(everyone.values()))
    topics = {each.pupil: group.topic for group in groups for each in group.members}
    return [Letter(everyone[pupil], topics.get(pupil)) for pupil in pupils]


class Certificate(NamedTuple):
    pupil: Pupil
    days: int
    steps: int
    shelf: Shelf  # with every prize, and the latest toys


def certificates_for(pupils: list[Pupil]) -> list[Certificate]:
    """A certificate for each of these pupils who has played."""
    certificates = []
    for pupil, learner in learners_of(pupils).items():
        shelf = Shelf.of(learner, pupil.plan)
        prizes, toys = ([t for t in shelf.things if t.is_prize == kind] for kind in (True, False))
        shown = Shelf((*prizes, *toys[len(prizes) - MOST_THINGS :]), (), shelf.jars)
        if learner.days:
            certificates.append(Certificate(pupil, learner.days, len(prizes), shown))
    return certificates
