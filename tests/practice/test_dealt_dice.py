"""What a child sees of a dealt roll."""

import pytest

from play.learning.facts import Way
from tests.helpers.children import answer, finish_box, question_on


def dots_on(page):
    """Every dot of the roll in play: on its dice, and on the mat."""
    dice = page.all(data_face=True)
    on_dice = sum(path["d"].count("h0") for die in dice for path in die.all(tag="path"))
    return on_dice + sum(len(page.all(look)) for look in ("dot-0", "dot-1", "counted"))


def test_each_way_has_its_own_dice_and_a_roll_costs_no_tap(tablet):
    page, ways = tablet.begin("task=step&step=across-ten"), set()
    while asked := question_on(page):
        throw = page.all("throw")[-1]
        expected = {
            Way.TOTAL: ([asked.shown, asked.other], 0, 0),
            Way.PART: ([asked.shown], 1, 0),
            Way.TAKE: ([asked.total], 0, asked.shown),
        }
        spots = [spot for row in throw.all("spots") for spot in row.all(tag="span")]
        assert (page.dice, len(throw.all("cup")), len(spots)) == expected[asked.way]
        assert page.primary == "shut"
        ways.add(asked.way)
        page = answer(tablet)
    assert (ways, page.scores) == (set(Way), [0])


def test_the_cup_hides_its_die_until_the_child_is_right(tablet):
    page = tablet.begin("task=facts&facts=3-5&ways=add")
    asked = question_on(page)
    assert (asked.way, page.one("under-cup").all("die")) == (Way.PART, [])
    lifted = answer(tablet).one("solved").one("under-cup").one("die")
    assert lifted["aria-label"] == f"Die showing {asked.answer}"


def test_the_ways_of_one_fact_are_shown_together_and_never_beside_that_fact(tablet):
    page, longest = tablet.begin("task=step&step=within-10"), 0
    while asked := question_on(page):
        sums = [each.text for echo in page.all("echo") for each in echo.all("sum")]
        facts = {tuple(sorted(map(int, each.split()[::2]))) for each in sums}
        assert len(facts) <= 1
        assert (*asked.pair, asked.total) not in facts
        longest, page = max(longest, len(sums)), answer(tablet)
    assert longest >= 2


def test_dots_to_count_are_on_screen_once_with_or_without_help(tablet):
    tablet.begin("task=step&step=counting&level=show")
    for _ in range(2):
        while asked := question_on(tablet.page):
            assert dots_on(tablet.page) == asked.answer
            assert dots_on(tablet.press("help")) == asked.answer
            answer(tablet)
        tablet.press("another-box")


def test_counting_grows_to_ten_tiles_once_the_dice_are_counted(tablet):
    assert tablet.begin("task=step&step=counting").open_tiles == [1, 2, 3, 4, 5, 6]
    finish_box(tablet)
    assert tablet.press("another-box").open_tiles == list(range(1, 11))


def test_the_game_shows_its_total_once_at_show_me(tablet):
    tablet.begin("task=game&level=show")
    page = tablet.press("roll-2")
    assert (page.dice, dots_on(page)) == ([6, 4], 10)


@pytest.mark.parametrize("task", ["game", "step&step=within-10"])
def test_a_second_tap_on_a_wrong_tile_skips_no_help(tablet, task):
    page = tablet.begin(f"task={task}")
    page = tablet.press("roll-2") if task == "game" else page
    first = tablet.press("shut", page.open_tiles[-2:])
    second = tablet.press("shut", first.ticked)
    assert (second.one("headline").text, second.revision) == (
        first.one("headline").text,
        first.revision,
    )


def test_sums_run_left_to_right_in_arabic(tablet):
    tablet.begin("task=step&step=within-10&ways=take&lang=ar")
    assert answer(tablet).one("echo").one("sum")["dir"] == "ltr"
    tablet.begin("task=game&lang=ar")
    tablet.press("roll-2")
    line = tablet.press("shut", [3, 7]).one("detail").one("sum")
    assert (line.text, line["dir"]) == ("3 + 7 = 10", "ltr")


@pytest.mark.parametrize("step", ["tens", "tens-to-100"])
def test_tens_are_played_and_printed(tablet, step):
    assert tablet.begin(f"task=step&step={step}").open_tiles[:3] == [10, 20, 30]
    assert all(asked.total % 10 == 0 for asked in finish_box(tablet, slips={0}))
    assert tablet.page.scores == [0]
    assert tablet.get(f"/practice/worksheet/?step={step}").one("number-track").text.endswith("100")
