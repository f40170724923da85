"""My box: the facts that a pupil should meet next. A pure function of their answers and a seed."""

from collections.abc import Iterable
from itertools import zip_longest

from play.learning.dealer import Dealer
from play.learning.evidence import FEWEST_TILES_FOR_EVIDENCE, Outcome
from play.learning.facts import (
    COUNTS,
    STEPS,
    Count,
    Counting,
    Dots,
    NumberFact,
    Pair,
    Step,
    Sum,
    Way,
    askings,
    countings,
    step_of,
)
from play.learning.learner import Learner, Meeting
from play.learning.placing import ENOUGH_TO_TELL

COUNTED = 8  # the sums in a full box that are not among the last two
COUNTED_FOR_BEGINNERS = 6
OLD_FRIENDS = 2  # facts from earlier steps, leapt over or long unasked
MOST_WITH_ZERO = 2
_BEGINNING = (Step.COUNTING, Step.WITHIN_5)
_BONDS = (Step.BONDS_TO_10, Step.BONDS_TO_20)
_LAST_TILES = FEWEST_TILES_FOR_EVIDENCE - 1


def pick_for(learner: Learner, seed: str) -> tuple[Sum, ...]:
    box, step = _Filling(learner, seed), learner.step
    within_reach = STEPS[: STEPS.index(learner.reach) + 1]
    room = COUNTED_FOR_BEGINNERS if step in _BEGINNING else COUNTED

    if sampled := learner.placing.steps_to_sample:
        box.take(box.missed(within_reach), ENOUGH_TO_TELL)
        # Counts come last, since they can take any tile that the sums leave.
        for each in sorted(sampled, key=Step.COUNTING.__eq__):
            box.take(box.least_sure(each), min(ENOUGH_TO_TELL, COUNTED - len(box)))
        box.take(box.missed(within_reach), room - len(box))
    else:
        box.take(box.missed(STEPS[: STEPS.index(step) + 1]), room)
        earlier = [each for each in within_reach[:-1] if each is not step]
        box.take(box.old_friends(earlier), min(OLD_FRIENDS, room - len(box)))
        box.take(box.on_the_way(earlier), min(1, room - len(box)))
    box.take([fact for fact in box.least_sure(step) if not box.is_done(fact)], room - len(box))
    if not sampled:
        box.take(box.missed(within_reach), room - len(box))
        box.take(box.on_the_way(within_reach), min(OLD_FRIENDS, room - len(box)))
    # Room to spare goes to the leapt-over step that is nearest to being passed, and to its prize.
    for each in sorted(within_reach, key=lambda s: (s in learner.shelf, box.still_to_show(s))):
        box.take(box.least_sure(each) if each is not step else (), room - len(box))
    box.take(box.least_sure(step), room - len(box))
    counted = len(box)
    # A right answer on the last tiles could be a guess, so they go to what needs no asking.
    box.take(box.surest(), _LAST_TILES)

    sums = box.dealer.placed()
    first = box.dealer.random.sample(sums[:counted], counted)
    if sampled or step is Step.COUNTING:
        first.sort(key=_easiest_first)
    return (*first, *sums[counted:])


def _easiest_first(asked: Sum) -> tuple[int, int]:
    way = list(Dots).index(asked.way) if isinstance(asked, Counting) else 0
    return STEPS.index(step_of(asked.about)), way


def _has_zero(fact: NumberFact) -> bool:
    return 0 in fact


