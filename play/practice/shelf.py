"""What a child keeps: a marble for each box, a toy for each day and a prize for each step."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from play.base.text import Text
from play.learning.facts import STEPS, Step
from play.learning.learner import Learner
from play.practice.tasks.plans import Plan

# Each is drawn in templates/practice/keepsake.html. Their order is every child's shelf, so add
# nothing to the toys and never reorder them.
TOYS = {
    "marble": _("a marble"),
    "boat": _("a boat"),
    "top": _("a spinning top"),
    "kite": _("a kite"),
    "drum": _("a drum"),
    "toadstool": _("a toadstool"),
    "car": _("a car"),
}
PRIZES = {
    "die": _("a golden die"),
    "star": _("a golden star"),
    "key": _("a golden key"),
    "crown": _("a golden crown"),
    "bell": _("a golden bell"),
    "moon": _("a golden moon"),
    "rocket": _("a golden rocket"),
    "castle": _("a golden castle"),
    "heart": _("a golden heart"),
    "gem": _("a golden gem"),
    "cup": _("a golden cup"),
    "medal": _("a golden medal"),
    "sun": _("a golden sun"),
}
_PRIZE_FOR = dict(zip(STEPS, PRIZES, strict=True))
_PAINTS = 5  # with seven toys, no two are alike for 35 days
_ON_THE_LID = 2
_JARFUL, _MOST_JARS = 10, 10


class Keepsake(NamedTuple):
    shape: str
    name: Text
    paint: str
    is_new: bool = False

    @property
    def is_prize(self) -> bool:
        return self.shape in PRIZES

    @classmethod
    def toy(cls, day: int) -> "Keepsake":
        shape = list(TOYS)[day % len(TOYS)]
        return cls(shape, TOYS[shape], f"paint-{day % _PAINTS}")

    @classmethod
    def prize(cls, step: Step) -> "Keepsake":
        return cls(_PRIZE_FOR[step], PRIZES[_PRIZE_FOR[step]], "golden")


class Shelf(NamedTuple):
    things: tuple[Keepsake, ...]
    to_come: tuple[Keepsake, ...]  # the next day's toy, and the prize that they are working for
    jars: tuple[int, ...]  # the marbles in each, with the one that is filling last

    @classmethod
    def of(cls, learner: Learner, plan: Plan, had: int | None = None) -> "Shelf":
        """A child's shelf, on which everything after the first `had` things is marked as new."""
        days: Iterator[int] = count()
        things = tuple(
            (Keepsake.prize(step) if step else Keepsake.toy(next(days)))._replace(
                is_new=had is not None and place >= had
            )
            for place, step in enumerate(learner.shelf)
        )
        step = plan.step_for(learner)
        prize = [Keepsake.prize(step)] if step and step not in learner.shelf else []
        jars = [min(left, _JARFUL) for left in range(learner.boxes, 0, -_JARFUL)]
        return cls(things, (Keepsake.toy(next(days)), *prize), tuple(jars[-_MOST_JARS:]))

    @property
    def latest(self) -> "Shelf":
        """As much of the shelf as fits on the lid."""
        return Shelf(self.things[-_ON_THE_LID:], self.to_come[-1:], self.jars[-1:])
