from datetime import date, timedelta
from fractions import Fraction
from random import Random

import pytest

from play.analysis.puzzles import PuzzleLevel, blind_chance, level_of, new_puzzle, puzzle_for
from tests.helpers.puzzles import solve

HIGHEST_FIRST, FEWEST_TILES, KEEP_THE_LOWEST = (
    lambda way: way[::-1],
    lambda way: (-len(way), way[::-1]),
    lambda way: way,
)


@pytest.mark.slow
def test_ten_years_of_days_can_be_solved_but_not_by_habit_and_none_comes_twice_in_a_year():
    last_seen = {}
    for day in (date(2027, 1, 1) + timedelta(days=n) for n in range(3653)):
        rolls = puzzle_for(day)
        habits = [HIGHEST_FIRST, *([FEWEST_TILES, KEEP_THE_LOWEST] if day.weekday() >= 2 else [])]
        assert solve(rolls)
        assert set(rolls) <= set(range(2, 13))
        assert not any(solve(rolls, habit=habit) for habit in habits)
        sums = len(rolls) - len(set(rolls) & set(range(1, 10)))
        assert sums <= 2 if day.weekday() <= 1 else sums >= 3 or day.weekday() <= 3
        assert (day - last_seen.get(rolls, date.min)).days > 366
        last_seen[rolls] = day


def test_a_days_puzzle_never_changes_and_saturday_is_harder_than_monday():
    monday, saturday = puzzle_for(date(2027, 1, 4)), puzzle_for(date(2027, 1, 9))
    assert (monday, blind_chance(monday)) == ((6, 5, 11, 9, 8, 6), Fraction(33, 40))
    assert (saturday, blind_chance(saturday)) == ((8, 10, 6, 4, 11, 6), Fraction(1, 72))


@pytest.mark.parametrize(
    ("level", "least", "most"), [("easy", 1, 8), ("middling", 8, 27), ("hard", 27, 10_000)]
)
def test_a_level_sets_the_odds_against_choosing_at_random(level, least, most):
    random = Random(1)
    for rolls in (new_puzzle(PuzzleLevel(level), random) for _ in range(5)):
        assert solve(rolls)
        assert not solve(rolls, habit=HIGHEST_FIRST)
        assert (least < 1 / blind_chance(rolls) <= most, level_of(rolls)) == (True, level)
