from datetime import date, timedelta
from hashlib import sha256

import pytest

from play.analysis.advice import highest_first, keep_the_lowest, lowest_first
from play.analysis.daily_choices import choices_for, written
from play.rules import Rules
from tests.helpers.plain_recursion import plain_solver

YEAR = [choices_for(date(2027, 1, 1) + timedelta(n)) for n in range(365)]
OUTLOOK = plain_solver(Rules())


def scores(puzzle):
    ways = Rules().closures(puzzle.open_tiles, puzzle.total)
    return {way: OUTLOOK(puzzle.open_tiles.difference(way))[0] for way in ways}


def right_answers(habit, five):
    return sum(habit(tuple(ways)) == min(ways, key=ways.get) for ways in map(scores, five))


def fewest_tiles(ways):
    return max(ways, key=lambda way: (-len(way), way[::-1]))


def second_highest(ways):
    return highest_first(tuple(set(ways) - {highest_first(ways)}))


def test_each_holds_a_real_decision_and_is_closer_than_the_last():
    for five in YEAR:
        leads = [second - best for best, second, *_ in (sorted(scores(p).values()) for p in five)]
        assert leads == sorted(set(leads), reverse=True)
        assert (len(leads), leads[-1] >= 0.1 - 1e-9) == (5, True)


def test_highest_first_gets_two_or_three_every_day():
    assert {right_answers(highest_first, five) for five in YEAR} == {2, 3}


@pytest.mark.parametrize(
    ("habit", "average"),
    [
        (highest_first, 2.51),
        (fewest_tiles, 2.84),
        (keep_the_lowest, 2.35),
        (second_highest, 2.34),
        (lowest_first, 0.78),
    ],
)
def test_no_rule_of_thumb_wins(habit, average):
    assert round(sum(right_answers(habit, five) for five in YEAR) / 365, 2) == average < 3


def test_no_position_comes_twice_in_a_month():
    for start in range(335):
        assert len({puzzle for five in YEAR[start : start + 31] for puzzle in five}) == 5 * 31


def test_a_dates_positions_never_change():
    every = " ".join(written(puzzle) for five in YEAR for puzzle in five)
    assert sha256(every.encode()).hexdigest()[:12] == "9a1d69d26541"
