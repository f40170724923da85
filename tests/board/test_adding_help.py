import re
from itertools import combinations, product

import pytest

from play.board.help import strategy_scene, sum_help, tiles_help
from play.board.pictures import mat
from play.learning.facts import PAIRS, Asked, askings
from play.learning.strategies import explain, explanations
from tests.helpers.pages import Page

ROLLS = list(product(range(1, 7), repeat=2))


def numbers_told(scene):
    page = Page(200, mat(scene.pictures))
    told = " ".join([scene.headline, scene.detail, page.text, *page.values("aria-label")])
    return set(map(int, re.findall(r"\d+", told)))


@pytest.mark.parametrize("step", [1, 2])
def test_early_help_with_the_dice_is_a_strategy_that_never_tells_their_total(step):
    for dice in ROLLS:
        scene = tiles_help(dice, (1,), step)
        assert sum(dice) not in numbers_told(scene)
        assert scene.pictures[0].strategy not in ("", "count")


@pytest.mark.parametrize("step", [3, 4])
def test_late_help_with_tiles_tells_the_total_and_no_way_to_make_it(step):
    assert numbers_told(tiles_help((6, 4), (1, 2), step)) == {6, 4, 10}


def test_help_says_whether_the_tiles_make_too_much_or_too_little():
    headlines = [tiles_help((2, 3), picked, 1).headline for picked in ((4,), (2, 4))]
    assert headlines == ["That is not enough.", "That is too many."]


@pytest.mark.parametrize("size", [2, 3, 4, 11])
def test_only_the_last_help_with_a_score_tells_it_and_none_draws_over_twenty_dots(size):
    for tiles in list(combinations(range(1, 13), size))[:: size**2 // 4]:
        scenes = [sum_help(tiles, step) for step in (1, 2, 3)]
        assert [sum(tiles) in numbers_told(scene) for scene in scenes] == [False, False, True]
        assert all(each.count("<circle") <= 20 for scene in scenes for each in scene.pictures)


def test_two_counters_slide_and_a_still_card_shows_before_and_after():
    page = Page(200, mat(strategy_scene(explain(Asked.read("8+5=?")), 1).pictures))
    moving, still = page.one("moving"), page.one("still")
    slides = [each["values"] for each in moving.all(tag="animatetransform")]
    assert slides == ["60 45;60 45;60 20", "80 45;80 45;80 20"]
    assert (len(still.all("frames")), still.all(tag="animatetransform")) == (2, [])


def test_every_counter_of_a_hint_is_drawn():
    looks = {"r": "dot-0", "b": "dot-1", "o": "gap", "x": "leaving"}
    for asked in (asked for pair in PAIRS[::9] for asked in askings(pair)):
        for each in explanations(asked):
            for step, hint in enumerate(each.hints):
                [picture] = strategy_scene(each, step).pictures
                for letter, look in looks.items():
                    assert picture.count(f'class="{look}') == hint.picture.lower().count(letter)
