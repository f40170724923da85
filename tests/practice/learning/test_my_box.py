"""The picker, on seeded simulated pupils. No real child's answers are behind these tests."""

from datetime import timedelta
from statistics import mean

import pytest

from play.practice.learning.evidence import Outcome
from play.practice.learning.facts import PAIRS, Pair, Step, Way
from play.practice.learning.knowledge import Seen, State, current_step, knowledge_of
from play.practice.learning.picker import pick
from tests.helpers.children import MONDAY, SimulatedPupil

KINDS = {
    "weak": {"knows_up_to": 2, "learns": 0.05},
    "middling": {"knows_up_to": 6},
    "strong": {"knows_up_to": 20},
    "forgetful": {"knows_up_to": 10, "forgets": 0.08},
}
SEEDS = range(12)
STEPS = list(Step)


def after_boxes(kind, seed, boxes=18):
    pupil = SimulatedPupil(seed, **KINDS[kind])
    for _ in range(boxes):
        pupil.play_box()
    return pupil


def right_on(day, pairs):
    return [Seen(pair, Outcome.FIRST_TIME, MONDAY + timedelta(days=day)) for pair in pairs]


@pytest.mark.parametrize("kind", KINDS)
def test_every_box_keeps_the_promises(kind):
    for seed in SEEDS:
        pupil, missed = SimulatedPupil(seed, **KINDS[kind]), set()
        for _ in range(18):
            before = pupil.knowledge
            played = pupil.play_box()
            pairs = [asked.pair for asked, _ in played]
            assert len({asked.answer for asked, _ in played}) == len(set(pairs)) == len(pairs)
            assert 6 <= len(pairs) <= 12
            assert missed <= set(pairs)
            right = {pair for pair, seen in before.items() if seen.latest is Outcome.FIRST_TIME}
            new = set(pairs) - before.keys()
            assert new <= set(current_step(before).pairs)
            if len(right) >= 6 and len(missed) <= 3:
                assert set(pairs[-2:]) <= right
            missed = {asked.pair for asked, outcome in played if outcome is Outcome.HELPED}


@pytest.mark.parametrize("boxes_a_day", [1, 12])
def test_a_pupil_who_knows_everything_is_past_ten_within_a_dozen_boxes(boxes_a_day):
    for seed in range(30):
        pupil = SimulatedPupil(seed, knows_up_to=20, right=(1, 1))
        totals = [asked.total for _ in range(12) for asked, _ in pupil.play_box(boxes_a_day)]
        assert max(totals) > 10


@pytest.mark.slow
def test_each_kind_of_pupil_ends_where_they_belong():
    def place(kind):
        steps = (current_step(after_boxes(kind, seed).knowledge) for seed in SEEDS)
        return mean(map(STEPS.index, steps))

    assert place("weak") < 1.5 < place("middling") < 5 < place("strong")
    assert place("forgetful") < place("strong") - 2


def test_a_pupil_who_never_gets_one_right_stays_within_five():
    pupil = SimulatedPupil(1, knows_up_to=0, learns=0, right=(0, 0))
    assert max(asked.total for _ in range(20) for asked, _ in pupil.play_box()) == 5


def test_a_pupil_steps_back_when_an_earlier_step_slips():
    seen = right_on(0, [pair for pair in PAIRS if pair.total <= 10])
    assert max(asked.total for asked in pick(knowledge_of(seen), "seed")) > 10
    seen += [Seen(pair, Outcome.HELPED, MONDAY) for pair in Step.BONDS_TO_10.pairs[:2]]
    sums = pick(knowledge_of(seen), "seed")
    assert max(asked.total for asked in sums) == 10
    assert set(Step.BONDS_TO_10.pairs[:2]) <= {asked.pair for asked in sums[:-2]}


def test_the_longest_waiting_facts_count_and_the_last_two_are_known_ones():
    old, sure = [Pair(1, 6), Pair(3, 4)], [Pair(2, 2), Pair(4, 5), Pair(1, 8)]
    others = [pair for pair in PAIRS if pair.total <= 10 and pair not in old]
    knowledge = knowledge_of(right_on(0, old) + right_on(1, sure) + right_on(2, others))
    for seed in "abcdef":
        pairs = [asked.pair for asked in pick(knowledge, seed)]
        assert set(old) <= set(pairs[:-2])
        assert [knowledge[pair].state for pair in pairs[-2:]] == [State.KNOWS] * 2


def test_facts_that_make_20_asked_too_soon_wait():
    seen = [Seen(pair, Outcome.HELPED, MONDAY) for pair in Step.BONDS_TO_20.pairs]
    assert max(asked.total for asked in pick(knowledge_of(seen), "seed")) <= 5


def test_the_same_answers_and_seed_give_the_same_box_and_all_three_ways():
    knowledge = after_boxes("middling", 1, boxes=6).knowledge
    assert pick(knowledge, "one") == pick(dict(reversed(knowledge.items())), "one")
    assert pick(knowledge, "one") != pick(knowledge, "two")
    assert {asked.way for asked in pick(knowledge, "one")} == set(Way)
