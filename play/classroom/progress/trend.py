"""Whether a pupil now gets the same questions right more often, or less. docs/reports.md says how.

Nothing here reads the database, so simulated classes can test it by the thousand.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from math import sqrt
from typing import NamedTuple

from play.learning.evidence import NUMBER_BONDS, Fact, Kind, Level
from play.learning.facts import Pair, step_of
from play.learning.knowledge import LATELY_SPAN
from play.practice.tasks.plans import Task

TREND_WEEKS = 7  # a half term and its holiday
TREND_DAYS = 7 * TREND_WEEKS
RECENT_DAYS = LATELY_SPAN.days
MAKING_A_TOTAL = (Kind.PAIR, Kind.MANY, Kind.COPY, Kind.SINGLE, Kind.TOTAL)

# In standard errors. By chance, about one steady pupil in thirty goes beyond the second.
_AGREES, _BEYOND_CHANCE, _UNMISTAKABLE = 0.7, 2.1, 3
_BEYOND_MY_BOX = 2.35  # it asks a fact until it is right, which flatters a rise a little
# In the share that is right first time, over six weeks.
_SMALL_CHANGE, _BIG_CHANGE, _SIX_WEEKS = 0.15, 0.45, 42
_FEWEST_ANSWERS = 20
_ENOUGH_SPREAD = 3400  # what four answers a week give in six weeks


class Direction(StrEnum):
    IMPROVING = "improving"
    STEADY = "steady"
    SLIPPING = "slipping"
    UNKNOWN = "unknown"


class TrendQuestion(NamedTuple):
    fact: Fact
    level: str
    is_from_my_box: bool
    pair: Pair | None  # None for the game's own questions

    @property
    def is_taking_away(self) -> bool:
        return self.fact.kind is Kind.TAKE


def question_of(fact: Fact, level: str, task: str) -> TrendQuestion | None:
    """The question that an answer counts towards. None at Show me, which has no first tries."""
    if level == Level.SHOW:
        return None
    if fact.kind in MAKING_A_TOTAL:
        # The game stores a success by its tiles and a failure by its total. The total was asked.
        fact = Fact(Kind.TOTAL, (), fact.total)
    return TrendQuestion(fact, level, task == Task.MINE, pair_of(fact))


def pair_of(fact: Fact) -> Pair | None:
    return Pair.of(*fact.parts) if fact.kind in NUMBER_BONDS else None


@dataclass(slots=True)
class Tries:
    """How many days ago each answer to one question was given."""

    right: list[int] = field(default_factory=list)
    helped: list[int] = field(default_factory=list)

    def add(self, is_right: bool, days_ago: int) -> None:
        (self.right if is_right else self.helped).append(days_ago)


class Score(NamedTuple):
    right: int = 0
    asked: int = 0

    @classmethod
    def within(cls, days: int, questions: Collection[Tries]) -> "Score":
        right = sum(ago < days for tries in questions for ago in tries.right)
        helped = sum(ago < days for tries in questions for ago in tries.helped)
        return cls(right, right + helped)

    @property
    def share(self) -> float:
        return self.right / self.asked if self.asked else 0


class Trend(NamedTuple):
    """A direction, and the scores before and after each question's own middle day."""

    direction: Direction
    earlier: Score = Score()
    later: Score = Score()


class _Slope(NamedTuple):
    """A line through the answers, within groups of like questions: Mantel's test for a trend."""

    change: float
    error: float
    spread: float  # the sum of each answer's squared distance, in days, from its group's middle

    @property
    def sureness(self) -> float:
        return abs(self.change) / self.error if self.error else 0

    def is_beyond(self, errors: float) -> bool:
        needed = errors if self.spread >= _ENOUGH_SPREAD else _UNMISTAKABLE
        return self.sureness >= needed and abs(self.change) >= _SMALL_CHANGE

    @property
    def rules_out_a_big_change(self) -> bool:
        return self.spread >= _ENOUGH_SPREAD and abs(self.change) + self.error < _BIG_CHANGE


def trend_of(questions: Mapping[TrendQuestion, Tries]) -> Trend:
    same_facts = _grouped(questions, _same_fact)
    earlier, later = _halves(same_facts)
    is_recent = any(ago < RECENT_DAYS for tries in same_facts for ago in tries.right + tries.helped)
    if not is_recent or earlier.asked + later.asked < _FEWEST_ANSWERS:
        return Trend(Direction.UNKNOWN, earlier, later)

    # My box soon leaves a fact behind, which gives too little to go on. So its answers are pooled,
    # in the way that harder work cannot fake, and then the facts themselves must agree.
    by_fact = rise = fall = _slope(same_facts)
    for_a_rise = _BEYOND_CHANCE
    if any(question.is_from_my_box for question in questions):
        rise, for_a_rise = _slope(_grouped(questions, _same_or_harder)), _BEYOND_MY_BOX
        fall = _slope(_grouped(questions, _same_step))
    agrees = by_fact.sureness >= _AGREES
    if agrees and rise.is_beyond(for_a_rise) and min(rise.change, by_fact.change) > 0:
        return Trend(Direction.IMPROVING, earlier, later)
    if agrees and fall.is_beyond(_BEYOND_CHANCE) and max(fall.change, by_fact.change) < 0:
        return Trend(Direction.SLIPPING, earlier, later)
    direction = Direction.STEADY if fall.rules_out_a_big_change else Direction.UNKNOWN
    return Trend(direction, earlier, later)


def _same_fact(question: TrendQuestion) -> object:
    return question.pair or question.fact, question.is_taking_away, question.level


def _same_step(question: TrendQuestion) -> object:
    if question.is_from_my_box and question.pair:
        return step_of(question.pair), question.level
    return _same_fact(question)


def _same_or_harder(question: TrendQuestion) -> object:
    return question.level if question.is_from_my_box else _same_fact(question)


def _grouped(
    questions: Mapping[TrendQuestion, Tries], like: Callable[[TrendQuestion], object]
) -> list[Tries]:
    """The tries, pooled by `like`. A group from one day shows no change, so is left out."""
    groups: dict[object, Tries] = defaultdict(Tries)
    for question, tries in questions.items():
        group = groups[like(question)]
        group.right += tries.right
        group.helped += tries.helped
    return [group for group in groups.values() if len({*group.right, *group.helped}) > 1]


def _slope(groups: list[Tries]) -> _Slope:
    rise = variance = spread = 0.0
    for tries in groups:
        days = tries.right + tries.helped
        middle = sum(days) / len(days)
        own_spread = sum((ago - middle) ** 2 for ago in days)
        mix = len(tries.right) * len(tries.helped) / (len(days) * (len(days) - 1))
        rise += middle * len(tries.right) - sum(tries.right)
        variance += own_spread * mix
        spread += own_spread
    if not spread:
        return _Slope(0, 0, 0)
    return _Slope(_SIX_WEEKS * rise / spread, _SIX_WEEKS * sqrt(variance) / spread, spread)


def _halves(questions: Iterable[Tries]) -> tuple[Score, Score]:
    right, asked, right_earlier, asked_earlier = 0, 0, 0, 0
    for tries in questions:
        days = tries.right + tries.helped
        middle = sum(days) / len(days)
        right, asked = right + len(tries.right), asked + len(days)
        right_earlier += sum(ago > middle for ago in tries.right)
        asked_earlier += sum(ago > middle for ago in days)
    return Score(right_earlier, asked_earlier), Score(right - right_earlier, asked - asked_earlier)
