"""The check's figures in docs/progress.md. It times nothing, and is seeded."""

from statistics import mean

from play.learning.check import Trend, trend_of
from tests.bench.results import Result
from tests.helpers.checks import KINDS, checked, right_first_step

ONLY_BY_NAME = True


def measure(folder, scale):
    return [_kind(name, known, max(5, int(500 * scale))) for name, known in KINDS.items()]


def _kind(name, known, pupils):
    learners, questions = zip(*(checked(known, seed) for seed in range(pupils)), strict=True)
    found = mean(learner.step is right_first_step(known) for learner in learners)
    most = max(map(len, questions))
    again = [checked(known, seed, learners[seed], weeks=6)[0] for seed in range(pupils)]
    steady = mean(trend_of(learner.checks) is Trend.STEADY for learner in again)
    figure = (
        f"right for {found:.0%}, in {mean(map(len, questions)):.0f} questions and {most} at most; "
        f"{steady:.0%} steady next time"
    )
    return Result(f"Check, {name}", figure, "30 questions, with 90%", found >= 0.9 and most <= 30)
