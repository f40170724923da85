"""Every strategy of every question, in all three ways."""

import pytest

from play.learning.facts import COUNTS, PAIRS, Asked, Count, Pair, Way, askings, countings
from play.learning.strategies import Strategy, example_of, explain, explanations, sums_like
from play.learning.strategies_in_words import FOR_PARENTS, NAMES

SUMS = [asked for pair in PAIRS for asked in askings(pair)]
EVERY = [each for asked in SUMS for each in explanations(asked)]


def cells(hint, letters):
    return hint.worth * sum(letter in letters for letter in hint.picture)


@pytest.mark.parametrize(
    ("code", "strategy", "idea", "small_question"),
    [
        ("5+0=?", "zero", "5+0=?", "5+0=?"),
        ("7+2=?", "more-or-less", "7+2=?", "7+2=?"),
        ("2+?=18", "more-or-less", "18-2=?", "18-2=?"),
        ("2+7=?", "swap", "7+2=?", "7+2=?"),
        ("5+3=?", "five-and-a-bit", "5+3=?", "5+3=?"),
        ("6+3=?", "five-and-a-bit", "1+3=?", "5+4=?"),
        ("7+?=10", "bond", "7+?=10", "7+?=10"),
        ("3+?=20", "bond", "3+?=10", "10+7=?"),
        ("7+7=?", "double", "7+7=?", "10+4=?"),
        ("10+10=?", "double", "10+10=?", "10+10=?"),
        ("12-6=?", "half", "12-6=?", "12-6=?"),
        ("6+7=?", "near-double", "6+6=?", "12+1=?"),
        ("7+?=13", "near-double", "7+7=?", "7-1=?"),
        ("14-4=?", "ten-and-more", "14-4=?", "14-4=?"),
        ("8+5=?", "make-ten", "8+2=?", "10+3=?"),
        ("8+?=13", "make-ten", "8+2=?", "2+3=?"),
        ("13-5=?", "back-through-ten", "13-3=?", "10-2=?"),
        ("9-6=?", "think-of-adding", "6+?=9", "6+?=9"),
        ("14+3=?", "small-fact", "4+3=?", "10+7=?"),
        ("30+40=?", "small-fact", "3+4=?", "30+40=?"),
    ],
)
def test_the_usual_strategy(code, strategy, idea, small_question):
    found = explain(Asked.read(code))
    assert (found.strategy, found.hints[1].sum.code, found.hints[2].sum.code) == (
        strategy,
        idea,
        small_question,
    )


def test_only_how_many_is_counted():
    assert [asked for asked in SUMS if explain(asked).strategy == "count"] == []
    for asked in (each for count in COUNTS for each in countings(count)):
        strategy, hints = explain(asked)
        assert strategy == "count"
        assert {hint.picture for hint in hints} == {"r" * asked.answer}
        assert [hint.numbered == asked.answer for hint in hints] == [False, False, False, True]


def test_every_sum_is_a_real_fact_and_every_small_question_leads_to_the_answer():
    for each in EVERY:
        for hint in each.hints:
            assert hint.sum.pair in PAIRS, each
            assert hint.is_told or hint.sum.answer == each.asked.answer, each


def test_only_the_last_hint_tells_the_answer():
    for each in EVERY:
        *early, last = each.hints
        assert (len(early), last.sum, last.is_told, early[2].is_told) == (
            3,
            each.asked,
            True,
            False,
        )
        assert not any(hint.is_told and hint.sum.pair == each.asked.pair for hint in early), each


def test_each_picture_holds_its_sum_in_all_its_counters_or_in_the_lit_ones():
    for each in EVERY:
        for hint in each.hints:
            assert len(hint.picture) <= 20
            held = {cells(hint, "rboxRBOX"), cells(hint, "RBOX")}
            if hint.sum.way is Way.TAKE:  # what went in an earlier hint is still crossed out
                held.add(hint.worth * len(hint.picture[:10]))
            assert hint.sum.total in held, (each.strategy, hint)


def test_counting_the_small_question_s_picture_gives_the_answer():
    for each in EVERY:
        hint, way = each.hints[2], each.asked.way
        is_missing = way is Way.PART or each.strategy == "think-of-adding"
        assert cells(hint, "oO" if is_missing else "rbRB") == each.asked.answer, each


def test_two_counters_move_across_to_fill_the_ten():
    pictures = [hint.picture for hint in explain(Asked.read("8+5=?")).hints]
    assert pictures[:3] == ["rrrrrrrr..bbbbb", "RRRRRRRRBBbbb", "rrrrrrrrbbBBB"]


@pytest.mark.parametrize(
    ("code", "known", "strategy"),
    [
        ("8+7=?", [], "near-double"),
        ("8+7=?", [Pair(2, 8)], "make-ten"),
        ("8+7=?", [Pair(2, 8), Pair(7, 7)], "near-double"),
        ("13-5=?", [Pair(5, 8)], "think-of-adding"),
        ("14-4=?", [Pair(4, 10)], "ten-and-more"),
    ],
)
def test_a_strategy_that_rests_on_a_known_fact_is_preferred(code, known, strategy):
    assert explain(Asked.read(code), known).strategy == strategy


def test_a_fact_has_a_strategy_for_each_way():
    assert [explain(example_of(Pair(5, 8), way)).strategy for way in Way] == [
        "make-ten",
        "make-ten",
        "back-through-ten",
    ]
    assert explain(example_of(Count(4))).strategy == "count"


def test_every_strategy_has_other_sums_that_it_fits():
    kinds = {(each.strategy, each.asked.way, each.asked.total > 20): each for each in EVERY}
    for each in kinds.values():
        alike = sums_like(each)
        assert len(alike) > 1, each
        assert all(each.strategy in dict(explanations(asked)) for asked in alike)


def test_every_strategy_has_a_name_and_two_sentences():
    assert set(NAMES) == set(Strategy)
    assert {FOR_PARENTS[strategy].count(".") for strategy in Strategy} == {2}
