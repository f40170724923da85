"""The length of a worksheet, by docs/paper.md."""

import pytest

from play.learning.facts import PAIRS, Way
from play.practice.paper.worksheet import Worksheet


@pytest.mark.parametrize("facts", [20, 21])
def test_a_sheet_has_20_questions(facts):
    questions = Worksheet.of(PAIRS[:facts], tuple(Way)).questions
    assert sorted(asked.pair for asked in questions) == sorted(PAIRS[:20])
