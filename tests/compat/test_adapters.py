"""No page calls these, but version 1.0 offered them."""

import pytest
from django.http import QueryDict
from django.utils.html import strip_tags

from play.compat import game
from play.compat.game import news, seat_just_finished
from play.rules import DiceMode, Game, IllegalAction, Roll, Setup, Shut
from play.web.game.sitting import Sitting
from tests.helpers.known_dice import ORDINARY


def test_an_action_is_carried_out_from_a_plain_post():
    rolled = game.carry_out("roll-2", QueryDict(), Sitting(Game(Setup(), ORDINARY)))
    shut = game.carry_out("shut", QueryDict("tile=9&tile=1"), rolled)
    assert shut.game.actions == (Roll(2), Shut((1, 9)))
    assert game.carry_out("dance", QueryDict(), shut) is None


def test_ticked_tiles_are_read_or_refused():
    assert game.ticked_tiles(QueryDict("tile=9&tile=1")) == (1, 9)
    with pytest.raises(IllegalAction):
        game.ticked_tiles(QueryDict("tile=nine"))


def test_the_news_tells_who_has_just_finished():
    actions = (Roll(2), Shut((1, 2, 3, 4)), Roll(2), Shut((9,)), Roll(2))
    game = Game(Setup(players=("Ana", "Ben"), dice=DiceMode.OWN), ORDINARY, actions=actions)
    [line] = news(game)
    assert strip_tags(line) == "Ana is stuck: no way to make 10. Score 26."
    assert seat_just_finished(game) == 0
    assert news(game.play(Roll(2))) == []
