"""Choose each roll of a practice box. One or two open tiles always make it, so the box shuts."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, partial
from hashlib import sha256
from itertools import pairwise
from random import Random

from play.learning.answering import can_copy_the_dice, closures_of, shows_its_answer
from play.learning.deck import Deck, PastRoll
from play.learning.evidence import Outcome
from play.learning.facts import (
    PAIRS,
    STEPS,
    Asked,
    Count,
    Dots,
    NumberFact,
    Step,
    Sum,
    Way,
    askings,
    countings,
    is_tens,
    step_of,
)
from play.rules import Tiles
from play.rules.house_rules import HIGHEST_FACE

ONE_TILE_STEPS = (Step.COUNTING, Step.WITHIN_5)
_MOST_WITH_ZERO = 2  # in a box, while other facts fit
# Rolls in a box that may ask a fact another way, by the most facts that the deck can have.
_FOLLOW_UPS = {12: 3, 20: 2, len(PAIRS): 1}


def deal(
    deck: Deck, open_tiles: Tiles, rolls: Sequence[PastRoll], seed: str, shows_how: bool = False
) -> Sum:
    """The next roll: the most due fact that fits the open tiles, or else an earlier one.

    `shows_how` is for Show me, where one tile does it for every fact that the rack allows.
    """
    random, ways_to_shut = Random(f"{seed} {len(rolls)}"), cache(partial(closures_of, open_tiles))
    one_tile, highest = deck.step in ONE_TILE_STEPS, deck.tiles[-1]
    done = {asked for asked, outcome in rolls if outcome is not Outcome.HELPED}

    def fitting(fact: NumberFact) -> list[Sum]:
        every = _questions(fact, deck.ways)
        needs_one = one_tile or (shows_how and any(0 < a.answer <= highest for a in every))
        return [
            asked
            for asked in every
            if any(len(way) <= 2 - needs_one for way in ways_to_shut(asked.answer))
            and not can_copy_the_dice(asked, open_tiles)
        ]

    due = deck.due
    choices = [asked for fact in due for asked in fitting(fact) if asked not in done]
    if not choices:
        due = _other_facts(deck, random)
        choices = [asked for fact in due for asked in fitting(fact)]
    random.shuffle(choices)
    facts = _by_priority(deck, due, choices, rolls)
    return min(
        (asked for asked in choices if asked.about == facts[0]),
        key=lambda asked: _way_order(asked, deck, rolls, len(ways_to_shut(asked.answer))),
    )


def every_bond(total: int, seed: str) -> tuple[Asked, ...]:
    """Make N's questions, shuffled so that none follows its partner and gives it away."""
    # Version 1.0 stored only the seed, so this order must stay the same on every Python.
    digest = seed.encode()
    while True:
        digest = sha256(digest).digest()
        parts = sorted(range(min(total, 10) + 1), key=digest.__getitem__)
        if all(one + other != total for one, other in pairwise(parts)):
            return tuple(Asked(Way.PART, part, total - part) for part in parts)


@cache
def _questions(fact: NumberFact, ways: tuple[Way, ...]) -> tuple[Sum, ...]:
    if isinstance(fact, Count):
        return tuple(countings(fact))
    return tuple(asked for asked in askings(fact) if asked.way in ways)


def _other_facts(deck: Deck, random: Random) -> list[NumberFact]:
    """Every fact for this kind of rack: the nearest earlier steps first, and later ones last."""
    step = deck.step
    if step is Step.COUNTING:
        return list(step.facts)
    facts: list[NumberFact] = [p for p in PAIRS if is_tens(p) == is_tens(step.facts[0])]
    if any(isinstance(fact, Count) for fact in deck.due):
        facts += Step.COUNTING.facts
    random.shuffle(facts)

    def distance(fact: NumberFact) -> tuple[bool, bool, int]:
        steps_back = STEPS.index(step) - STEPS.index(step_of(fact))
        return steps_back < 0, 0 in fact, abs(steps_back)

    return sorted(facts, key=distance)


def _by_priority(
    deck: Deck, due: list[NumberFact], choices: list[Sum], rolls: Sequence[PastRoll]
) -> list[NumberFact]:
    """The facts that fit: a missed one, then a recent one another way, and then the most due."""
    dealt = [asked.about for asked, _ in rolls]
    times, ways_met = Counter(dealt), {(asked.about, asked.way) for asked, _ in rolls}
    missed = {fact for fact in deck.missed if not times[fact]}
    missed |= {a.about for a, outcome in rolls if outcome is Outcome.HELPED and times[a.about] == 1}
    most = next(most for size, most in _FOLLOW_UPS.items() if len(deck.facts) <= size)
    may_follow_up = len(dealt) - len(times) < most
    has_had_zeros = sum(0 in fact for fact in dealt) >= _MOST_WITH_ZERO
    follow_ups = {
        asked.about
        for asked in choices
        if may_follow_up
        and asked.about in dealt[-3:]
        and (asked.about, asked.way) not in ways_met
        and not shows_its_answer(asked)
    }

    def priority(fact: NumberFact) -> tuple[int, ...]:
        was_just_shown, is_another_zero = [fact] == dealt[-1:], has_had_zeros and 0 in fact
        often = -times[fact] if fact in follow_ups else times[fact]
        return was_just_shown, fact not in missed, is_another_zero, often

    fitting = {asked.about for asked in choices}
    return sorted((fact for fact in due if fact in fitting), key=priority)


def _way_order(asked: Sum, deck: Deck, rolls: Sequence[PastRoll], choices: int) -> tuple[int, ...]:
    """How to ask a fact: a way that it has not had, adding first, and with a choice of tiles."""
    same_way = [past.about for past, _ in rolls if past.way is asked.way]
    is_owed = asked.way is Way.TAKE and asked.about in deck.to_take_away
    is_simplest = asked.way is Way.TOTAL or (
        asked.way is Dots.DIE and deck.tiles[-1] == HIGHEST_FACE
    )
    return (
        asked.about in same_way,
        not is_owed,
        shows_its_answer(asked),
        not is_simplest,
        len(same_way) - choices,
    )
