from fractions import Fraction

import pytest

from play.analysis.advantages import Yardstick, advantage
from play.analysis.puzzles import Puzzle, dice_making, where_highest_first_is_wrong
from play.rules import Roll, Rules, Shut
from play.rules.dice import WAYS_TO_ROLL


def test_the_next_roll_is_the_reason_where_it_is_one():
    found = advantage(Puzzle(Rules(), frozenset({1, 2})), Roll(1), Roll(2))
    assert found == (Yardstick.NEXT_ROLL, Fraction(3, 6), Fraction(3, 36))


def test_where_the_next_roll_favours_the_worse_choice_another_reason_is_found():
    puzzle = Puzzle(Rules(), frozenset({1, 2, 3, 4, 5, 9}), dice_making(6))
    found = advantage(puzzle, Shut((2, 4)), Shut((1, 5)))
    assert found.yardstick is not Yardstick.NEXT_ROLL
    assert found.better > found.worse


@pytest.mark.parametrize("puzzle", where_highest_first_is_wrong(Rules())[::9])
def test_the_figures_agree_with_counting_the_falls_of_the_dice(puzzle):
    best, *others = (option.action for option in puzzle.options())
    found = advantage(puzzle, best, others[-1])
    assert found.yardstick is not Yardstick.EXPECTED_SCORE
    left = puzzle.open_tiles.difference(best.tiles)
    worth = {Yardstick.NEXT_ROLL: lambda total: 1, Yardstick.POINTS_OFF_NEXT_ROLL: int}
    if found.yardstick in worth:
        assert found.better == max(
            sum(
                Fraction(ways * worth[found.yardstick](total), 6**dice)
                for total, ways in WAYS_TO_ROLL[dice].items()
                if Rules().closures(left, total)
            )
            for dice in Rules().dice_choices(left)
        )
