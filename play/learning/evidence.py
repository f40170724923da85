"""What an answer shows about a child, and no more than that."""

from enum import StrEnum
from typing import NamedTuple

from play.learning.facts import Count, Counting, NumberFact, Pair, Sum, Way
from play.rules import Closure
from play.rules.marks import gettext_noop

FEWEST_TILES_FOR_EVIDENCE = 3
SUPPORTED_AFTER_A_SLIP, SUPPORTED_AFTER_TWO = 2, 5  # right answers


class Level(StrEnum):
    SHOW = "show"
    TRY = "try"
    OWN = "own"
    AUTO = "auto"  # each question is drawn at one of the first two


LEVEL_NAMES = {
    Level.SHOW: gettext_noop("Show me"),
    Level.TRY: gettext_noop("I’ll try"),
    Level.OWN: gettext_noop("On my own"),
    Level.AUTO: gettext_noop("Automatic"),
}


class Kind(StrEnum):
    BOND = "bond"
    SUM = "sum"
    TAKE = "take"
    PAIR = "pair"
    MANY = "many"
    COPY = "copy"
    SINGLE = "single"
    TOTAL = "total"
    DICE = "dice"
    STUCK = "stuck"
    SCORE = "score"
    COUNT = "count"


KIND_NAMES = {
    Kind.COUNT: gettext_noop("Counting dots"),
    Kind.BOND: gettext_noop("Finding the partner"),
    Kind.SUM: gettext_noop("Finding the total"),
    Kind.TAKE: gettext_noop("Taking away"),
    Kind.PAIR: gettext_noop("A chosen pair"),
    Kind.MANY: gettext_noop("Three or more tiles"),
    Kind.COPY: gettext_noop("Tiles that copy the dice"),
    Kind.SINGLE: gettext_noop("A single tile (not a bond)"),
    Kind.TOTAL: gettext_noop("Trouble with a total"),
    Kind.DICE: gettext_noop("Adding the dice"),
    Kind.STUCK: gettext_noop("Seeing that it cannot be made"),
    Kind.SCORE: gettext_noop("Adding up the score"),
}
NUMBER_BONDS = (Kind.BOND, Kind.PAIR, Kind.SUM, Kind.TAKE)


class Outcome(StrEnum):
    FIRST_TIME = "first"
    SUPPORTED = "supported"
    HELPED = "helped"
    GUESS = "guess"


OUTCOME_NAMES = {
    Outcome.FIRST_TIME: gettext_noop("right first time"),
    Outcome.SUPPORTED: gettext_noop("right, with things to count"),
    Outcome.HELPED: gettext_noop("needed help"),
    Outcome.GUESS: gettext_noop("right, but could be a guess"),
}


class Fact(NamedTuple):
    kind: Kind
    parts: tuple[int, ...]  # smallest first, so that 3 + 7 and 7 + 3 are one fact
    total: int

    @classmethod
    def adding(cls, kind: Kind, parts: tuple[int, ...]) -> "Fact":
        return cls(kind, tuple(sorted(parts)), sum(parts))

    @property
    def about(self) -> NumberFact | None:
        """The fact or count that this answer shows, or None for a score or three tiles together."""
        if self.kind is Kind.COUNT:
            return Count(self.total)
        return Pair(*self.parts) if self.kind in NUMBER_BONDS else None

    def __str__(self) -> str:
        if not self.parts:
            return f"Making {self.total}"
        return (
            f"{' + '.join(map(str, self.parts))} = {self.total}"
            if self.parts[1:]
            else str(self.total)
        )


class Answer(NamedTuple):
    """A child's first response to one question. Later tries at it add nothing."""

    fact: Fact
    outcome: Outcome


class AutomaticSupport(NamedTuple):
    """Things to count come after a slip, and go again after a few right answers."""

    still_to_come: int = 0
    last_try_slipped: bool = False  # the last one with nothing to count

    @property
    def level(self) -> Level:
        return Level.SHOW if self.still_to_come else Level.TRY

    def after(self, outcome: Outcome) -> "AutomaticSupport":
        left, slipped = self
        if outcome is not Outcome.HELPED:
            slipped = slipped and (left > 0 or outcome is Outcome.GUESS)
            return AutomaticSupport(max(left - 1, 0), slipped)
        if left:
            return AutomaticSupport(max(left, SUPPORTED_AFTER_A_SLIP), slipped)
        return AutomaticSupport(SUPPORTED_AFTER_TWO if slipped else SUPPORTED_AFTER_A_SLIP, True)


KIND_OF_WAY = {Way.TOTAL: Kind.SUM, Way.PART: Kind.BOND, Way.TAKE: Kind.TAKE}


def asked_fact(asked: Sum) -> Fact:
    if isinstance(asked, Counting):
        return Fact.adding(Kind.COUNT, (asked.answer,))
    return Fact.adding(KIND_OF_WAY[asked.way], asked.pair)


def closure_fact(closure: Closure, dice: tuple[int, ...]) -> Fact:
    if len(closure) == 1:
        return Fact.adding(Kind.SINGLE, closure)
    if sorted(closure) == sorted(dice):
        return Fact.adding(Kind.COPY, closure)
    return Fact.adding(Kind.PAIR if len(closure) == 2 else Kind.MANY, closure)


def outcome_of(is_right: bool, level: Level, could_be_guess: bool) -> Outcome:
    """What an answer counts as. Only a right answer can be set aside as a lucky guess."""
    if not is_right:
        return Outcome.HELPED
    if could_be_guess:
        return Outcome.GUESS
    return Outcome.SUPPORTED if level is Level.SHOW else Outcome.FIRST_TIME
