"""The check's rules, and its accuracy on seeded simulated pupils."""

from datetime import timedelta

import pytest

from play.learning.check import Check, FinishedCheck, trend_of
from play.learning.evidence import Level, Outcome
from play.learning.facts import STEPS, Step
from play.learning.learner import Learner
from play.practice.summary import CODEC, answer_given, next_turn
from play.practice.tasks.plans import Plan, Task
from tests.helpers.checks import KINDS, checked, right_first_step
from tests.helpers.children import MONDAY, MY_BOX


def after(letters):
    check = Check()
    for letter in letters.replace(" ", ""):
        assert check.step
        check = check.after(letter == "r")
    return check


@pytest.mark.parametrize(
    ("letters", "step", "held"),
    [
        ("r", Step.COUNTING, 0),
        ("rw", Step.COUNTING, 0),
        ("wrr", Step.WITHIN_5, 1),
        ("rr ww", Step.ONE_MORE, 1),
        ("rr ww rww", None, 1),
        ("ww rr rr ww", None, 2),
        ("rww rr", Step.COUNTING, 1),
        ("rww rr r", Step.ONE_MORE, 2),
        ("rww rr w", Step.ONE_MORE, 1),
        ("rr" * 13, None, 13),
        ("rwr" * 9 + "rw", Step.TEENS, 9),
        ("rwr" * 10, None, 10),
    ],
)
def test_best_of_three_until_two_steps_are_not_held_or_thirty_questions(letters, step, held):
    check = after(letters)
    assert (check.step, len(check.held)) == (step, held)


@pytest.mark.parametrize("steps", [0, 1, 6, 11, 13])
def test_it_finds_the_first_step_of_nine_pupils_in_ten(steps):
    known = KINDS[f"knows {steps} of 13 steps"]
    results = [checked(known, seed) for seed in range(50)]
    assert sum(learner.step is right_first_step(known) for learner, _ in results) >= 45
    assert max(len(questions) for _, questions in results) <= 30
    if steps <= 1:
        assert max(asked.about.total for _, questions in results for asked in questions) <= 10


def test_a_check_leaves_nothing_to_teach_and_nobody_in_need():
    learner, _ = checked(STEPS[:3], seed=1)
    assert (learner.mastery.needs, learner.mastery.lately.answers) == ({}, 0)
    assert CODEC.decode(CODEC.encode(learner)) == learner


@pytest.mark.parametrize(("days", "is_due"), [(41, False), (42, True)])
def test_my_box_has_a_check_every_six_weeks(days, is_due):
    learner = Learner(checks=[FinishedCheck(MONDAY, ())])
    assert bool(next_turn(MY_BOX, learner, MONDAY + timedelta(days)).check) == is_due


def test_another_task_has_one_only_when_it_is_wanted_and_a_home_card_never():
    make = Plan(Task.MAKE, 10, Level.SHOW)
    assert not next_turn(make, Learner(), MONDAY).check
    assert next_turn(make, Learner(), MONDAY, check_is_wanted=True).level is Level.TRY
    assert not next_turn(MY_BOX, Learner(), MONDAY, True, is_from_home=True).check


@pytest.mark.parametrize(("days", "answers"), [(13, 1), (14, 0)])
def test_an_unfinished_check_waits_for_two_weeks(days, answers):
    learner = Learner()
    turn = next_turn(MY_BOX, learner, MONDAY)
    answer = answer_given(turn, turn.shut(turn.way_to_show))
    assert answer.outcome is Outcome.FIRST_TIME
    learner.see(answer, turn.box, MONDAY)
    assert len(next_turn(MY_BOX, learner, MONDAY + timedelta(days)).check.marks) == answers


@pytest.mark.parametrize(
    ("held", "trend"),
    [
        ([], "unknown"),
        ([3], "unknown"),
        ([9, 3, 4], "improving"),
        ([3, 3], "steady"),
        ([4, 3], "slipping"),
    ],
)
def test_the_trend_compares_the_last_two_checks(held, trend):
    assert trend_of([FinishedCheck(MONDAY, STEPS[:steps]) for steps in held]) == trend
