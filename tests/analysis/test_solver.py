from fractions import Fraction
from itertools import combinations

import pytest

from play.analysis import advice
from play.analysis.solver import chance_of_a_move, solve
from play.rules import OneDie, Rules, Scoring
from tests.helpers.known_dice import REFERENCE
from tests.helpers.plain_recursion import plain_solver


@pytest.mark.parametrize("row", REFERENCE["best_play"])
@pytest.mark.parametrize("scoring", Scoring)
def test_best_play_agrees_with_the_reference(row, scoring):
    rules = Rules(row["tiles"], OneDie(row["one_die"]), row["most_tiles_per_roll"], scoring)
    outlook = solve(rules).before_roll(rules.full_box)
    assert float(round(outlook.expected_score, 8)) == row[f"expected_{scoring}"]
    assert float(round(outlook.shut_chance, 8)) == row["shut_chance"]


@pytest.mark.parametrize("rules", [Rules(), Rules(9, OneDie.TOTAL_SIX_OR_LESS, 2, Scoring.COUNT)])
def test_every_board_agrees_with_plain_recursion_and_is_exact(rules):
    solution, plain = solve(rules), plain_solver(rules)
    for size in range(1, 10):
        for tiles in map(frozenset, combinations(range(1, 10), size)):
            outlook = solution.before_roll(tiles)
            assert tuple(map(float, outlook)) == pytest.approx(plain(tiles))
            choices = [solution.rolling(tiles, dice) for dice in rules.dice_choices(tiles)]
            assert outlook.expected_score == min(choice.expected_score for choice in choices)


def test_a_lone_tile_can_be_worked_out_by_hand():
    four = frozenset({4})
    assert chance_of_a_move(Rules(), four, 2) == Fraction(3, 36)
    assert solve(Rules()).before_roll(four) == (Fraction(5, 6) * 4, Fraction(1, 6))


def test_one_die_is_better_on_14_of_63_boards():
    boards = advice.one_die_is_better(Rules())
    assert (sum(boards.values()), len(boards)) == (14, 63)


def test_highest_first_is_near_best_play_and_lowest_first_is_not():
    habits = (advice.highest_first, advice.lowest_first)
    scores = [advice.outlook_of(habit, Rules()).expected_score for habit in habits]
    assert scores == pytest.approx([11.23, 24.15], abs=0.005)
