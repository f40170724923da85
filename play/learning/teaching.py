"""What to teach: the strategy that some children's misses share, and a few of those sums."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, zip_longest
from typing import NamedTuple

from play.learning.evidence import KIND_OF_WAY, Outcome
from play.learning.facts import PAIRS, NumberFact, Pair, Step, Sum, Way, is_tens
from play.learning.knowledge import Making, Mastery, Teachable, to_teach
from play.learning.strategies import Explanation, Strategy, example_of, explain

MOST_IN_A_GROUP, MOST_TO_TEACH = 6, 5
_WAY_OF_KIND = {kind: way for way, kind in KIND_OF_WAY.items()}


class Topic(NamedTuple):
    """Sums that share a strategy. The first is the one to teach it with."""

    sums: tuple[Sum, ...]

    @property
    def example(self) -> Explanation:
        return explain(self.sums[0])


def topic_for(masteries: Sequence[Mastery]) -> tuple[Topic | None, list[int]]:
    """The topic that most of these children need, and the places of up to six who need it.

    Each of them has at least one of its sums to learn. With no topic, nobody has a sum to learn.
    """
    missed = [_sums_to_learn(mastery) for mastery in masteries]
    kinds = [list(map(_kind_of, sums)) for sums in missed]
    in_all = Counter(chain(*kinds))
    if not in_all:
        return None, list(range(len(masteries)))[:MOST_IN_A_GROUP]
    kind = max(in_all, key=lambda one: (sum(one in own for own in kinds), in_all[one]))
    needs = [[asked for asked in sums if _kind_of(asked) == kind] for sums in missed]
    neediest = sorted(range(len(needs)), key=lambda place: -len(needs[place]))
    members = sorted(place for place in neediest[:MOST_IN_A_GROUP] if needs[place])

    every = [asked for place in members for asked in needs[place]]
    times = Counter(asked.about for asked in every)
    each_ones = [max(needs[place], key=lambda asked: times[asked.about]) for place in members]
    chosen: dict[NumberFact, Sum] = {}
    for asked in chain(each_ones, sorted(every, key=lambda asked: -times[asked.about])):
        if asked in each_ones or len(chosen) < MOST_TO_TEACH:
            chosen.setdefault(asked.about, asked)
    return Topic(tuple(sorted(chosen.values(), key=lambda asked: -times[asked.about]))), members


def usual_example(step: Step) -> Explanation:
    """A sum of this step, worked out by the strategy that most of its sums use."""
    examples = [explain(example_of(fact)) for fact in reversed(step.facts)]
    times = Counter(example.strategy for example in examples)
    return max(examples, key=lambda example: times[example.strategy])


def pairs_for(things: Iterable[Teachable]) -> list[Pair]:
    """The pairs that practise these things, interleaved. A total becomes its pairs."""

    def pairs(thing: Teachable) -> list[Pair]:
        if isinstance(thing, Making):
            making = [pair for pair in reversed(PAIRS) if pair.total == thing.total]
            return [pair for pair in making if pair.low] or making
        return [thing] if isinstance(thing, Pair) else []

    return list(dict.fromkeys(filter(None, chain(*zip_longest(*map(pairs, things))))))


def _kind_of(asked: Sum) -> tuple[Strategy, bool]:
    """A topic's sums share a strategy and a rack: one box cannot deal both tens and ones."""
    return explain(asked).strategy, is_tens(asked.about)


def _sums_to_learn(mastery: Mastery) -> list[Sum]:
    """The child's greatest needs, each asked the way that they last missed it."""
    needs = mastery.needs
    greatest = [thing for thing in to_teach([mastery]) if needs[thing] == max(needs.values())]
    facts = [thing for thing in greatest if not isinstance(thing, Making)] or pairs_for(greatest)
    # A real miss comes last, so it outranks an answer that was right with things to count.
    recent = sorted(mastery.recent, key=lambda each: each.outcome is Outcome.HELPED)
    ways = {
        each.fact.about: _WAY_OF_KIND.get(each.fact.kind, Way.TOTAL)
        for each in recent
        if each.outcome is not Outcome.FIRST_TIME
    }
    return [example_of(fact, ways.get(fact, Way.TOTAL)) for fact in facts]
