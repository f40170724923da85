from itertools import combinations

import pytest

from play.rules import OneDie, Rules, Scoring
from tests.helpers.known_dice import REFERENCE


def subsets(tiles):
    return [subset for size in range(len(tiles) + 1) for subset in combinations(tiles, size)]


@pytest.mark.parametrize("most", [None, 2])
def test_closures_match_brute_force_on_every_board_and_total(most):
    rules = Rules(12, most_tiles_per_roll=most)
    for board in subsets(range(1, 13)):
        by_total = {}
        for subset in subsets(board):
            if len(subset) <= (most or 12):
                by_total.setdefault(sum(subset), []).append(subset)
        for total in range(1, 13):
            assert list(rules.closures(frozenset(board), total)) == sorted(by_total.get(total, []))


@pytest.mark.parametrize("size", [9, 12])
def test_a_full_box_has_the_reference_number_of_ways(size):
    rules = Rules(size)
    ways = {str(total): len(rules.closures(rules.full_box, total)) for total in range(1, 13)}
    assert ways == REFERENCE["ways_to_make_each_total_on_a_full_box"][str(size)]


@pytest.mark.parametrize(
    ("rule", "open_tiles", "allowed"),
    [
        (OneDie.AFTER_HIGH_TILES, {1, 2, 3, 4, 5, 6}, True),
        (OneDie.AFTER_HIGH_TILES, {7}, False),
        (OneDie.AFTER_HIGH_TILES, {1, 12}, False),
        (OneDie.TOTAL_SIX_OR_LESS, {1, 2, 3}, True),
        (OneDie.TOTAL_SIX_OR_LESS, {3, 4}, False),
        (OneDie.NEVER, {1}, False),
    ],
)
def test_one_die_unlocks_by_the_rule_in_force(rule, open_tiles, allowed):
    assert Rules(12, rule).allows_one_die(frozenset(open_tiles)) is allowed


def test_one_and_nine_score_ten_or_two():
    assert Rules().score(frozenset({1, 9})) == 10
    assert Rules(scoring=Scoring.COUNT).score(frozenset({1, 9})) == 2


def test_an_unknown_box_is_malformed():
    with pytest.raises(ValueError, match="9, 10 or 12"):
        Rules(11)
