"""What releases up to 1.2 kept in a session moves into a household whole, and once."""

import pytest

from play.game.storage.upgrade import move_every_session
from play.household.models import Household
from tests.helpers.boards import chart, figures, rows, start_today
from tests.helpers.players import Player
from tests.household.test_joining import join
from tests.stored.test_stored_version_3 import FAMILY

USUAL = "9 after_high_tiles any sum"


def browser_with(**session):
    browser = Player()
    browser.change_session(**session)
    return browser


def counts(scores):
    return {"scores": {USUAL: scores}, "totals": ""}


@pytest.mark.parametrize("at_the_start", [True, False])
def test_someone_who_only_looks_has_everything_once(db, clock, at_the_start):
    clock("2026-12-29 23:00")
    browser = browser_with(**FAMILY)
    if at_the_start:
        move_every_session()
    for _ in range(2):
        browser.client.cookies.pop("shutbox_household", None)
        page = browser.get("/record/")
        shown = figures(page)
        assert (shown["Rounds"], shown["Days in a row"], shown["Daily choices"]) == (
            "3",
            "1",
            "3 of 5",
        )
        assert [row[1] for row in rows(chart(page, "What your choices cost"))] == [
            "1.02",
            "0.33",
            "0.00",
        ]
        assert (len(rows(page.one(id="recent"))), "your 17 rolls" in page.text) == (3, True)
        move_every_session()
    assert Household.objects.count() == 1
    assert set(browser.session) == {"game", "setup", "puzzles", "practice", "whiteboard"}
    assert browser.get("/today/").scores == [20]


def test_browsers_that_had_copied_each_others_counts_join_with_nothing_twice(db):
    def browser(name, own, other, copy):
        return browser_with(
            moving={"version": 1, "browser": name},
            record={"version": 2, **counts(own)},
            brought={"version": 1, "records": {other: counts(copy)}},
            days={"version": 3, "days": f"2026-12-01 1:0,,600,,,,{'' if name == 'a' else 'a'}"},
        )

    laptop, phone = browser("a", "0 5", "b", "0 0 2"), browser("b", "0 0 3", "a", "0 4")
    assert [figures(each.get("/record/"))["Rounds"] for each in (laptop, phone)] == ["7", "7"]
    assert figures(join(laptop, phone))["Rounds"] == "8"


def test_a_run_that_had_left_the_calendar_carries_on(db, clock):
    clock("2027-03-10 12:00")
    browser = browser_with(days={"version": 3, "days": "2027-03-08 0:0 0:0", "earlier_run": 400})
    start_today(browser)
    assert browser.finish_round().numbers("data-run") == [403]


def test_a_day_that_was_put_away_carries_on_from_its_moves(db, clock):
    clock("2026-12-30 12:00")
    browser = browser_with(days={"version": 3, "days": "2026-12-29 ?,cd"})
    assert browser.get("/today/?day=2026-12-29").open_tiles == [1, 2, 3, 4, 6, 8, 9]


@pytest.mark.parametrize("key", ["skill", "recent", "people", "waiting", "today", "finished"])
@pytest.mark.parametrize("damage", [[1], {"version": 3, "packed": "?", "marks": 1, "games": [1]}])
def test_a_damaged_part_costs_only_itself(db, key, damage):
    assert figures(browser_with(**FAMILY | {key: damage}).get("/record/"))["Rounds"] == "3"
