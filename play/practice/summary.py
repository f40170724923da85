"""A child who is remembered: their next box, and their summary after each answer.

Whoever keeps the child stores `CODEC.encode(learner)`. Nothing here reads a table.
"""

import time
from datetime import date
from functools import lru_cache

from play.base.sessions import Codec, store_as_text
from play.learning.evidence import Kind, Outcome
from play.learning.facts import Asked, NumberFact, Step, read_fact, write_fact
from play.learning.knowledge import FactHistory, Making
from play.learning.learner import Learner, Marked
from play.practice.tasks.plans import Plan, Task
from play.practice.turn import Turn


def next_turn(
    plan: Plan,
    learner: Learner,
    today: date,
    check_is_wanted: bool = False,
    is_from_home: bool = False,
    code: str = "",
) -> Turn:
    """The child's next box: a check if one is wanted or due, but never on a home card."""
    is_due = plan.task is Task.MINE and learner.is_due_a_check(today)
    if (check_is_wanted or is_due) and not is_from_home:
        mine = Plan(Task.MINE, reads_aloud=plan.reads_aloud, language=plan.language)
        return Turn.new(mine, learner, code, check=learner.next_check(today))
    return Turn.new(plan, learner, code)


def answer_given(before: Turn, after: Turn) -> Marked | None:
    """The first answer that a move gave, if any. Pass it to `Learner.see`, with `before.box`."""
    if len(after.answers) == len(before.answers):
        return None
    (fact, outcome), asked = after.answers[-1], before.asked
    dealt = asked.pair if fact.kind is Kind.TOTAL and isinstance(asked, Asked) else None
    seconds = time.time() - before.asked_at
    is_believable = 0 <= seconds < 3600  # or else the clock has changed
    taken = round(1000 * seconds) if is_believable else None
    return Marked(fact, outcome, before.level, taken, dealt)


# A summary holds a few hundred histories, and most are alike.
@lru_cache(maxsize=4096)
def _write_history(history: FactHistory) -> str:
    return " ".join(str(part) for part in history if part)


@lru_cache(maxsize=4096)
def _read_history(text: str) -> FactHistory:
    latest, day, *days = text.split()
    return FactHistory(Outcome(latest), date.fromisoformat(day), *map(Outcome, days))


# These two gain an entry for each day of play, for years.
def _write_shelf(shelf: list[Step | None]) -> str:
    return "".join(f"{step or ''}," for step in shelf)


def _read_shelf(text: str) -> list[Step | None]:
    return [Step(step) if step else None for step in text.split(",")[:-1]]


def _write_counts(by_day: dict[date, int]) -> str:
    return " ".join(f"{day.toordinal()} {count}" for day, count in by_day.items())


def _read_counts(text: str) -> dict[date, int]:
    numbers = list(map(int, text.split()))
    return dict(zip(map(date.fromordinal, numbers[::2]), numbers[1::2], strict=True))


store_as_text(list[Step | None], _write_shelf, _read_shelf)
store_as_text(dict[date, int], _write_counts, _read_counts)
store_as_text(NumberFact, write_fact, read_fact)
store_as_text(FactHistory, _write_history, _read_history)
store_as_text(Making, lambda making: str(making.total), lambda text: Making(int(text)))
CODEC = Codec(Learner)
