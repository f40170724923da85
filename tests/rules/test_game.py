from dataclasses import replace

import pytest

from play.rules import DiceMode, Game, IllegalAction, Length, Reason, Roll, Rules, Setup, Shut
from tests.helpers.known_dice import LUCKY, LUCKY_CLOSURES, ORDINARY

THREE = ("Ana", "Ben", "Cy")


def played(game, *actions):
    for action in actions:
        game = game.play(action)
    return game


def finished(game):
    while not game.round.is_over:
        game = game.play(Shut(game.round.closures[-1]) if game.round.closures else Roll())
    return game


def shutting_the_box(game):
    return played(game, *(a for tiles in LUCKY_CLOSURES for a in (Roll(), Shut(tiles))))


@pytest.mark.parametrize(
    ("actions", "reason"),
    [
        ([Shut((1,))], Reason.NOT_ROLLED),
        ([Roll(1)], Reason.ONE_DIE_LOCKED),
        ([Roll(), Roll()], Reason.ALREADY_ROLLED),
        ([Roll(), Shut(())], Reason.NO_TILES),
        ([Roll(), Shut((10,))], Reason.UNKNOWN_TILE),
        ([Roll(), Shut((5, 5))], Reason.REPEATED_TILE),
        ([Roll(), Shut((3, 4))], Reason.WRONG_SUM),
        ([Roll(), Shut((1, 9)), Roll(), Shut((9,))], Reason.TILE_SHUT),
    ],
)
def test_an_illegal_action_carries_its_reason(actions, reason):
    with pytest.raises(IllegalAction) as refusal:
        played(Game(Setup(), ORDINARY), *actions)
    assert refusal.value.reason is reason


def test_three_tiles_are_refused_when_two_is_the_limit():
    with pytest.raises(IllegalAction, match="TOO_MANY_TILES"):
        played(Game(Setup(Rules(most_tiles_per_roll=2)), ORDINARY), Roll(), Shut((1, 2, 7)))


def test_nothing_can_be_played_or_taken_back_in_a_finished_round():
    game = shutting_the_box(Game(Setup(), LUCKY))
    assert game.round.scores == (0,)
    with pytest.raises(IllegalAction, match="ROUND_OVER"):
        game.play(Roll())
    with pytest.raises(IllegalAction, match="NOTHING_TO_TAKE_BACK"):
        game.take_back()


def test_who_shuts_first_rotates_with_each_roll():
    game, orders = Game(Setup(players=THREE), LUCKY), []
    for tiles in LUCKY_CLOSURES[:4]:
        game = game.play(Roll())
        orders.append(game.round.waiting)
        game = played(game, *[Shut(tiles)] * 3)
    assert orders == [(0, 1, 2), (1, 2, 0), (2, 0, 1), (0, 1, 2)]


def test_who_starts_rotates_with_each_round_and_each_rematch():
    game, starters = Game(Setup(players=("Ana", "Ben"), length=Length.THREE), LUCKY), []
    for _ in range(5):
        starters.append(game.round.seat)
        game = finished(game)
        game = game.with_new_dice(LUCKY) if game.is_over else game.next_round(LUCKY)
    assert starters == [0, 1, 0, 1, 0]


def test_equal_scores_share_the_win():
    assert finished(Game(Setup(players=THREE), ORDINARY)).winners == (0, 1, 2)


def test_on_own_dice_a_shut_box_wins_a_single_round_outright():
    game = shutting_the_box(Game(Setup(players=THREE, dice=DiceMode.OWN), LUCKY))
    assert (game.is_over, game.winners, game.round.scores) == (True, (0,), (0, None, None))


def test_on_own_dice_in_a_match_the_rest_still_take_their_turns():
    game = shutting_the_box(
        Game(Setup(players=THREE, dice=DiceMode.OWN, length=Length.FIVE), LUCKY)
    )
    assert (game.round.is_over, game.round.seat) == (False, 1)
    assert finished(game).totals[0] == 0


@pytest.mark.parametrize(("so_far", "is_over"), [(99, False), (100, True)])
def test_a_match_to_100_ends_when_someone_reaches_it(so_far, is_over):
    game = Game(Setup(players=("Ana", "Ben"), length=Length.TO_100), LUCKY)
    game = finished(replace(game, earlier_rounds=((so_far, 40),)))
    assert (game.totals, game.is_over) == ((so_far, 40), is_over)
    assert game.winners == ((1,) if is_over else ())


def test_a_match_round_cannot_be_restarted():
    game = Game(Setup(players=THREE, length=Length.THREE), ORDINARY).play(Roll())
    for restart in (game.retry, lambda: game.with_new_dice(LUCKY)):
        with pytest.raises(IllegalAction, match="NO_RESTART_IN_MATCH"):
            restart()
