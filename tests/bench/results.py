from statistics import quantiles
from typing import NamedTuple


class Result(NamedTuple):
    what: str
    figure: str
    target: str
    is_met: bool
    errors: int = 0

    def __str__(self):
        verdict = "met" if self.is_met else "**missed**"
        return f"| {self.what} | {self.figure} | {self.target} | {verdict} |"


def ms(seconds):
    return f"{seconds * 1000:.{2 if seconds < 0.01 else 0}f} ms"


def p99(times):
    return quantiles(times, n=100, method="inclusive")[98]


def ratio(what, seconds, yardstick, limit, whose):
    figure = f"{ms(seconds)}, {seconds / yardstick:.2f}× {whose} {ms(yardstick)}"
    return Result(what, figure, f"{limit}×", seconds <= limit * yardstick)
