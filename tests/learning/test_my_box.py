"""My box, on seeded simulated pupils. No real child's answers are behind these tests."""

from datetime import timedelta
from itertools import groupby

import pytest

from play.learning.evidence import AutomaticSupport, Fact, Kind, Level, Outcome
from play.learning.facts import Count, Dots, Pair, Step, step_of
from play.learning.learner import Learner, Marked, PlayedBox
from play.practice.shelf import Shelf
from play.practice.tasks.plans import Plan, Task, Ways
from play.practice.turn import Turn
from tests.helpers.children import MONDAY, MY_BOX, SimulatedPupil

SEEDS = range(10)
NO_LUCK = (0, 1, 1)  # right with what they know or can count, and never otherwise
KINDS = {
    "cannot count": lambda fact: False,
    "counts": lambda fact: isinstance(fact, Count),
    "within 10": lambda fact: fact.total <= 10,
    "everything": lambda fact: True,
}


def play(learner, outcome, pairs, day=0, **settings):
    box = PlayedBox(str(learner.boxes), **settings)
    for pair in pairs:
        learner.see(Marked(Fact.adding(Kind.SUM, pair), outcome), box, MONDAY + timedelta(day))


@pytest.mark.parametrize("a_day", [1, 10])
class TestItFindsTheirLevel:
    def test_a_pupil_who_knows_everything_is_past_ten_by_box_3(self, a_day):
        for seed in SEEDS:
            pupil = SimulatedPupil(seed, KINDS["everything"], NO_LUCK).play(3, a_day)
            assert max(asked.about.total for asked in pupil.sums()) > 10

    def test_a_pupil_who_knows_the_facts_within_10_works_just_past_it_after_the_check(self, a_day):
        for seed in SEEDS:
            pupil = SimulatedPupil(seed, KINDS["within 10"], NO_LUCK).play(3, a_day)
            for box in (2, 3):
                steps = [step_of(asked.about) for asked in pupil.sums(box, box)[:-2]]
                assert max(steps, key=steps.count) is Step.TEN_AND_MORE

    def test_a_pupil_who_only_counts_is_mostly_right_and_still_gets_tries(self, a_day):
        for seed in SEEDS:
            boxes = SimulatedPupil(seed, KINDS["counts"]).play(10, a_day).boxes[2:]
            played = [each for box in boxes for each in box]
            slips = sum(each.answer.outcome is Outcome.HELPED for each in played)
            assert 3 * slips <= len(played)
            tries = [p for p in played if p.answer.support is Level.TRY and p.asked.about[1:]]
            assert len(tries) >= len(boxes) // 2


def test_a_pupil_who_never_gets_one_right_is_given_counting():
    pupil = SimulatedPupil(1, KINDS["cannot count"], (0, 0, 0)).play(12)
    assert {step_of(asked.about) for asked in pupil.sums(2)} == {Step.COUNTING}


def test_a_counting_box_has_six_tiles_and_opens_with_one_die_to_count():
    for seed in "abcdef":
        turn = Turn.new(MY_BOX, code=seed)
        assert (list(turn.tiles), turn.asked.way) == ([1, 2, 3, 4, 5, 6], Dots.DIE)


def test_a_child_who_is_always_right_is_kept_past_ten_and_has_a_prize_by_box_8():
    for seed in SEEDS:
        pupil = SimulatedPupil(seed, KINDS["everything"], NO_LUCK).play(8)
        assert any(pupil.learner.shelf)
        later = pupil.play(22).sums(4)
        assert sum(asked.about.total > 10 for asked in later) >= 0.95 * len(later)
        assert len({step_of(asked.about) for asked in pupil.sums(9)}) >= 4


def test_a_miss_that_was_stored_as_trouble_with_a_total_comes_back_in_the_next_box():
    learner, hard = Learner(), Pair(3, 14)
    play(learner, Outcome.FIRST_TIME, [Pair(1, 12)])
    missed = Marked(Fact(Kind.TOTAL, (), 17), Outcome.HELPED, dealt=hard)
    learner.see(missed, PlayedBox("next"), MONDAY)
    assert Turn.new(Plan(Task.STEP, step=Step.TEENS), learner).asked.pair == hard
    assert hard not in learner.mastery.knowledge


def test_every_box_adds_a_marble_and_every_day_counts_even_with_help():
    learner, jars = Learner(), []
    for box in range(12):
        play(learner, Outcome.HELPED, [Pair(1, 1)], day=box // 4)
        jars.append(Shelf.of(learner, MY_BOX).jars)
    assert (jars[0], jars[1], jars[9], jars[11]) == ((1,), (2,), (10,), (10, 2))
    assert (learner.days, learner.shelf) == (3, [])


def test_success_in_another_task_counts():
    pupil = SimulatedPupil(1, KINDS["everything"], NO_LUCK)
    pupil.play(4, plan=Plan(Task.STEP, step=Step.ACROSS_TEN, ways=Ways.ADD))
    assert pupil.learner.step is Step.TEENS


def test_a_game_that_goes_badly_leaps_nobody():
    pupil = SimulatedPupil(1, KINDS["counts"], (0.3, 0.3, 0.3)).play(9, plan=Plan(Task.GAME, 9))
    assert pupil.learner.step is Step.COUNTING


def test_with_no_check_on_record_a_child_is_on_the_step_that_my_box_dealt():
    learner = Learner()
    play(learner, Outcome.FIRST_TIME, [Pair(2, 3), *Step.TEENS.pairs[:5]], is_my_box=True)
    assert learner.step is Step.TEENS


def test_things_to_count_come_after_a_slip_and_go_after_successes():
    support, levels = AutomaticSupport(), []
    for is_right in [1, 0, 1, 1, 1, 0, 1, 1, 0, 1, 1, 1, 1, 1, 1]:
        levels.append(support.level)
        support = support.after(Outcome.FIRST_TIME if is_right else Outcome.HELPED)
    runs = [(level, len(list(run))) for level, run in groupby(levels)]
    assert [length for _, length in runs] == [2, 2, 2, 2, 1, 5, 1]
    assert runs[1][0] is Level.SHOW


def test_the_shelf_gains_one_thing_a_day_and_one_for_each_step_and_loses_nothing():
    learner, adding = Learner(), {"ways": Ways.ADD.allowed}
    play(learner, Outcome.HELPED, Step.TWO_MORE.pairs)
    assert learner.shelf == []
    play(learner, Outcome.SUPPORTED, [Pair(1, 1)])
    play(learner, Outcome.SUPPORTED, [Pair(1, 1)])
    assert learner.shelf == [None]
    for day, outcome in enumerate([Outcome.FIRST_TIME, Outcome.HELPED, Outcome.FIRST_TIME], 1):
        play(learner, outcome, Step.TWO_MORE.pairs, day, **adding)
    assert learner.shelf == [None, None, Step.TWO_MORE, None]


def test_answers_from_home_fill_the_shelf_but_make_nothing_known():
    learner = Learner()
    for day in range(3):
        play(learner, Outcome.FIRST_TIME, Step.TWO_MORE.pairs, day, is_from_home=True)
    assert (learner.shelf, learner.mastery.knowledge) == ([None] * 3, {})
