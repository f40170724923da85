"""What a child keeps: a little toy for each day of play, and a golden prize for each step."""

from collections.abc import Iterator
from itertools import count
from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy as _

from play.practice.learning.facts import STEPS, Step
from play.practice.learning.learner import Learner
from play.practice.tasks.plans import Plan

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

# Each is drawn in templates/practice/keepsake.html. Their order is every child's shelf, so add
# nothing to the toys and never reorder them.
TOYS = {
    "marble": _("A marble"),
    "boat": _("A boat"),
    "top": _("A spinning top"),
    "kite": _("A kite"),
    "drum": _("A drum"),
    "toadstool": _("A toadstool"),
    "car": _("A car"),
}
PRIZES = {
    "die": _("A golden die"),
    "star": _("A golden star"),
    "key": _("A golden key"),
    "crown": _("A golden crown"),
    "bell": _("A golden bell"),
    "moon": _("A golden moon"),
    "rocket": _("A golden rocket"),
    "castle": _("A golden castle"),
    "heart": _("A golden heart"),
    "gem": _("A golden gem"),
    "cup": _("A golden cup"),
}
_PRIZE_FOR = dict(zip(STEPS, PRIZES, strict=True))
_PAINTS = 5  # with seven toys, no two are alike for 35 days
_ON_THE_BAIZE = 3


class Keepsake(NamedTuple):
    shape: str
    name: "StrOrPromise"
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

    @classmethod
    def of(cls, learner: Learner, plan: Plan, had: int | None = None) -> "Shelf":
        """Everything after the first `had` things is newly won."""
        days: Iterator[int] = count()
        things = tuple(
            (Keepsake.prize(step) if step else Keepsake.toy(next(days)))._replace(
                is_new=had is not None and place >= had
            )
            for place, step in enumerate(learner.shelf)
        )
        step = plan.step_for(learner)
        prize = [Keepsake.prize(step)] if step and step not in learner.shelf else []
        return cls(things, (Keepsake.toy(next(days)), *prize))

    @property
    def latest(self) -> tuple[Keepsake, ...]:
        return self.things[-_ON_THE_BAIZE:]


class Child(NamedTuple):
    name: str
    animal: str
    shelf: Shelf | None = None  # at the end of a box
