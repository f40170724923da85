"""What a child has mastered, by rules that a teacher can say in a sentence.

Every page, spreadsheet and printout asks this module, and so does the dealer.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from enum import StrEnum
from typing import NamedTuple

from play.learning.evidence import Fact, Kind, Outcome
from play.learning.facts import STEPS, NumberFact, Pair, Way, step_of

ONE_SLIP_IN = 6  # a pass allows one fact in every six to be missing
FEWEST_TAKEN_AWAY = 2  # of a step's facts, for a pass that includes taking away
LATELY_ANSWERS, FEWEST_ANSWERS = 30, 8
LATELY_SPAN = timedelta(weeks=3)
# Every answer reads these, and Python 3.11 is slow to find a member of an enum.
_RIGHT, _HELPED = Outcome.FIRST_TIME, Outcome.HELPED


class State(StrEnum):
    KNOWS = "knows"
    LEARNING = "progress"
    NEEDS_HELP = "needs-help"


class StepState(StrEnum):
    NOT_MET = "not-met"
    NEEDS_HELP = "needs-help"
    LEARNING = "progress"
    HELD = "held"  # in the latest check
    PASSED = "passed"


class PupilStanding(StrEnum):
    NEEDS_YOU = "needs-you"
    GETTING_THERE = "getting-there"
    READY = "ready"
    UNKNOWN = "unknown"


def is_over_a_third(some: int, whole: int) -> bool:
    """Whether more than a third needed help: the one test for a step, box or pupil."""
    return 3 * some > whole


def is_nearly_all(some: int, whole: int) -> bool:
    return some >= whole - whole // ONE_SLIP_IN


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


Knowledge = Mapping[NumberFact, FactHistory]  # a fact that has not been met is absent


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


@dataclass(frozen=True)
class Making:
    """A total to make with tiles. A miss shows trouble with the total, and not with any pair."""

    total: int


Teachable = NumberFact | Making


class Recent(NamedTuple):
    fact: Fact
    outcome: Outcome
    day: date
    had_things_to_count: bool = False  # from automatic support
    milliseconds: int | None = None


class Lately(NamedTuple):
    answers: int
    right: int  # unaided
    helped: int
    with_things_to_count: int
    day: date | None  # of the latest

    @property
    def needs_you(self) -> bool:
        leans_on_support = 2 * self.with_things_to_count > self.answers
        return is_over_a_third(self.helped, self.answers) or leans_on_support


class Goal(NamedTuple):
    """What a pupil must show to pass their step or task. The game has no facts of its own."""

    facts: Sequence[NumberFact]
    ways: tuple[Way, ...] = tuple(Way)


@dataclass
class Mastery:
    knowledge: dict[NumberFact, FactHistory] = field(default_factory=dict)
    taking_away: dict[NumberFact, FactHistory] = field(default_factory=dict)
    totals: dict[Making, FactHistory] = field(default_factory=dict)  # made with tiles
    recent: list[Recent] = field(default_factory=list)
    known: int = 0
    known_by_day: dict[date, int] = field(default_factory=dict)  # for the days that changed it
    last_played: date | None = None

    def see(self, answer: Recent) -> None:
        """Take in one answer. Give them oldest first. A possible guess is ignored."""
        fact, outcome, day = answer.fact, answer.outcome, answer.day
        self.last_played = day
        if outcome is not Outcome.GUESS:
            self.recent.append(answer)
            del self.recent[:-LATELY_ANSWERS]
            self._see_fact(fact, outcome, day)
            making = Making(fact.total)
            if fact.kind in _ABOUT_A_TOTAL or (fact.kind is Kind.SUM and making in self.totals):
                self.totals[making] = after(self.totals.get(making), outcome, day)

    def see_in_check(self, fact: Fact, outcome: Outcome, day: date) -> None:
        """A check climbs until it fails, so it is no part of "lately", and new misses are free."""
        self.last_played = day
        if outcome is _RIGHT or fact.about in self.knowledge:
            self._see_fact(fact, outcome, day)

    def _see_fact(self, fact: Fact, outcome: Outcome, day: date) -> None:
        if about := fact.about:
            was_known = self.knows(about)
            self.knowledge[about] = after(self.knowledge.get(about), outcome, day)
            if change := self.knows(about) - was_known:
                self.known = self.known_by_day[day] = self.known + change
            if fact.kind is Kind.TAKE:
                self.taking_away[about] = after(self.taking_away.get(about), outcome, day)

    def knows(self, fact: NumberFact) -> bool:
        return fact in self.knowledge and self.knowledge[fact].is_known

    def known_on(self, day: date) -> int:
        """The number of facts that were known at the end of a day."""
        days = [each for each in self.known_by_day if each <= day]
        return self.known_by_day[max(days)] if days else 0

    def facts_in(self, state: State, among: Iterable[NumberFact] | None = None) -> list[NumberFact]:
        met = self.knowledge.keys() if among is None else self.knowledge.keys() & among
        return sorted((fact for fact in met if self.knowledge[fact].state is state), key=_in_order)

    @property
    def right_once(self) -> int:
        """The number of facts that one more day of right answers would make known."""
        return sum(h.last_day is _RIGHT and not h.is_known for h in self.knowledge.values())

    def state_of(self, goal: Goal) -> StepState:
        met = len(self.knowledge.keys() & goal.facts)
        if is_over_a_third(len(self.facts_in(State.NEEDS_HELP, goal.facts)), met):
            return StepState.NEEDS_HELP
        if not met:
            return StepState.NOT_MET
        return StepState.PASSED if self.has_passed(goal) else StepState.LEARNING

    def has_passed(self, goal: Goal) -> bool:
        facts, ways = goal
        if not _were_right(facts, self.knowledge):
            return False
        if Way.TAKE not in ways or not isinstance(facts[0], Pair):
            return True
        taken = facts if len(ways) == 1 else [fact for fact in facts if fact in self.taking_away]
        are_enough = len(taken) >= min(FEWEST_TAKEN_AWAY, len(facts))
        return are_enough and _were_right(taken, self.taking_away)

    @property
    def lately(self) -> Lately:
        """The child's own last answers, however long ago they were."""
        outcomes = [answer.outcome for answer in self.recent]
        counted = sum(answer.had_things_to_count for answer in self.recent)
        day = self.recent[-1].day if self.recent else None
        return Lately(len(outcomes), outcomes.count(_RIGHT), outcomes.count(_HELPED), counted, day)

    def standing(self, goal: Goal) -> PupilStanding:
        lately = self.lately
        if lately.answers < FEWEST_ANSWERS:
            return PupilStanding.UNKNOWN
        if lately.needs_you:
            return PupilStanding.NEEDS_YOU
        passes_the_game = is_nearly_all(lately.right, lately.answers)
        has_passed = self.has_passed(goal) if goal.facts else passes_the_game
        return PupilStanding.READY if has_passed else PupilStanding.GETTING_THERE

    @property
    def needs(self) -> dict[Teachable, int]:
        """A weight for each fact: 2 if it needs help, and 1 if it was not right unaided lately."""
        needs: dict[Teachable, int] = {}
        for fact, outcome, *_ in self.recent:
            if outcome is not _RIGHT and (fact.about or fact.kind in _ABOUT_A_TOTAL):
                needs[fact.about or Making(fact.total)] = 1
        since = (self.last_played or date.max) - LATELY_SPAN
        for histories in (self.knowledge, self.totals):
            for thing, history in histories.items():
                if history.last_day is _HELPED and (thing in needs or history.last_asked > since):
                    needs[thing] = 2
        return needs


def to_teach(masteries: Iterable[Mastery]) -> list[Teachable]:
    """The facts to teach, ranked by how many pupils need help, and then by the earliest step."""
    needs = [mastery.needs for mastery in masteries]
    helped = Counter(thing for each in needs for thing, need in each.items() if need == 2)
    shaky = Counter(thing for each in needs for thing in each)
    return sorted(shaky, key=lambda thing: (-helped[thing], -shaky[thing], _in_order(thing)))


_ABOUT_A_TOTAL = {Kind.PAIR, Kind.MANY, Kind.COPY, Kind.SINGLE, Kind.TOTAL, Kind.DICE, Kind.STUCK}


def _were_right(facts: Collection[NumberFact], histories: Knowledge) -> bool:
    right = sum(fact in histories and histories[fact].last_day is _RIGHT for fact in facts)
    return is_nearly_all(right, len(facts))


def _in_order(thing: Teachable) -> tuple[int, ...]:
    if isinstance(thing, Making):
        return (len(STEPS), thing.total)
    return (STEPS.index(step_of(thing)), thing.total, *thing)
