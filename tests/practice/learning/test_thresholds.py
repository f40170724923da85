"""The numbers behind My box in docs/teachers.md, each from both sides."""

from datetime import date

import pytest

from play.practice.learning.evidence import Outcome
from play.practice.learning.facts import PAIRS, Pair
from play.practice.learning.knowledge import Seen, is_ready_to_move_on, knowledge_of
from play.practice.learning.picker import pick


def after_one_day(pairs, outcome):
    return knowledge_of(Seen(pair, outcome, date(2026, 3, 2)) for pair in pairs)


@pytest.mark.parametrize(
    ("right", "facts", "is_ready"), [(5, 6, True), (4, 6, False), (4, 5, False), (5, 5, True)]
)
def test_moving_on_takes_five_in_six(right, facts, is_ready):
    knowledge = after_one_day(PAIRS[:right], Outcome.FIRST_TIME)
    assert is_ready_to_move_on(PAIRS[:facts], knowledge) == is_ready


@pytest.mark.parametrize(("pair", "comes_back"), [(Pair(4, 6), True), (Pair(4, 7), False)])
def test_missed_facts_past_10_wait(pair, comes_back):
    box = pick(after_one_day([pair], Outcome.HELPED), "seed")
    assert (pair in [asked.pair for asked in box]) == comes_back
