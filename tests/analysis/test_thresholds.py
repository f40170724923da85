"""The least that a slip must cost to become a puzzle, by docs/odds.md."""

from fractions import Fraction
from types import SimpleNamespace

import pytest

from play.analysis.puzzles import from_mistakes
from play.rules import Rules


@pytest.mark.parametrize(("cost", "puzzles"), [("0.1", 1), ("0.0999", 0)])
def test_a_puzzle_costs_a_tenth_of_a_point(cost, puzzles):
    decision = SimpleNamespace(cost=Fraction(cost))
    throw = SimpleNamespace(open_before=Rules().full_box, dice=(3, 4))
    reviewed = SimpleNamespace(
        mistakes=[(SimpleNamespace(throw=throw, closure=decision), decision)]
    )
    assert len(from_mistakes(reviewed, Rules())) == puzzles
