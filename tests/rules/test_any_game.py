"""What holds in every mode, under every rule."""

import json
from itertools import islice
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from play.base.sessions import Codec
from play.rules import Game, Phase, Roll, Shut
from play.rules.dice import pair_at
from tests.helpers.game_strategies import new_games, steps

CODEC = Codec(Game)
any_game = given(new_games(), st.integers().map(Random))


@any_game
def test_every_game_ends_with_a_winner(game, random):
    *_, (_, _, last) = islice(steps(game, random), 20_000)
    assert last.is_over
    assert last.winners


@any_game
def test_nobody_waits_on_a_player_who_has_finished(game, random):
    for before, _, _ in steps(game, random):
        assert not before.round.box.is_finished


@any_game
def test_each_roll_index_gives_its_pair_and_one_die_is_the_first(game, random):
    for _, _, after in steps(game, random):
        for seat, box in enumerate(after.round.boxes if after.round.is_over else ()):
            stream = 0 if game.setup.shares_dice else seat
            for index, throw in enumerate(box.throws):
                assert throw.dice == pair_at(after.code, stream, index)[: len(throw.dice)]
                assert sum(throw.shut) in (0, throw.total)


@any_game
def test_shared_dice_fall_only_when_all_have_moved_and_chosen(game, random):
    chose = {}
    for before, action, after in steps(game, random):
        old, new = before.round, after.round
        if isinstance(action, Roll):
            chose[old.seat] = action.dice
        if not game.setup.shares_dice or count_throws(old) == count_throws(new):
            continue
        for seat, box in enumerate(old.boxes):
            if not box.is_finished:
                assert all(throw.shut for throw in box.throws)
                assert seat in chose or not game.setup.rules.allows_one_die(box.open_tiles)
                assert len(new.boxes[seat].throws) == len(old.box.throws) + 1
                assert len(new.boxes[seat].throws[-1].dice) == chose.get(seat, 2)
        chose = {}


def count_throws(now):
    return sum(len(box.throws) for box in now.boxes)


@any_game
def test_the_table_sees_no_closure_until_everyone_has_moved(game, random):
    seats = range(len(game.setup.players))
    for before, action, after in steps(game, random):
        if isinstance(action, Shut) and after.round.step is Phase.SHUT:
            for seat in seats:
                assert after.round.tiles_on_show(seat) == before.round.tiles_on_show(seat)


@any_game
def test_taking_back_restores_the_round_and_a_saved_game_resumes_equal(game, random):
    for before, action, after in islice(steps(game, random), 0, None, 7):
        assert after.can_take_back == (isinstance(action, Shut) and not after.round.is_over)
        if after.can_take_back:
            undone = after.take_back()
            assert (undone.round, undone.can_take_back) == (before.round, False)
            assert CODEC.decode(CODEC.encode(undone)) == undone
        resumed = CODEC.decode(json.loads(json.dumps(CODEC.encode(after))))
        assert (resumed, resumed.round) == (after, after.round)
