"""A certificate for each child, with everything on their shelf."""

from typing import NamedTuple

from play.classroom.learners import learners_of
from play.classroom.models import Classroom, Pupil
from play.practice.shelf import Keepsake, Shelf

MOST_THINGS = 60  # that fit on the page


class Certificate(NamedTuple):
    pupil: Pupil
    days: int
    steps: int
    things: list[Keepsake]  # every prize, and the latest toys


def certificates_for(classroom: Classroom, pupils: list[Pupil]) -> list[Certificate]:
    """None for a child whose shelf is empty."""
    certificates = []
    for pupil, learner in learners_of(classroom, pupils).items():
        things = Shelf.of(learner, pupil.plan).things
        prizes, toys = ([t for t in things if t.is_prize == kind] for kind in (True, False))
        shown = prizes + toys[len(prizes) - MOST_THINGS :]
        certificates += [Certificate(pupil, len(toys), len(prizes), shown)] if things else []
    return certificates
