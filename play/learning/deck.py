"""All that the dealer knows of a child: the facts that a box may ask, most due first."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import NamedTuple

from play.learning.evidence import Outcome
from play.learning.facts import (
    COUNTS,
    PAIRS,
    STEPS,
    Count,
    NumberFact,
    Step,
    Sum,
    Way,
    is_tens,
    step_of,
)
from play.learning.learner import Learner, Meeting
from play.rules.house_rules import HIGHEST_FACE

_HIGHEST_TILE = {
    Step.COUNTING: HIGHEST_FACE,
    Step.WITHIN_5: 5,
    Step.ONE_MORE: 9,
    Step.BONDS_TO_10: 10,
    Step.TWO_MORE: 9,
    Step.WITHIN_10: 9,
    Step.TENS: 90,
    Step.TENS_TO_100: 100,
}
_FULL_RACK = 12
_STEPS_PAST_TEN = STEPS[STEPS.index(Step.TEN_AND_MORE) :]


class PastRoll(NamedTuple):
    asked: Sum
    outcome: Outcome


@dataclass(frozen=True)
class Deck:
    facts: tuple[NumberFact, ...]  # the step's, or the chosen ones
    ways: tuple[Way, ...] = tuple(Way)
    missed: tuple[NumberFact, ...] = ()  # in an earlier box, and not got right since
    to_take_away: tuple[NumberFact, ...] = ()  # a pass waits for these to be right that way
    known: tuple[NumberFact, ...] = ()  # these need no things to count, and help builds on them

    @cached_property
    def due(self) -> list[NumberFact]:
        """The missed facts and then the others. Tens and ones cannot share a rack."""
        facts = dict.fromkeys(self.missed + self.facts)
        return [fact for fact in facts if is_tens(fact) == is_tens(self.facts[0])]

    @cached_property
    def step(self) -> Step:
        return max(map(step_of, self.due), key=STEPS.index)

    @cached_property
    def tiles(self) -> range:
        """The whole rack. Counting needs ten tiles only once a count past six is due."""
        due = self.due
        if self.step is Step.COUNTING and due[0].total > HIGHEST_FACE:
            return range(1, 11)
        highest = max(_HIGHEST_TILE.get(step_of(fact), _FULL_RACK) for fact in due)
        unit = 10 if is_tens(due[0]) else 1
        return range(unit, highest + 1, unit)

    def after(self, rolls: Sequence[PastRoll]) -> "Deck":
        """The next box's deck, for a child with no record: what was just dealt goes to the back."""
        dealt = {asked.about for asked, _ in rolls}
        latest = dict.fromkeys(self.missed, Outcome.HELPED)
        latest |= {asked.about: outcome for asked, outcome in rolls if outcome is not Outcome.GUESS}
        return replace(
            self,
            facts=tuple(sorted(self.facts, key=dealt.__contains__)),
            missed=tuple(fact for fact in latest if latest[fact] is Outcome.HELPED),
        )


def deck_of(
    facts: Iterable[NumberFact], ways: tuple[Way, ...], learner: Learner, seed: str
) -> Deck:
    """A deck of these facts, with those that stand between the child and a pass first."""
    mastery = learner.mastery
    taken = mastery.taking_away.items() if Way.TAKE in ways else ()
    owed = {fact for fact, history in taken if history.last_day is not Outcome.FIRST_TIME}

    def dueness(fact: NumberFact) -> tuple[bool, int, bool]:
        history = mastery.knowledge.get(fact)
        is_shown = bool(history and history.last_day is Outcome.FIRST_TIME) and fact not in owed
        return is_shown, learner.meetings.get(fact, Meeting()).in_box, _is_long_count(fact)

    listed = list(facts)
    ordered = tuple(sorted(Random(seed).sample(listed, len(listed)), key=dueness))
    return Deck(
        ordered,
        ways,
        missed=tuple(filter(learner.has_just_missed, ordered)),
        to_take_away=tuple(filter(owed.__contains__, ordered)),
        known=tuple(filter(mastery.knows, (*COUNTS, *PAIRS))),
    )


def my_deck(learner: Learner, seed: str) -> Deck:
    """The deck of My box: the child's own step, with what they have missed in earlier ones."""
    deck = deck_of(_step_to_play(learner).facts, tuple(Way), learner, seed)
    place = STEPS.index(deck.step)
    first = 0 if place <= 1 else 1  # a child who is past the first sums counts no more dots
    so_far = (fact for step in STEPS[first : place + 1] for fact in step.facts)
    return replace(deck, missed=tuple(filter(learner.has_just_missed, so_far)))


def _step_to_play(learner: Learner) -> Step:
    """The child's step. After the last, they win each prize past ten, then revise them."""
    if learner.gaps or learner.step is not STEPS[-1] or STEPS[-1] not in learner.shelf:
        return learner.step
    unwon = [step for step in _STEPS_PAST_TEN if step not in learner.shelf]
    return unwon[-1] if unwon else _STEPS_PAST_TEN[learner.boxes % len(_STEPS_PAST_TEN)]


def _is_long_count(fact: NumberFact) -> bool:
    return isinstance(fact, Count) and fact.total > HIGHEST_FACE