class _Filling:
    def __init__(self, learner: Learner, seed: str) -> None:
        self.learner, self.dealer = learner, Dealer(tuple(Way), seed)
        self.facts: list[NumberFact] = []

    def __len__(self) -> int:
        return len(self.facts)

    def take(self, facts: Iterable[NumberFact], most: int) -> None:
        until = len(self) + most
        for fact in facts:
            if len(self) < until and self._may_take(fact) and self.dealer.offer(self._ways(fact)):
                self.facts.append(fact)

    def missed(self, steps: Iterable[Step]) -> list[NumberFact]:
        facts = self._shuffled(fact for step in steps for fact in step.facts)
        missed = [fact for fact in facts if self._meeting(fact).boxes_missed]
        return sorted(missed, key=lambda fact: -self._meeting(fact).in_box)

    def least_sure(self, step: Step) -> list[NumberFact]:
        """A step's facts, with those that stand between the child and a pass first."""

        def sureness(fact: NumberFact) -> tuple[bool, bool, bool, int]:
            is_poor_sample = _has_zero(fact) or (isinstance(fact, Count) and fact.total > 6)
            is_last = is_poor_sample and not self.learner.placing.is_over
            is_owed = self._owes_a_take_away(fact) or not self._was_right(fact)
            return is_last, self.is_done(fact), not is_owed, -self._meeting(fact).ways_right

        return sorted(self._shuffled(step.facts), key=sureness)

    def still_to_show(self, step: Step) -> int:
        return sum(not self._was_right(fact) for fact in step.facts)

    def is_done(self, fact: NumberFact) -> bool:
        is_right = self._was_right(fact) and not self._owes_a_take_away(fact)
        return is_right and self._meeting(fact).ways_right >= len(Way)

    def old_friends(self, steps: Iterable[Step]) -> list[NumberFact]:
        """Earlier facts to revise: from steps with a miss first, and the least shown first."""

        def last_asked(step: Step) -> tuple[bool, bool, int]:
            is_shown = sum(map(self._was_right, step.facts)) > ENOUGH_TO_TELL
            in_box = max(self._meeting(fact).in_box for fact in step.facts)
            return step is Step.COUNTING, is_shown, in_box

        def longest_waiting(step: Step) -> list[NumberFact]:
            facts = self._shuffled(step.facts)
            return sorted(facts, key=lambda fact: (self._meeting(fact).in_box, _has_zero(fact)))

        steps = sorted(steps, key=last_asked)
        in_turn = zip_longest(*map(longest_waiting, steps))
        in_doubt = [s for s in steps if any(self._meeting(fact).is_in_doubt for fact in s.facts)]
        doubted = [fact for step in in_doubt for fact in longest_waiting(step)]
        doubted.sort(key=lambda fact: not self._meeting(fact).is_in_doubt)
        return [*doubted, *(fact for facts in in_turn for fact in facts if fact)]

    def on_the_way(self, steps: Iterable[Step]) -> list[NumberFact]:
        """Facts that were right on one day only, the longest unasked first."""
        facts = self._shuffled(fact for step in steps for fact in step.facts)
        waiting = [f for f in facts if self._was_right(f) and not self.learner.mastery.knows(f)]
        return sorted(waiting, key=lambda fact: self._meeting(fact).in_box)

    def surest(self) -> list[NumberFact]:
        knowledge = self.learner.mastery.knowledge
        right = self._shuffled(sorted(filter(self._was_right, knowledge)))
        right.sort(
            key=lambda fact: (
                isinstance(fact, Count),
                _has_zero(fact),
                not knowledge[fact].is_known,
            )
        )
        return [*right, *self._shuffled(COUNTS)]

    def _may_take(self, fact: NumberFact) -> bool:
        if fact in self.facts or fact.total == 0 or self.learner.is_resting(fact):
            return False
        return not _has_zero(fact) or sum(map(_has_zero, self.facts)) < MOST_WITH_ZERO

    def _ways(self, fact: NumberFact) -> list[Sum]:
        """The ways to ask a fact: the next one in its order, and then the earlier ones."""
        right = self._meeting(fact).ways_right
        if isinstance(fact, Count):
            return [*reversed(countings(fact)[: right + 1])]
        ways = list(Way)[: right + 1][::-1]
        if right >= len(Way) and not self._owes_a_take_away(fact):
            self.dealer.random.shuffle(ways)
        elif not right and step_of(fact) in _BONDS and fact in self.learner.meetings:
            ways.append(Way.PART)  # as adding, every one of them wants the same tile
        return self._in_order_of(ways, fact)

    def _in_order_of(self, ways: list[Way], pair: Pair) -> list[Sum]:
        every = self.dealer.random.sample(askings(pair), len(askings(pair)))
        return [asked for way in ways for asked in every if asked.way is way]

    def _meeting(self, fact: NumberFact) -> Meeting:
        return self.learner.meetings.get(fact) or Meeting()

    def _was_right(self, fact: NumberFact) -> bool:
        history = self.learner.mastery.knowledge.get(fact)
        is_right = bool(history and history.last_day is Outcome.FIRST_TIME)
        return is_right and fact in self.learner.meetings

    def _owes_a_take_away(self, fact: NumberFact) -> bool:
        history = self.learner.mastery.taking_away.get(fact)
        return bool(history and history.last_day is not Outcome.FIRST_TIME)

    def _shuffled(self, facts: Iterable[NumberFact]) -> list[NumberFact]:
        listed = list(facts)
        return self.dealer.random.sample(listed, len(listed))
