import pytest

from play.learning.facts import (
    COUNTS,
    PAIRS,
    Asked,
    Pair,
    Step,
    Way,
    askings,
    countings,
    read_sum,
    step_of,
    write_sum,
)

FACTS = {
    "How many?": "",
    "Within 5": "0+0 0+1 0+2 1+1 0+3 1+2 0+4 1+3 2+2 0+5 1+4 2+3",
    "One more, and zero": "0+6 1+5 0+7 1+6 0+8 1+7 0+9 1+8",
    "Bonds to 10": "0+10 1+9 2+8 3+7 4+6 5+5",
    "Two more": "2+4 2+5 2+6 2+7",
    "The rest within 10": "3+3 3+4 3+5 4+4 3+6 4+5",
    "Ten and some more": "1+10 2+10 3+10 4+10 5+10 6+10 7+10 8+10 9+10",
    "Doubles and near doubles": "5+6 6+6 6+7 7+7 7+8 8+8 8+9 9+9 10+10",
    "Across ten": "2+9 3+8 4+7 3+9 4+8 5+7 4+9 5+8 5+9 6+8 6+9 7+9",
    "The teens": " ".join(f"{a}+{t - a}" for t in range(11, 20) for a in range(t - 10)),
    "Bonds to 20": "0+20 1+19 2+18 3+17 4+16 5+15 6+14 7+13 8+12 9+11",
    "Tens within 100": " ".join(
        f"{a}0+{t - a}0" for t in range(3, 10) for a in range(1, t // 2 + 1)
    ),
    "Tens that make 100": "0+100 10+90 20+80 30+70 40+60 50+50",
}


def test_each_step_holds_the_facts_that_schools_teach_in_it():
    held = [(step.label, " ".join(f"{a}+{b}" for a, b in step.pairs)) for step in Step]
    assert held == list(FACTS.items())


def test_counting_comes_before_sums_and_every_fact_has_a_step():
    assert [count.total for count in Step.COUNTING.facts] == list(range(1, 11))
    assert step_of(Pair(3, 14)) is Step.TEENS
    assert sorted(pair for step in Step for pair in step.pairs) == sorted(PAIRS)


def test_every_count_is_read_back_and_fits_on_its_dice():
    for counting in (each for count in COUNTS for each in countings(count)):
        assert read_sum(write_sum(counting)) == counting
        assert set(counting.dice) <= set(range(1, 7))
        assert sum(counting.dice) in (0, counting.answer)


def test_steps_follow_one_another():
    assert [step.following for step in Step] == [*list(Step)[1:], None]


def test_a_fact_is_asked_three_ways_with_either_part_shown():
    assert {asked.code: asked.answer for asked in askings(Pair.of(4, 3))} == {
        **{"3+4=?": 7, "3+?=7": 4, "7-3=?": 4},
        **{"4+3=?": 7, "4+?=7": 3, "7-4=?": 3},
    }
    assert len(askings(Pair(4, 4))) == 3
    assert str(Asked(Way.TAKE, 3, 4)) == "7 − 3 = ?"


def test_every_question_is_read_back_from_its_code():
    for pair in PAIRS:
        for asked in askings(pair):
            assert (Asked.read(asked.code), asked.pair) == (asked, pair)


@pytest.mark.parametrize("code", ["", "3+4", "3-7=?", "7+?=3", "20+1=?", "03+4=?", "٣+4=?"])
def test_anything_else_is_no_question(code):
    with pytest.raises(ValueError, match="no such question"):
        Asked.read(code)
