from play.analysis import puzzles
from play.analysis.advice import highest_first
from play.analysis.review import review
from play.rules import Game, Roll, Rules, Setup, Shut
from tests.helpers.known_dice import LUCKY, LUCKY_CLOSURES
from tests.helpers.plain_recursion import plain_solver


def test_highest_first_is_wrong_in_every_position_that_says_so():
    rules, expected_score = Rules(), plain_solver(Rules())
    found = puzzles.where_highest_first_is_wrong(rules)
    assert len(found) == 162
    for puzzle in found:
        ways = rules.closures(puzzle.open_tiles, puzzle.total)
        scores = {way: expected_score(puzzle.open_tiles.difference(way))[0] for way in ways}
        assert scores[highest_first(ways)] - min(scores.values()) >= 0.1 - 1e-9


def test_one_die_is_better_in_every_position_that_says_so():
    found = puzzles.where_one_die_is_better(Rules())
    assert len(found) == 8
    assert {puzzle.options()[0].action for puzzle in found} == {Roll(1)}


def test_a_mistake_about_the_dice_is_asked_before_they_fall():
    game = Game(Setup(), LUCKY)
    for tiles in LUCKY_CLOSURES:
        game = game.play(Roll(2)).play(Shut(tiles))
    asked = puzzles.from_mistakes(review(game.round.box, Rules()), Rules())
    assert asked[0] == (Rules(), Rules().full_box, (6, 6))
    assert asked[-1] == (Rules(), {4}, ())
