from dataclasses import replace
from datetime import date

import pytest

from play.learning.evidence import Outcome
from play.learning.facts import Asked, Pair, Step
from play.learning.knowledge import FactHistory
from play.learning.learner import Learner
from play.practice.scenes import hint
from play.practice.tasks.plans import Plan, Task
from play.practice.turn import Turn
from tests.helpers.children import answer


def test_help_me_walks_through_a_strategy_and_only_then_tells_and_picks(tablet):
    tablet.begin("task=facts&facts=5-8&ways=take")
    pages = [tablet.press("help") for _ in range(4)]
    assert [page.one("headline").text for page in pages[:2]] == [
        "Go back to ten first.",
        "Now take away the rest.",
    ]
    assert {tuple(page.values("data-strategy")) for page in pages} == {("back-through-ten",)}
    assert ["Now shut" in page.text for page in pages[:3]] == [False, False, True]
    assert [bool(page.ticked) for page in pages] == [False, False, False, True]


@pytest.mark.parametrize("steps", [1, 2, 3])
def test_the_right_tiles_are_accepted_at_any_step(tablet, steps):
    tablet.begin("task=step&step=across-ten")
    for _ in range(steps):
        tablet.press("help")
    page = answer(tablet)
    assert (page.status, page.values("data-strategy")) == (200, [])


def test_help_builds_on_a_fact_that_the_child_knows_from_an_earlier_step():
    def strategy(learner):
        turn = Turn.new(Plan(Task.STEP, step=Step.DOUBLES), learner)
        return hint(replace(turn, dealt=(Asked.read("8+7=?"),), help_step=1)).pictures[0].strategy

    learner, right = Learner(), Outcome.FIRST_TIME
    learner.mastery.knowledge[Pair(2, 8)] = FactHistory(right, date(2025, 1, 2), right, right)
    assert (strategy(Learner()), strategy(learner)) == ("near-double", "make-ten")
