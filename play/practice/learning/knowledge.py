"""What one child knows, by rules that a teacher can say in a sentence."""

from collections.abc import Iterable, Mapping
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from play.practice.learning.evidence import Outcome
from play.practice.learning.facts import Pair, Step

ONE_SLIP_IN = 6  # "nearly all" of a step allows one fact in every six to be missing
# Progress reads these for every answer, and Python 3.11 is slow to find a member of an enum.
_RIGHT, _HELPED = Outcome.FIRST_TIME, Outcome.HELPED


class State(StrEnum):
    KNOWS = "knows"
    LEARNING = "learning"
    NEEDS_HELP = "needs-help"


STATE_NAMES = {
    State.KNOWS: "Knows it",
    State.LEARNING: "Learning",
    State.NEEDS_HELP: "Needs help",
}


class Seen(NamedTuple):
    """One first answer, on a day by the teacher's clock. A repeat after help is not one."""

    pair: Pair
    outcome: Outcome
    day: date


class FactHistory(NamedTuple):
    """All that matters of one child's answers to one fact. A day is as good as its worst answer."""

    latest: Outcome
    last_asked: date
    last_day: Outcome
    day_before: Outcome | None = None  # the day that it was asked before that, if any

    @property
    def is_known(self) -> bool:
        return self.last_day is self.day_before is _RIGHT

    @property
    def state(self) -> State:
        if self.last_day is _HELPED:
            return State.NEEDS_HELP
        return State.KNOWS if self.is_known else State.LEARNING


Knowledge = Mapping[Pair, FactHistory]  # a fact that has not been seen is absent


def knowledge_of(answers: Iterable[Seen]) -> dict[Pair, FactHistory]:
    """`answers` come oldest first. Possible guesses are left out."""
    knowledge: dict[Pair, FactHistory] = {}
    for pair, outcome, day in answers:
        if outcome is not Outcome.GUESS:
            knowledge[pair] = after(knowledge.get(pair), outcome, day)
    return knowledge


def after(history: FactHistory | None, outcome: Outcome, day: date) -> FactHistory:
    """A fact's history after one more answer that counts."""
    if history is None:
        return FactHistory(outcome, day, outcome)
    if day != history.last_asked:
        return FactHistory(outcome, day, outcome, history.last_day)
    is_no_worse = outcome is _RIGHT or history.last_day is _HELPED
    return FactHistory(
        outcome, day, history.last_day if is_no_worse else outcome, history.day_before
    )


def pairs_in(state: State, knowledge: Knowledge) -> list[Pair]:
    """The facts in one state, beginning with the one that has waited longest."""
    pairs = [pair for pair, history in knowledge.items() if history.state is state]
    return sorted(pairs, key=lambda pair: (knowledge[pair].last_asked, pair.total, pair))


def right_when_last_asked(pairs: Iterable[Pair], knowledge: Knowledge) -> int:
    return sum(pair in knowledge and knowledge[pair].latest is Outcome.FIRST_TIME for pair in pairs)


def is_ready_to_move_on(pairs: tuple[Pair, ...], knowledge: Knowledge) -> bool:
    """Nearly all of `pairs` were right first time when last asked. One good box can be enough."""
    return right_when_last_asked(pairs, knowledge) >= len(pairs) - len(pairs) // ONE_SLIP_IN


def current_step(knowledge: Knowledge) -> Step:
    """The first step that the child is not ready to leave, or else the last. It can go back."""
    unfinished = (step for step in Step if not is_ready_to_move_on(step.pairs, knowledge))
    return next(unfinished, Step.BONDS_TO_20)
