from tests.helpers.boards import link, play_badly, play_best
from tests.helpers.known_dice import LUCKY, LUCKY_CLOSURES, ORDINARY


def test_the_verdict_says_what_the_choices_cost_and_leads_to_the_costliest(player):
    player.start(code="25JD4K6M")
    assert not player.shut_in_turn([(2, 4, 6), (1, 7)]).values("data-cost")
    verdict = player.press("roll-2").one("verdict")
    assert verdict["data-cost"] == "14.19"
    assert "on roll 2" in player.get(link(player.page, "Review")).one("lead").text
    assert not verdict.all(tag="a")


def test_best_play_is_told_so_whatever_it_scored(player):
    player.start(code=ORDINARY)
    verdict = play_best(player, ORDINARY).one("verdict")
    assert (verdict["data-cost"], verdict.text) == ("0.00", "Every choice was the best one.")


def test_only_a_first_try_that_beats_the_record_is_a_new_best(player, deal):
    deal(ORDINARY)
    assert not play_badly(player).all("new-best")
    player.press("retry")
    assert not play_best(player, ORDINARY).all("new-best")
    deal(LUCKY)
    for is_new_best in (True, False):
        player.press("new-dice")
        assert bool(player.shut_in_turn(LUCKY_CLOSURES).all("new-best")) == is_new_best


def test_several_players_get_no_verdict(player):
    player.start(players=2)
    assert not player.finish_round().values("data-cost")
