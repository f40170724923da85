import pytest

from play.rules import Rules
from tests.helpers.boards import figures, link, play_badly, play_best, start_today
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


@pytest.mark.parametrize("is_todays_box", [False, True])
def test_the_rules_are_solved_before_the_lock_is_taken(player, solves, is_todays_box):
    if is_todays_box:
        start_today(player)
    player.finish_round(htmx=True)
    assert set(solves) == {(Rules(), "unlocked")}
    assert figures(player.get("/record/"))["Rounds"] == "1"


def test_a_move_made_in_another_tab_during_the_first_solve_stands(player, monkeypatch):
    def solve_while_another_tab_plays(rules):
        player.change_session(game=player.session["game"] | {"revision": 99})

    player.press("roll-2")
    monkeypatch.setattr("play.game.views.solve", solve_while_another_tab_plays)
    page = player.move()
    assert (page.status, page.revision) == (409, 99)
