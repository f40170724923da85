"""Two things that a count of right answers hides: taking away, and counting on fingers."""

from statistics import median
from typing import NamedTuple

from play.classroom.learning import Learning
from play.classroom.progress.trend import RECENT_DAYS, Score
from play.practice.facts import step_of

SLOW_SECONDS = 6
_FEWEST_ANSWERS = 8
_MOSTLY_RIGHT, _OFTEN_WRONG = 0.8, 0.55
_RIGHT_ENOUGH = 2 / 3  # lower, since My box keeps a pupil on facts that are still hard


class TakingAway(NamedTuple):
    adding: Score
    taking: Score


class Slowness(NamedTuple):
    seconds: int  # the median
    answers: int


def cannot_take_away(learning: Learning) -> TakingAway | None:
    """Compared within the same steps, so that easy sums are not set against hard differences."""
    asked = [
        (step_of(question.pair), question.is_taking_away, tries)
        for question, tries in learning.tries.items()
        if question.pair and Score.within(RECENT_DAYS, [tries]).asked
    ]
    steps = {step for step, takes, _ in asked if takes}
    steps &= {step for step, takes, _ in asked if not takes}

    def score(is_taking_away: bool) -> Score:
        alike = (tries for step, takes, tries in asked if step in steps and takes == is_taking_away)
        return Score.within(RECENT_DAYS, alike)

    adding, taking = score(False), score(True)
    if min(adding.asked, taking.asked) < _FEWEST_ANSWERS:
        return None
    is_one_sided = adding.share >= _MOSTLY_RIGHT and taking.share <= _OFTEN_WRONG
    return TakingAway(adding, taking) if is_one_sided else None


def right_but_slow(learning: Learning) -> Slowness | None:
    """By the median, so that a few distractions change nothing."""
    times = learning.milliseconds
    bonds = (tries for question, tries in learning.tries.items() if question.pair)
    if len(times) < _FEWEST_ANSWERS or Score.within(RECENT_DAYS, bonds).share < _RIGHT_ENOUGH:
        return None
    seconds = median(times) / 1000
    return Slowness(round(seconds), len(times)) if seconds >= SLOW_SECONDS else None
