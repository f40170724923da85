"""The picker, on seeded simulated pupils. No real child's answers are behind these tests."""

from collections import defaultdict
from datetime import timedelta
from itertools import groupby

import pytest

from play.learning.evidence import AutomaticSupport, Fact, Kind, Level, Outcome
from play.learning.facts import Asked, Count, Dots, Pair, Step, Way, step_of
from play.learning.knowledge import State
from play.learning.learner import Learner, Marked, PlayedBox
from play.learning.picker import pick_for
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


def box_of(outcome, pairs, day=0, **settings):
    answers = [Marked(Fact.adding(Kind.SUM, pair), outcome) for pair in pairs]
    return PlayedBox(MONDAY + timedelta(day), answers, **settings)


@pytest.mark.parametrize("kind", KINDS)
def test_every_box_follows_the_pickers_rules(kind):
    for seed in SEEDS:
        pupil, ways_met = SimulatedPupil(seed, KINDS[kind], learns=0.1).play(15), defaultdict(set)
        for number in range(1, 16):
            sums = pupil.sums(number, number)
            assert 5 <= len(sums) <= 10
            assert (
                len({asked.answer for asked in sums}) == len({a.about for a in sums}) == len(sums)
            )
            assert sum(0 in asked.about for asked in sums) <= 2
            for asked in sums:
                if isinstance(asked, Asked):
                    assert set(list(Way)[: list(Way).index(asked.way)]) <= ways_met[asked.pair]
                    ways_met[asked.pair].add(asked.way)
        assert Pair(0, 0) not in ways_met


def test_a_first_box_counts_a_die_and_then_only_adds():
    for seed in "abcdef":
        sums = pick_for(Learner(), seed)
        assert sums[0].way is Dots.DIE
        assert {asked.way for asked in sums if isinstance(asked, Asked)} == {Way.TOTAL}


@pytest.mark.parametrize("a_day", [1, 10])
class TestItFindsTheirLevel:
    def test_a_pupil_who_knows_everything_is_past_ten_by_box_3(self, a_day):
        for seed in SEEDS:
            pupil = SimulatedPupil(seed, KINDS["everything"], NO_LUCK).play(3, a_day)
            assert max(asked.about.total for asked in pupil.sums()) > 10

    def test_a_pupil_who_knows_the_facts_within_10_works_just_past_it_by_box_5(self, a_day):
        for seed in SEEDS:
            pupil = SimulatedPupil(seed, KINDS["within 10"], NO_LUCK).play(7, a_day)
            for box in (5, 6, 7):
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

    @pytest.mark.parametrize("gap", [Step.BONDS_TO_10, Step.TWO_MORE, Step.DOUBLES])
    def test_a_pupil_with_a_hidden_gap_is_brought_to_it_within_ten_boxes(self, a_day, gap):
        for seed in SEEDS:
            pupil = SimulatedPupil(seed, lambda fact: step_of(fact) is not gap, NO_LUCK)
            assert pupil.play(9, a_day).learner.step is gap


def test_a_pupil_who_never_gets_one_right_is_given_counting():
    pupil = SimulatedPupil(1, KINDS["cannot count"], (0, 0, 0)).play(12)
    assert {step_of(asked.about) for asked in pupil.sums(2)} == {Step.COUNTING}


def test_success_in_another_task_counts():
    pupil = SimulatedPupil(1, KINDS["everything"], NO_LUCK)
    pupil.play(2, plan=Plan(Task.STEP, step=Step.ACROSS_TEN, ways=Ways.ADD)).play()
    assert min(asked.about.total for asked in pupil.sums(3)[:2]) > 10
    assert pupil.learner.reach in (Step.TEENS, Step.BONDS_TO_20)


def test_a_game_that_goes_badly_leaps_nobody():
    pupil = SimulatedPupil(1, KINDS["counts"], (0.3, 0.3, 0.3)).play(9, plan=Plan(Task.GAME, 9))
    assert pupil.learner.step is Step.COUNTING


def test_facts_that_were_leapt_over_come_up_and_are_not_known_until_then():
    pupil = SimulatedPupil(1, KINDS["everything"], NO_LUCK).play(12, a_day=1)
    assert {step_of(asked.about) for asked in pupil.sums(6)} >= set(list(Step)[1:])
    asked = [each.about for each in pupil.sums()]
    assert all(asked.count(fact) >= 2 for fact in pupil.learner.mastery.facts_in(State.KNOWS))


