"""The number facts, the steps that schools teach them in, and the ways to ask one."""

import re
from enum import Enum, StrEnum, auto
from functools import cache, lru_cache
from typing import NamedTuple

from play.rules.marks import gettext_noop

LARGEST_TOTAL = 20


class Pair(NamedTuple):
    """One fact. The smaller part is first, so that 3 + 4, 4 + 3 and 7 - 3 are all the same."""

    low: int
    high: int

    @classmethod
    def of(cls, one: int, other: int) -> "Pair":
        return cls(one, other) if one <= other else cls(other, one)

    @property
    def total(self) -> int:
        return self.low + self.high

    def __str__(self) -> str:
        return f"{self.low} + {self.high} = {self.total}"


PAIRS = (
    *(
        Pair(low, total - low)
        for total in range(LARGEST_TOTAL + 1)
        for low in range(total // 2 + 1)
    ),
    *(
        Pair(low, total - low)
        for total in range(30, 100, 10)
        for low in range(10, total // 2 + 1, 10)
    ),
    *(Pair(low, 100 - low) for low in range(0, 51, 10)),
)


class Count(NamedTuple):
    """A number of dots to count, which children learn before any sum."""

    total: int


NumberFact = Pair | Count
COUNTS = tuple(map(Count, range(1, 11)))


def is_tens(fact: NumberFact) -> bool:
    return fact.total > LARGEST_TOTAL


class Step(StrEnum):
    """The steps, in teaching order. Teachers see a step's name, and children never do."""

    COUNTING = "counting"
    WITHIN_5 = "within-5"
    ONE_MORE = "one-more"
    BONDS_TO_10 = "bonds-to-10"
    TWO_MORE = "two-more"
    WITHIN_10 = "within-10"
    TEN_AND_MORE = "ten-and-more"
    DOUBLES = "doubles"
    ACROSS_TEN = "across-ten"
    TEENS = "teens"
    BONDS_TO_20 = "bonds-to-20"
    TENS = "tens"
    TENS_TO_100 = "tens-to-100"

    @property
    def label(self) -> str:
        return STEP_NAMES[self]

    @property
    def pairs(self) -> tuple[Pair, ...]:
        return _PAIRS_OF[self]

    @property
    def facts(self) -> tuple[NumberFact, ...]:
        return _PAIRS_OF[self] or COUNTS

    @property
    def following(self) -> "Step | None":
        return next(iter(STEPS[STEPS.index(self) + 1 :]), None)


STEPS = tuple(Step)
STEP_NAMES = {
    Step.COUNTING: gettext_noop("How many?"),
    Step.WITHIN_5: gettext_noop("Within 5"),
    Step.ONE_MORE: gettext_noop("One more, and zero"),
    Step.BONDS_TO_10: gettext_noop("Bonds to 10"),
    Step.TWO_MORE: gettext_noop("Two more"),
    Step.WITHIN_10: gettext_noop("The rest within 10"),
    Step.TEN_AND_MORE: gettext_noop("Ten and some more"),
    Step.DOUBLES: gettext_noop("Doubles and near doubles"),
    Step.ACROSS_TEN: gettext_noop("Across ten"),
    Step.TEENS: gettext_noop("The teens"),
    Step.BONDS_TO_20: gettext_noop("Bonds to 20"),
    Step.TENS: gettext_noop("Tens within 100"),
    Step.TENS_TO_100: gettext_noop("Tens that make 100"),
}


@cache
def step_of(pair: NumberFact) -> Step:
    """The first step, in teaching order, that holds this fact."""
    if isinstance(pair, Count):
        return Step.COUNTING
    if is_tens(pair):
        return Step.TENS if pair.total < 100 else Step.TENS_TO_100
    low, high, total = pair.low, pair.high, pair.total
    fits = {
        Step.WITHIN_5: total <= 5,
        Step.ONE_MORE: low <= 1 and total <= 9,
        Step.BONDS_TO_10: total == 10,
        Step.TWO_MORE: low == 2 and total <= 9,
        Step.WITHIN_10: total <= 9,
        Step.TEN_AND_MORE: high == 10 and total <= 19,
        Step.DOUBLES: high - low <= 1 and high <= 10,
        Step.ACROSS_TEN: high <= 9,
        Step.TEENS: total <= 19,
    }
    return next((step for step in fits if fits[step]), Step.BONDS_TO_20)


_PAIRS_OF = {step: tuple(pair for pair in PAIRS if step_of(pair) is step) for step in Step}


class Way(Enum):
    TOTAL = auto()  # 3 + 4 = ?
    PART = auto()  # 3 + ? = 7
    TAKE = auto()  # 7 - 3 = ?


class Asked(NamedTuple):
    """A fact, asked one way. `shown` is the part that every way shows: the 3 above."""

    way: Way
    shown: int
    other: int

    @classmethod
    def read(cls, code: str) -> "Asked":
        """The reverse of `code`. Raises ValueError for anything else."""
        if numbers := re.fullmatch(r"(\d{1,3})\D+(\d{1,3})\D*", code):
            one, two = map(int, numbers.groups())
            for asked in (
                cls(Way.TOTAL, one, two),
                cls(Way.PART, one, two - one),
                cls(Way.TAKE, two, one - two),
            ):
                if asked.code == code and asked.pair in PAIRS:
                    return asked
        raise ValueError("There is no such question.")

    @property
    def pair(self) -> Pair:
        return Pair.of(self.shown, self.other)

    @property
    def about(self) -> NumberFact:
        return self.pair

    @property
    def total(self) -> int:
        return self.shown + self.other

    @property
    def answer(self) -> int:
        return self.total if self.way is Way.TOTAL else self.other

    @property
    def code(self) -> str:
        """The question as it is stored, and as `data-question` gives it: 3+4=?, 3+?=7 or 7-3=?."""
        return str(self).replace(" ", "").replace("−", "-")

    def __str__(self) -> str:
        if self.way is Way.TOTAL:
            return f"{self.shown} + {self.other} = ?"
        if self.way is Way.PART:
            return f"{self.shown} + ? = {self.total}"
        return f"{self.total} − {self.shown} = ?"


def askings(pair: Pair) -> list[Asked]:
    """Every way to ask a fact, with either part shown."""
    orders = dict.fromkeys([(pair.low, pair.high), (pair.high, pair.low)])
    return [Asked(way, shown, other) for way in Way for shown, other in orders]


class Dots(StrEnum):
    """The ways to show a count, in the order that they are met."""

    DIE = "die"
    FRAME = "frame"
    DICE = "dice"


class Counting(NamedTuple):
    """A count, shown one way."""

    way: Dots
    answer: int

    @property
    def about(self) -> NumberFact:
        return Count(self.answer)

    @property
    def code(self) -> str:
        return f"#{self.answer}"

    @property
    def dice(self) -> tuple[int, ...]:
        if self.way is Dots.DICE:
            low = max(1, (self.answer - 1) // 2)
            return (self.answer - low, low)
        return (self.answer,) if self.way is Dots.DIE else ()


Sum = Asked | Counting  # a question whose answer is made with tiles


def countings(count: Count) -> list[Counting]:
    fits = {Dots.DIE: count.total <= 6, Dots.FRAME: True, Dots.DICE: count.total >= 2}
    return [Counting(way, count.total) for way in Dots if fits[way]]


def write_sum(asked: Sum) -> str:
    return f"{asked.code} {asked.way}" if isinstance(asked, Counting) else asked.code


@lru_cache(maxsize=4096)
def read_sum(text: str) -> Sum:
    """The reverse of `write_sum`. Raises ValueError for anything else."""
    every_counting = (each for count in COUNTS for each in countings(count))
    counted = text.startswith("#") and next(
        (c for c in every_counting if write_sum(c) == text), None
    )
    return counted or Asked.read(text)


@cache
def write_fact(fact: NumberFact) -> str:
    return "+".join(map(str, fact))


@lru_cache(maxsize=1024)
def read_fact(text: str) -> NumberFact:
    low, _, high = text.partition("+")
    return Pair.of(int(low), int(high)) if high else Count(int(low))
