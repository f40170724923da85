"""Two habits that a share of right answers would hide."""

from math import sqrt
from statistics import median
from typing import NamedTuple

from play.classroom.progress.pupil_progress import PupilProgress
from play.classroom.progress.trend import RECENT_DAYS, Score, Tries
from play.learning.facts import Step, step_of
from play.learning.knowledge import FEWEST_ANSWERS, is_over_a_third

SLOW_SECONDS = 6
_WIDE_GAP = 1 / 3


def _is_mostly_right(score: Score) -> bool:
    return score.asked > 0 and not is_over_a_third(score.asked - score.right, score.asked)


class TakingAway(NamedTuple):
    adding: Score
    taking: Score


class Slowness(NamedTuple):
    seconds: int  # the median
    answers: int


def cannot_take_away(progress: PupilProgress) -> TakingAway | None:
    """The pupil's two scores, if they add far better than they take away in the same steps."""
    by_step: dict[bool, dict[Step, list[Tries]]] = {False: {}, True: {}}
    for question, tries in progress.tries.items():
        if question.pair and min(tries.right + tries.helped) < RECENT_DAYS:
            by_step[question.is_taking_away].setdefault(step_of(question.pair), []).append(tries)
    steps = by_step[False].keys() & by_step[True].keys()
    adding, taking = (
        Score.within(RECENT_DAYS, [tries for step in steps for tries in way[step]])
        for way in by_step.values()
    )
    if min(adding.asked, taking.asked) < FEWEST_ANSWERS:
        return None
    both = Score(adding.right + taking.right, adding.asked + taking.asked).share
    error = sqrt(both * (1 - both) * (1 / adding.asked + 1 / taking.asked))
    gap = adding.share - taking.share
    is_one_sided = _is_mostly_right(adding) and gap >= max(_WIDE_GAP, 2 * error)
    return TakingAway(adding, taking) if is_one_sided else None


def right_but_slow(progress: PupilProgress) -> Slowness | None:
    """The pupil's median time, if they are mostly right but slow. A median ignores lapses."""
    times = progress.milliseconds
    bonds = [tries for question, tries in progress.tries.items() if question.pair]
    if len(times) < FEWEST_ANSWERS or not _is_mostly_right(Score.within(RECENT_DAYS, bonds)):
        return None
    seconds = median(times) / 1000
    return Slowness(round(seconds), len(times)) if seconds >= SLOW_SECONDS else None
