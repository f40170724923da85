"""The exact solver, against the plainest way to write one."""

import timeit

from play.analysis.solver import solve
from play.rules import Rules
from tests.bench.results import ratio
from tests.helpers.plain_recursion import plain_solver


def measure(folder, scale):
    rules = Rules(12)
    ours = min(timeit.repeat(lambda: solve.__wrapped__(rules), number=1))
    plain = min(timeit.repeat(lambda: plain_solver(rules)(rules.full_box), number=1))
    return [ratio("Solving 12 tiles", ours, plain, 0.5, "plain memoised recursion's")]
