"""Every task but the game is a box of sums. Each answer is one tile, so the box always shuts."""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from itertools import pairwise

from play.learning import dealer
from play.learning.facts import Asked, Counting, Step, Sum, Way
from play.learning.learner import Learner
from play.learning.picker import pick_for
from play.practice.tasks.plans import MOST_FACTS, Plan, Task
from play.practice.tasks.questions import Ask, Question
from play.rules import Action

_MOST_TILES_FOR_A_STEP = 11  # enough for 0 to 10


def deal(plan: Plan, code: str, learner: Learner | None = None) -> tuple[Sum, ...]:
    """The box's sums in order, from a seed. The game has none."""
    if plan.task is Task.MINE:
        return pick_for(learner or Learner(), code)
    if plan.task is Task.MAKE:
        return _every_bond(plan, code)
    if plan.step is Step.COUNTING:
        return dealer.deal_counts(code)
    if plan.step:
        return dealer.deal(plan.step.pairs, plan.ways.allowed, code, _MOST_TILES_FOR_A_STEP)
    return dealer.deal(plan.facts, plan.ways.allowed, code, MOST_FACTS) if plan.facts else ()


def tiles_for(plan: Plan, sums: tuple[Sum, ...]) -> Sequence[int]:
    if plan.task is Task.GAME:
        return range(1, plan.size + 1)
    if plan.task is Task.MAKE:
        return range(max(0, plan.size - 10), plan.size + 1)
    return sorted(asked.answer for asked in sums)


def sum_question(asked: Sum, open_tiles: Iterable[int]) -> Question:
    tiles = frozenset(open_tiles)
    if isinstance(asked, Counting):
        return Question(Ask.TILES, tiles, asked.dice, asked.answer, ((asked.answer,),))
    return Question(Ask.TILES, tiles, (asked.shown,), asked.total, ((asked.answer,),))


def next_sum(sums: tuple[Sum, ...], actions: tuple[Action, ...]) -> Question:
    """The question in a box of sums, where each action so far has answered one."""
    left = sums[len(actions) :]
    if not left:
        return Question(Ask.NOTHING, frozenset())
    return sum_question(left[0], (asked.answer for asked in left))


def _every_bond(plan: Plan, code: str) -> tuple[Asked, ...]:
    """Make N's parts, shuffled so that none follows its partner and gives it away."""
    # Version 1.0 stored only the code, so this order must stay the same on every Python.
    digest = code.encode()
    while True:
        digest = sha256(digest).digest()
        parts = sorted(plan.parts, key=digest.__getitem__)
        if all(one + other != plan.size for one, other in pairwise(parts)):
            return tuple(Asked(Way.PART, part, plan.size - part) for part in parts)
