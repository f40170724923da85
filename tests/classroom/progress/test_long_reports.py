"""Weeks of answers, where a total alone would mislead."""

from datetime import UTC, datetime

import pytest

from play.practice.learning.evidence import Fact, Kind
from play.practice.learning.facts import Step
from tests.helpers.cast import at
from tests.helpers.history import FIRST, HELPED, bond, each, give, names_in

ALL_TIME = "report/?period=all"
TENS = Step.BONDS_TO_10.pairs


def play(pupil, right, asked, days_ago):
    facts = [bond(*TENS[number % len(TENS)]) for number in range(asked)]
    outcomes = [HELPED] * (asked - right) + [FIRST] * right
    give(pupil, *zip(facts, outcomes, strict=True), days_ago=days_ago)


def flagged(page):
    return len(page.all("help", tag="td"))


def test_a_pupil_who_rose_and_one_who_fell_no_longer_look_alike(owner, oak, pupils):
    rose, fell = pupils[:2]
    for pupil, first, middle, last in ((rose, 6, 58, 27), (fell, 13, 64, 12)):
        play(pupil, first, 13, days_ago=40)
        play(pupil, middle, 92, days_ago=20)
        play(pupil, last, 27, days_ago=1)
    assert names_in(owner.get(at(oak, ALL_TIME)), id="needed-help") == ["Benedict"]
    risen, fallen = (owner.get(at(oak, f"{ALL_TIME}&pupil={pupil.pk}")) for pupil in (rose, fell))
    assert "In all: right first time 91 of 132." in risen.text
    assert "Lately: right first time 27 of 27." in risen.text
    assert "Lately: right first time 12 of 27." in fallen.text
    assert (flagged(risen), flagged(fallen)) == (0, 6)


@pytest.mark.parametrize("period", ["all", "week"])
def test_two_slips_in_132_answers_do_not_put_a_pupil_on_the_list(owner, oak, pupils, period):
    for pupil, right in zip(pupils, (130, 80, 40, 88), strict=True):
        play(pupil, right, 132, days_ago=0)
    page = owner.get(at(oak, f"report/?period={period}"))
    assert names_in(page, id="needed-help") == ["Chloé", "Benedict"]


def test_to_teach_next_names_what_is_missed_most_not_what_is_asked_most(owner, oak, pupils):
    for pupil in pupils:
        give(pupil, (bond(5, 5), HELPED), *[(bond(5, 5), FIRST)] * 30)
        give(pupil, (Fact(Kind.TOTAL, (), 7), HELPED), *[(bond(7, kind=Kind.SINGLE), FIRST)] * 9)
        give(pupil, *[(bond(2, 9), HELPED)] * 9, days_ago=30)
    for pupil in pupils[:2]:
        give(pupil, *[(bond(7, 8), HELPED)] * 3, (bond(7, 8), FIRST))
    topics = owner.get(at(oak, ALL_TIME)).one(id="to-teach").all(tag="li")
    assert [topic.one(tag="b").text for topic in topics] == ["7 + 8 = 15", "Making 7", "5 + 5 = 10"]
    assert "6 of 8 answers" in topics[0].text


@pytest.mark.parametrize("period", ["today", "all"])
def test_a_fact_is_one_thing_to_teach_however_it_was_asked(owner, oak, pupils, period):
    for pupil, kind in zip(pupils, (Kind.BOND, Kind.SUM, Kind.TAKE), strict=False):
        give(pupil, (bond(3, 4, kind=kind), HELPED))
    topic = owner.get(at(oak, f"report/?period={period}")).one(id="to-teach").one(tag="li")
    assert len(topic.all(tag="bdi")) == 3


def test_a_pupil_away_for_four_weeks_is_named(owner, oak, pupils):
    for pupil, days_ago in zip(pupils, (0, 28, 13, 1), strict=True):
        play(pupil, 9, 9, days_ago)
    page = owner.get(at(oak, ALL_TIME))
    assert names_in(page, id="not-lately") == ["Benedict"]
    assert "Everyone has had a turn" not in page.text


def test_a_holiday_does_not_empty_the_report(owner, oak, pupils):
    play(pupils[0], 2, 9, days_ago=45)
    page = owner.get(at(oak, ALL_TIME))
    assert names_in(page, id="needed-help") == ["Amara"]
    assert not page.all(id="not-lately")


def test_rows_that_nobody_has_met_are_hidden(owner, oak, pupils):
    give(pupils[0], *each([(1, 4), (3, 7)], FIRST), days_ago=3)
    grid = owner.get(at(oak, ALL_TIME)).one(id="grid")
    assert [heading.text for heading in grid.all(tag="th", scope="row")] == ["5", "10"]


@pytest.mark.parametrize("first", ["2026-03-03", "03/03/2026"])
def test_a_range_of_dates_includes_both_its_days(owner, oak, pupils, first):
    moments = [(2, 23, 59), (3, 0, 0), (5, 23, 59), (6, 0, 0)]
    for pupil, moment in zip(pupils, moments, strict=True):
        give(pupil, (bond(3, 7), FIRST), at=datetime(2026, 3, *moment, tzinfo=UTC))
    page = owner.get(at(oak, f"report/?period=dates&first={first}&last=2026-03-05"))
    assert names_in(page, id="waiting") == ["Amara", "Devendra"]
    assert "3 March to 5 March 2026" in page.one(id="period").text


@pytest.mark.parametrize(
    ("dates", "error"),
    [
        ("first=2026-03-05&last=2026-03-03", "cannot come before"),
        ("first=soon&last=2026-03-03", "That is not a day"),
        ("first=2026-03-05", "Choose a day."),
        ("first=0001-01-01&last=9999-12-31", "in this century"),
    ],
)
def test_dates_that_make_no_sense_get_a_reason(owner, oak, dates, error):
    page = owner.get(at(oak, f"report/?period=dates&{dates}"))
    assert page.status == 422
    assert error in page.text
    assert owner.get(at(oak, f"answers.csv?period=dates&{dates}")).status == 400


def test_names_sort_by_their_letters_whatever_their_marks(owner, oak):
    for name in ("Zoe", "Łukasz", "Mia", "Lena"):
        oak.pupils.create(name=name, animal="fox")
    waiting = names_in(owner.get(at(oak, ALL_TIME)), id="waiting")
    assert waiting[-4:] == ["Lena", "Łukasz", "Mia", "Zoe"]
