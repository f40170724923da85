from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from play.analysis.hindsight import best_finish
from play.analysis.review import review, where_they_part
from play.rules import Box, Game, Phase, Roll, Rules, Scoring, Setup, Shut, Throw
from tests.helpers.game_strategies import new_games, steps


@settings(max_examples=40)
@given(new_games(), st.integers().map(Random))
def test_average_choices_and_luck_add_up_exactly_and_hindsight_is_no_worse(game, random):
    over = next(after for _, _, after in steps(game, random) if after.round.is_over)
    rules = game.setup.rules
    for seat, box in enumerate(over.round.boxes[:3]):
        if box.throws:
            result = review(box, rules)
            assert result.best_average + result.cost_of_choices + result.luck == result.score
            assert result.rolls[-1].expected_after == result.score
            assert all(d.cost >= 0 for roll in result.rolls for d in roll.decisions)
            finish = best_finish(rules, game.code, game.setup.stream(seat))
            assert rules.score(finish.open_tiles) <= result.score


def lowest_by_trying_everything(game):
    now = game.round
    if now.is_over:
        return now.scores[0]
    rolls = [Roll(dice) for dice in game.setup.rules.dice_choices(now.box.open_tiles)]
    actions = rolls if now.step is Phase.ROLL else map(Shut, now.closures)
    return min(lowest_by_trying_everything(game.play(action)) for action in actions)


@pytest.mark.parametrize("number", range(20))
def test_hindsight_matches_trying_everything(number):
    code = f"{number:08}"
    lowest = sum(best_finish(Rules(), code, 0).open_tiles)
    assert lowest == lowest_by_trying_everything(Game(Setup(), code))


def closure_decision(open_tiles, dice, shut, rules):
    tiles = frozenset(open_tiles)
    return review(Box(tiles.difference(shut), (Throw(tiles, dice, shut),)), rules).rolls[0].closure


def test_forced_and_equal_moves_are_told_apart():
    assert closure_decision({1, 9}, (4, 5), (9,), Rules()).is_forced
    # With one die, 2 and 3 have the same chances as 1 and 4, and here each tile scores 1.
    equal = closure_decision({1, 2, 3, 4}, (2, 3), (1, 4), Rules(scoring=Scoring.COUNT))
    assert (len(equal.equal_options), equal.cost) == (2, 0)


def test_attempts_part_at_the_first_different_decision():
    tiles = frozenset({1, 2, 3})
    two_dice = Box(tiles, (Throw(tiles, (2, 1), (3,)),))
    other_tiles = Box(tiles, (Throw(tiles, (2, 1), (1, 2)),))
    one_die = Box(tiles, (Throw(tiles, (2,), (2,)),))
    assert where_they_part(two_dice, two_dice) is None
    assert where_they_part(two_dice, other_tiles) == (1, Shut((3,)), Shut((1, 2)))
    assert where_they_part(two_dice, one_die) == (1, Roll(2), Roll(1))