def test_an_able_child_wins_a_prize_within_ten_boxes():
    for seed in SEEDS:
        assert any(SimulatedPupil(seed, KINDS["everything"], NO_LUCK).play(10).learner.shelf)


def test_a_child_starts_where_the_teacher_says_and_drops_back_if_that_is_too_hard():
    pupil = SimulatedPupil(1, KINDS["within 10"], (0, 0, 1))
    pupil.learner.place_afresh(Step.DOUBLES)
    assert step_of(pupil.play().sums()[0].about) is Step.DOUBLES
    assert pupil.play(4).learner.step in (Step.WITHIN_10, Step.TEN_AND_MORE)


def test_placing_afresh_forgets_the_old_level_and_keeps_the_shelf():
    pupil = SimulatedPupil(1, KINDS["everything"], NO_LUCK).play(10)
    shelf, pupil.knows = list(pupil.learner.shelf), set(Step.COUNTING.facts)
    pupil.learner.place_afresh(Step.COUNTING)
    assert pupil.play(6).learner.step is Step.WITHIN_5
    assert pupil.learner.shelf[: len(shelf)] == shelf


def test_a_fact_missed_three_boxes_running_rests_and_comes_back_with_things_to_count():
    learner, hard = Learner(), Pair(2, 2)
    learner.place_afresh(Step.WITHIN_5)
    learner.play(box_of(Outcome.FIRST_TIME, [Pair(1, 1)]))
    comes, levels = [], []
    for box in range(7):
        learner.play(box_of(Outcome.HELPED, [hard] if box < 3 else [], is_my_box=True))
        turn = Turn.new(Plan(Task.MINE, level=Level.OWN), learner)
        comes.append(hard in [asked.about for asked in turn.sums])
        while turn.asked:
            levels += [turn.level] if turn.asked.about == hard else []
            turn = turn.shut((turn.asked.answer,))
    assert comes == [True, True, False, False, False, True, True]
    assert levels == [Level.OWN, Level.OWN, Level.SHOW, Level.SHOW]


def test_things_to_count_come_after_a_slip_and_go_after_successes():
    support, levels = AutomaticSupport(), []
    for is_right in [1, 0, 1, 1, 1, 0, 1, 1, 0, 1, 1, 1, 1, 1, 1]:
        levels.append(support.level)
        support = support.after(Outcome.FIRST_TIME if is_right else Outcome.HELPED)
    runs = [(level, len(list(run))) for level, run in groupby(levels)]
    assert [length for _, length in runs] == [2, 2, 2, 2, 1, 5, 1]
    assert runs[1][0] is Level.SHOW


def test_a_box_has_at_most_two_repeats():
    turn, asked = Turn.new(MY_BOX), 0
    while turn.asked:
        turn, asked = turn.ask_for_help().shut((turn.asked.answer,)), asked + 1
    assert asked == len(turn.sums) + 2


def test_the_same_answers_and_seed_give_the_same_box():
    learner = SimulatedPupil(1, KINDS["within 10"]).play(8).learner
    assert pick_for(learner, "one") == pick_for(learner, "one") != pick_for(learner, "two")


def test_the_shelf_gains_one_thing_a_day_and_one_for_each_step_and_loses_nothing():
    learner, adding = Learner(), {"ways": Ways.ADD.allowed}
    learner.play(box_of(Outcome.HELPED, Step.TWO_MORE.pairs))
    assert learner.shelf == []
    learner.play(box_of(Outcome.SUPPORTED, [Pair(1, 1)]))
    learner.play(box_of(Outcome.SUPPORTED, [Pair(1, 1)]))
    assert learner.shelf == [None]
    for day, outcome in enumerate([Outcome.FIRST_TIME, Outcome.HELPED, Outcome.FIRST_TIME], 1):
        learner.play(box_of(outcome, Step.TWO_MORE.pairs, day, **adding))
    assert learner.shelf == [None, None, Step.TWO_MORE, None]


def test_answers_from_home_fill_the_shelf_but_make_nothing_known():
    learner = Learner()
    for day in range(3):
        learner.play(box_of(Outcome.FIRST_TIME, Step.TWO_MORE.pairs, day, is_from_home=True))
    assert (learner.shelf, learner.mastery.knowledge) == ([None] * 3, {})
