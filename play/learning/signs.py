"""Two habits that a share of right answers would hide. Both rest on a child's last 30 answers."""

from statistics import median
from typing import NamedTuple

from play.learning.evidence import Kind, Outcome
from play.learning.facts import Pair, Step, step_of
from play.learning.knowledge import FEWEST_ANSWERS, Mastery, Recent, is_over_a_third

SLOW_SECONDS = 6
_FEWEST_EACH_WAY = 5


class Score(NamedTuple):
    right: int
    asked: int

    @classmethod
    def of(cls, answers: list[Recent]) -> "Score":
        return cls(sum(each.outcome is Outcome.FIRST_TIME for each in answers), len(answers))

    @property
    def is_mostly_right(self) -> bool:
        return not is_over_a_third(self.asked - self.right, self.asked)


class TakingAway(NamedTuple):
    adding: Score
    taking: Score


def cannot_take_away(mastery: Mastery) -> TakingAway | None:
    """The child's two scores, if in the same steps they can add but not take away."""
    added: list[Recent] = []
    taken: list[Recent] = []
    for answers in _tries_by_step(mastery).values():
        takes = [each for each in answers if each.fact.kind is Kind.TAKE]
        if 0 < len(takes) < len(answers):
            added += [each for each in answers if each.fact.kind is not Kind.TAKE]
            taken += takes
    adding, taking = Score.of(added), Score.of(taken)
    is_one_sided = adding.is_mostly_right and not is_over_a_third(*taking)
    are_enough = min(adding.asked, taking.asked) >= _FEWEST_EACH_WAY
    return TakingAway(adding, taking) if is_one_sided and are_enough else None


def right_but_slow(mastery: Mastery) -> int | None:
    """The child's median seconds, if they are mostly right but slow. A median ignores lapses."""
    tries = [each for answers in _tries_by_step(mastery).values() for each in answers]
    times = [t.milliseconds for t in tries if t.outcome is Outcome.FIRST_TIME and t.milliseconds]
    if len(times) < FEWEST_ANSWERS or not Score.of(tries).is_mostly_right:
        return None
    seconds = median(times) / 1000
    return round(seconds) if seconds >= SLOW_SECONDS else None


def _tries_by_step(mastery: Mastery) -> dict[Step, list[Recent]]:
    """The latest answers to sums, by step, but for those that were right with things to count."""
    by_step: dict[Step, list[Recent]] = {}
    for each in mastery.recent:
        if each.outcome is not Outcome.SUPPORTED and isinstance(about := each.fact.about, Pair):
            by_step.setdefault(step_of(about), []).append(each)
    return by_step
