"""The check: it goes up the steps, best of three in each, until two are not held."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum
from functools import cache
from random import Random
from typing import NamedTuple

from play.learning.answering import can_copy_the_dice, closures_of, shows_its_answer
from play.learning.facts import (
    STEPS,
    Count,
    Dots,
    Step,
    Sum,
    Way,
    askings,
    countings,
    is_tens,
)
from play.rules import Tiles

BETWEEN_CHECKS = timedelta(weeks=6)
TIME_TO_FINISH = timedelta(weeks=2)  # from its latest answer; after that it starts again
MOST_QUESTIONS = 30
_TO_DECIDE = 2  # right answers to hold a step, or wrong ones not to
_MOST_NOT_HELD = 2
_FEWEST_OPEN_TILES = 7  # so that a guess is seldom right


class CheckMark(NamedTuple):
    step: Step
    is_right: bool


@dataclass(frozen=True)
class Check:
    """A check that is under way, or has just ended."""

    marks: tuple[CheckMark, ...] = ()

    @property
    def step(self) -> Step | None:
        """The step to ask about next, or None once the check is over."""
        not_held = 0
        for step in STEPS:
            if len(self.marks) >= MOST_QUESTIONS or not_held == _MOST_NOT_HELD:
                break
            right, wrong = self._score(step)
            if right >= _TO_DECIDE:
                continue
            # One right in three, just below a step that is held, may have been two slips.
            gets_one_more = (right, wrong) == (1, _TO_DECIDE) and step.following in self.held
            if wrong < _TO_DECIDE or gets_one_more:
                return step
            not_held += 1
        return None

    @property
    def held(self) -> tuple[Step, ...]:
        return tuple(step for step in STEPS if self._score(step)[0] >= _TO_DECIDE)

    def after(self, is_right: bool) -> "Check":
        return Check((*self.marks, CheckMark(self.step, is_right))) if self.step else self

    def question(self, open_tiles: Tiles, so_far: Collection[Sum], seed: str) -> Sum | None:
        """The next question, or None if these tiles cannot ask it fairly and must stand again."""
        step = self.step
        if step is None or len(open_tiles) < _FEWEST_OPEN_TILES:
            return None
        met = {asked.about for asked in so_far}
        choices = [a for a in _questions(step) if a.about not in met and _is_fair(a, open_tiles)]
        Random(f"{seed} {len(self.marks)}").shuffle(choices)
        wanted = _ways_in_turn(step)[sum(self._score(step)) % len(Way)]
        return min(choices, key=lambda asked: asked.way is not wanted, default=None)

    def _score(self, step: Step) -> tuple[int, int]:
        return self.marks.count(CheckMark(step, True)), self.marks.count(CheckMark(step, False))


class FinishedCheck(NamedTuple):
    day: date
    held: tuple[Step, ...]

    @property
    def by_step(self) -> list[bool]:
        return [step in self.held for step in STEPS]


class Trend(StrEnum):
    IMPROVING = "improving"
    STEADY = "steady"
    SLIPPING = "slipping"
    UNKNOWN = "unknown"


def trend_of(checks: Sequence[FinishedCheck]) -> Trend:
    """Whether the latest check held more steps than the one before it."""
    if len(checks) < 2:
        return Trend.UNKNOWN
    then, now = (len(check.held) for check in checks[-2:])
    return Trend.STEADY if now == then else Trend.IMPROVING if now > then else Trend.SLIPPING


def rack_for(step: Step) -> range:
    if is_tens(step.facts[0]):
        return range(10, 101, 10)
    return range(1, 11 if STEPS.index(step) < STEPS.index(Step.TEN_AND_MORE) else 13)


@cache
def _questions(step: Step) -> list[Sum]:
    every: list[Sum] = []
    for fact in step.facts:
        every += countings(fact) if isinstance(fact, Count) else askings(fact)
    return [asked for asked in every if asked.about.total > 1 and not shows_its_answer(asked)]


def _is_fair(asked: Sum, open_tiles: Tiles) -> bool:
    """Whether it takes one tile, or two for a total past the rack, and cannot be copied."""
    if can_copy_the_dice(asked, open_tiles):
        return False
    if asked.way is Way.TOTAL and 12 < asked.answer <= 20:
        return any(len(way) == 2 for way in closures_of(open_tiles, asked.answer))
    return asked.answer in open_tiles


def _ways_in_turn(step: Step) -> tuple[Way | Dots, ...]:
    if step is Step.COUNTING:
        return Dots.DIE, Dots.FRAME, Dots.FRAME
    is_odd = STEPS.index(step) % 2
    return (Way.TOTAL, Way.PART, Way.TAKE) if is_odd else (Way.TOTAL, Way.TAKE, Way.PART)
