from itertools import pairwise

import pytest

from play.learning.evidence import Fact, Kind, Level, Outcome
from play.practice.tasks.plans import TARGETS, Plan, Task
from play.practice.tasks.questions import Ask
from play.practice.turn import Turn
from play.rules import IllegalAction
from tests.helpers.known_dice import ORDINARY


def rolled(level=Level.TRY):
    return Turn(Plan(Task.GAME, 12, level), "id", ORDINARY).roll(2)  # 6 and 4


def finish_make(turn):
    parts = []
    while turn.question.ask is Ask.TILES:
        parts.append(turn.asked.shown)
        turn = turn.shut((turn.plan.size - parts[-1],))
    return turn, parts


@pytest.mark.parametrize("target", TARGETS)
def test_make_n_meets_every_bond_and_shuts_the_box(target):
    turn = Turn.new(Plan(Task.MAKE, target))
    assert turn.question.open_tiles == set(range(max(0, target - 10), target + 1))
    turn, parts = finish_make(turn)
    assert sorted(parts) == list(range(min(target, 10) + 1))
    assert target not in map(sum, pairwise(parts))  # the echo of one would answer the next
    assert not turn.question.open_tiles
    bonds = {(low, target - low) for low in range(target // 2 + 1)}
    assert {answer.fact.parts for answer in turn.answers} == bonds
    outcomes = [answer.outcome for answer in turn.answers]
    assert outcomes == [Outcome.FIRST_TIME] * (len(parts) - 2) + [Outcome.GUESS] * 2


def test_the_parts_are_shuffled_afresh_for_each_code():
    orders = {tuple(finish_make(Turn.new(Plan(Task.MAKE, 10), code=code))[1]) for code in "ABCDE"}
    assert len(orders) == 5


@pytest.mark.parametrize(
    ("tiles", "kind"),
    [((10,), Kind.SINGLE), ((4, 6), Kind.COPY), ((3, 7), Kind.PAIR), ((1, 2, 7), Kind.MANY)],
)
def test_kinds_of_closure_are_kept_apart(tiles, kind):
    assert rolled().shut(tiles).answers == ((Fact(kind, tiles, 10), Outcome.FIRST_TIME),)


@pytest.mark.parametrize(
    "slip",
    [
        lambda turn: turn.shut((3, 4)).shut((2, 3)),
        lambda turn: turn.show_ways(True).show_ways(False),
        lambda turn: turn.ask_for_help(),
    ],
)
def test_a_wrong_try_or_any_help_is_trouble_with_the_total_and_not_a_pair(slip):
    answers = slip(rolled()).shut((3, 7)).answers
    assert answers == ((Fact(Kind.TOTAL, (), 10), Outcome.HELPED),)


def test_show_me_is_never_right_first_time():
    assert rolled(Level.SHOW).shut((3, 7)).answers[0].outcome is Outcome.SUPPORTED


def test_an_empty_selection_is_no_evidence():
    with pytest.raises(IllegalAction, match="NO_TILES"):
        rolled().shut(())


def test_on_my_own_asks_for_the_total_the_stuck_roll_and_the_score():
    turn = Turn(Plan(Task.GAME, 9, Level.OWN), "id", ORDINARY)
    turn = turn.roll(2).say_number(10).shut((1, 2, 3, 4))
    turn = turn.roll(2).say_number(8).say_number(9).say_stuck().shut((9,))
    turn = turn.roll(2).say_number(10).say_stuck().say_number(26)
    assert turn.question.ask is Ask.NOTHING
    assert [(a.fact.kind, str(a.fact), a.outcome) for a in turn.answers] == [
        ("dice", "4 + 6 = 10", "first"),
        ("many", "1 + 2 + 3 + 4 = 10", "first"),
        ("dice", "3 + 6 = 9", "helped"),
        ("total", "Making 9", "helped"),
        ("dice", "4 + 6 = 10", "first"),
        ("stuck", "Making 10", "first"),
        ("score", "5 + 6 + 7 + 8 = 26", "first"),
    ]
