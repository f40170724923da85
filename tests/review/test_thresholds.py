"""The limits of the record and the puzzles, as docs/odds.md states them."""

from random import Random
from types import SimpleNamespace

import pytest

from play.analysis.puzzles import where_highest_first_is_wrong
from play.daily import drill
from play.household import record
from play.rules import Rules


def test_the_average_is_of_the_last_ten_rounds():
    marks = [record.Mark(cost, 0, 0) for cost in range(11)]
    assert record.running(marks)[-2:] == [marks[:10], marks[1:]]


@pytest.mark.parametrize(("mistakes", "own"), [(2, 2), (3, 3), (4, 3)])
def test_up_to_three_puzzles_in_five_are_your_own(monkeypatch, mistakes, own):
    pool = where_highest_first_is_wrong(Rules())[:mistakes]
    monkeypatch.setattr(drill, "_mistakes", lambda request: pool)
    puzzles = drill.new_set(SimpleNamespace(session={}), Random(1)).puzzles
    assert (len(puzzles), sum(puzzle in pool for puzzle in puzzles)) == (5, own)
