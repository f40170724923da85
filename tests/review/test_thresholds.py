"""The limits of the record and the puzzles, as docs/odds.md states them."""

from random import Random

import pytest

from play.analysis.puzzles import where_highest_first_is_wrong
from play.daily import drill
from play.household import record
from play.rules import Game, Rules, Setup
from tests.helpers.game_strategies import steps
from tests.helpers.known_dice import ORDINARY


@pytest.fixture
def finished():
    *_, (_, _, game) = steps(Game(Setup(Rules()), ORDINARY), Random(1))
    return game.round


def test_the_last_twenty_rounds_are_kept(finished):
    session = {}
    for _ in range(21):
        record.add_recent(session, finished)
    assert sorted(record.recent_rounds(session)) == list(range(2, 22))


def test_the_cost_of_choices_is_kept_for_150_rounds(finished):
    session = {}
    for _ in range(151):
        record.add_round(session, finished)
    assert len(record.marks_by_rules(session)[Rules()]) == 150


def test_the_average_is_of_the_last_ten_rounds():
    marks = [record.Mark(cost, 0, 0) for cost in range(11)]
    assert record.running(marks)[-2:] == [marks[:10], marks[1:]]


@pytest.mark.parametrize(("mistakes", "own"), [(2, 2), (3, 3), (4, 3)])
def test_up_to_three_puzzles_in_five_are_your_own(monkeypatch, mistakes, own):
    pool = where_highest_first_is_wrong(Rules())[:mistakes]
    monkeypatch.setattr(drill, "_mistakes", lambda session: pool)
    puzzles = drill.new_set({}, Random(1)).puzzles
    assert (len(puzzles), sum(puzzle in pool for puzzle in puzzles)) == (5, own)
