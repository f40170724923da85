"""Two things that a count of right answers hides: taking away, and counting on fingers."""

from math import sqrt
from statistics import median
from typing import NamedTuple

from play.classroom.learning import Learning
from play.classroom.progress.trend import RECENT_DAYS, Score, Tries
from play.practice.facts import Step, step_of

SLOW_SECONDS = 6
_FEWEST_ANSWERS = 8
_MOSTLY_RIGHT = 2 / 3  # no higher, since My box keeps a pupil on facts that are still hard
_WIDE_GAP = 1 / 3


class TakingAway(NamedTuple):
    adding: Score
    taking: Score


class Slowness(NamedTuple):
    seconds: int  # the median
    answers: int


def cannot_take_away(learning: Learning) -> TakingAway | None:
    """Compared within the same steps, so that easy sums are not set against hard differences."""
    by_step: dict[bool, dict[Step | None, list[Tries]]] = {False: {}, True: {}}
    for question, tries in learning.tries.items():
        if question.pair and min(tries.right + tries.helped) < RECENT_DAYS:
            by_step[question.is_taking_away].setdefault(step_of(question.pair), []).append(tries)
    steps = by_step[False].keys() & by_step[True].keys()
    adding, taking = (
        Score.within(RECENT_DAYS, [tries for step in steps for tries in way[step]])
        for way in by_step.values()
    )
    if min(adding.asked, taking.asked) < _FEWEST_ANSWERS:
        return None
    both = Score(adding.right + taking.right, adding.asked + taking.asked).share
    error = sqrt(both * (1 - both) * (1 / adding.asked + 1 / taking.asked))
    gap = adding.share - taking.share
    is_one_sided = adding.share >= _MOSTLY_RIGHT and gap >= max(_WIDE_GAP, 2 * error)
    return TakingAway(adding, taking) if is_one_sided else None


def right_but_slow(learning: Learning) -> Slowness | None:
    """By the median, so that a few distractions change nothing."""
    times = learning.milliseconds
    bonds = [tries for question, tries in learning.tries.items() if question.pair]
    if len(times) < _FEWEST_ANSWERS or Score.within(RECENT_DAYS, bonds).share < _MOSTLY_RIGHT:
        return None
    seconds = median(times) / 1000
    return Slowness(round(seconds), len(times)) if seconds >= SLOW_SECONDS else None
