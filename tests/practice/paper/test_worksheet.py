from collections import Counter
from itertools import pairwise

import pytest

from play.learning.facts import PAIRS, Pair, Step, Way
from play.practice.paper.worksheet import Worksheet, worksheet_url
from tests.helpers.players import Player

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("step", list(Step)[1:])
@pytest.mark.parametrize("ways", [tuple(Way), (Way.TOTAL, Way.PART), (Way.TAKE,)])
def test_a_sheet_asks_every_fact_of_its_step_and_no_question_twice(step, ways):
    for mix in range(20):
        questions = Worksheet.of_step(step, ways, mix).questions
        facts = {asked.pair for asked in questions}
        assert facts <= set(step.pairs)
        assert len(facts) == min(len(step.pairs), 20)
        assert len(set(questions)) == len(questions) <= 20
        assert all(one.pair != following.pair for one, following in pairwise(questions))
        times = Counter(asked.way for asked in questions)
        assert set(times) == set(ways)
        assert max(times.values()) <= 2 * min(times.values())


@pytest.mark.parametrize(
    ("step", "has_pictures"), [("counting", True), ("bonds-to-10", True), ("two-more", False)]
)
def test_the_early_steps_have_a_picture_for_each_question(step, has_pictures):
    sheet = Player().get(f"/practice/worksheet/?step={step}").one(id="questions")
    assert len(sheet.all("frames")) == has_pictures * len(sheet.one("sums").all(tag="li"))


@pytest.mark.parametrize("pair", PAIRS, ids=str)
def test_each_answer_makes_its_sum_true(pair):
    for before, after, answer in Worksheet.of([pair], Way).lines:
        one, sign, other, _, result = f"{before} {answer} {after}".split()
        assert int(one) + {"+": 1, "−": -1}[sign] * int(other) == int(result)


def test_the_weakest_facts_get_the_spare_questions():
    pairs = Step.ACROSS_TEN.pairs
    times = Counter(asked.pair for asked in Worksheet.of(pairs, Way).questions)
    assert {pair for pair in pairs if times[pair] == 2} == set(pairs[: 20 - len(pairs)])


def test_a_link_to_some_facts_prints_those_with_their_answers():
    page = Player().get(worksheet_url([Pair(3, 4), Pair(2, 13)]))
    assert sorted(page.numbers("data-answer")) == [2, 2, 3, 3, 4, 4, 7, 7, 13, 13, 15, 15]
    assert len(page.having(tag="span", role="img")) == 12


def test_a_sheet_stays_the_same_until_it_is_mixed():
    link = worksheet_url(step=Step.DOUBLES)
    first, again, mixed = (
        Player().get(address).numbers("data-answer") for address in (link, link, f"{link}&mix=1")
    )
    assert first == again != mixed


def test_too_many_facts_for_one_sheet_is_said():
    assert "the first 20 of these 25 facts" in Player().get(worksheet_url(PAIRS[:25])).text


@pytest.mark.parametrize(
    "address",
    [
        "worksheet/?facts=11-10",
        "worksheet/?facts=3-4,x",
        "worksheet/?step=seven",
        "worksheet/?ways=times",
        "worksheet/?mix=-1",
        "paper-box/?tiles=11",
    ],
)
def test_a_wrong_address_says_so_and_prints_nothing(address):
    page = Player().get(f"/practice/{address}")
    assert (page.status, len(page.having(role="alert")), page.values("data-print")) == (422, 1, [])
