import re
from itertools import product

import pytest

from play.board import adding
from play.board.pictures import mat
from tests.helpers.pages import Page

ROLLS = list(product(range(1, 7), repeat=2))


def numbers_told(scene):
    page = Page(200, mat(scene.pictures))
    told = " ".join([scene.headline, scene.detail, page.text, *page.values("aria-label")])
    return set(map(int, re.findall(r"\d+", told)))


@pytest.mark.parametrize("step", [1, 2])
def test_early_help_with_tiles_tells_only_what_the_player_can_already_see(step):
    for dice in ROLLS:
        picked = (1,)
        assert numbers_told(adding.tiles_help(dice, picked, step)) <= {*dice, *picked}


@pytest.mark.parametrize("step", [3, 4])
def test_late_help_with_tiles_tells_the_total_and_no_way_to_make_it(step):
    assert numbers_told(adding.tiles_help((6, 4), (1, 2), step)) == {6, 4, 10}


def test_help_says_whether_the_tiles_make_too_much_or_too_little():
    headlines = [adding.tiles_help((2, 3), picked, 1).headline for picked in ((4,), (2, 4))]
    assert headlines == ["That is not enough.", "That is too many."]


def test_only_the_last_help_with_a_sum_tells_the_total():
    assert [19 in numbers_told(adding.sum_help((3, 7, 9), step, 18)) for step in (1, 2, 3)] == [
        False,
        False,
        True,
    ]
