"""Weeks of answers, where a total alone would mislead."""

from datetime import UTC, datetime, timedelta

import pytest

from play.learning.facts import Step
from tests.helpers.cast import at
from tests.helpers.history import FIRST, HELPED, bond, give, names_in

ALL_TIME = "report/?period=all"
TENS = Step.BONDS_TO_10.pairs


def play(pupil, right, asked, days_ago):
    facts = [bond(*TENS[number % len(TENS)]) for number in range(asked)]
    outcomes = [HELPED] * (asked - right) + [FIRST] * right
    give(pupil, *zip(facts, outcomes, strict=True), days_ago=days_ago)


def test_the_report_is_a_record_and_progress_tells_who_rose_from_who_fell(owner, oak, pupils):
    rose, fell = pupils[:2]
    for pupil, first, middle, last in ((rose, 6, 58, 27), (fell, 13, 64, 12)):
        play(pupil, first, 13, days_ago=40)
        play(pupil, middle, 92, days_ago=20)
        play(pupil, last, 27, days_ago=1)
    counts = owner.get(at(oak, ALL_TIME)).one(id="needed-help").all(tag="small")
    assert [count.text for count in counts] == ["on 43 of 132", "on 41 of 132"]
    assert owner.get(at(oak, "progress/")).values("data-standing")[:2] == ["ready", "needs-you"]


def test_a_holiday_does_not_empty_progress(owner, oak, pupils):
    play(pupils[0], 2, 9, days_ago=22)
    play(pupils[1], 1, 1, days_ago=0)
    page = owner.get(at(oak, "progress/"))
    assert names_in(page, id="groups") == ["Amara"]
    day = oak.teacher.today() - timedelta(22)
    assert f"Up to {day.day} " in page.one(data_pupil="Amara").text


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
