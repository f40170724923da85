import re
from decimal import Decimal

from play.analysis.solver import solve
from tests.known_dice import LUCKY, LUCKY_CLOSURES, ORDINARY


def play_badly(player):
    player.shut_in_turn([(1, 2, 3, 4), (9,)])
    player.press("roll-2")


def test_there_is_no_review_until_everyone_has_finished(player):
    player.start(players=2, dice="own", code=ORDINARY)
    play_badly(player)
    assert "/review/" not in player.page.html
    assert "Finish the round first" in player.get("/review/?hindsight=1").text


def test_the_solver_runs_only_once_a_round_is_over(player):
    before = solve.cache_info()
    while not player.move().scores:
        assert solve.cache_info() == before
    assert solve.cache_info() != before


def test_the_costliest_choice_comes_first_and_the_printed_figures_add_up(player):
    player.start(code=ORDINARY)
    play_badly(player)
    text = player.get("/review/").text
    assert "costliest choice was on roll 1: shutting 1 + 2 + 3 + 4 instead of 1 + 9" in text
    assert "Forced" in text
    assert "not by the chance of beating an opponent" in text
    figures = re.findall(r"<dd>([+−]?[\d.]+)</dd>", player.page.html)
    assert figures[0] == "11.01"
    assert sum(Decimal(figure.replace("−", "-")) for figure in figures) == 26


def test_hindsight_needs_its_own_tap(player):
    player.start(code=LUCKY)
    player.finish_round()
    assert "dice allowed was" not in player.get("/review/").text
    assert "dice allowed was 0" in player.get("/review/?hindsight=1").text


def test_retry_from_here_is_a_retry_shown_beside_the_first_try(player, deal):
    deal(LUCKY)
    player.shut_in_turn(LUCKY_CLOSURES[:5])
    player.press("roll-1")
    assert "retry-from:10" in player.get("/review/").actions
    assert player.press("retry-from:10").open_tiles == [4]
    assert "Best 4" in player.shut_in_turn([(4,)]).text
    text = player.get("/review/").text
    assert "Try 1: score 4" in text
    assert "Parts from try 1 at roll 6: two dice instead of one die" in text


def test_five_attempts_are_kept_and_the_first_is_one_of_them(player):
    for _ in range(7):
        player.press("retry")
        player.finish_round()
    assert re.findall(r"Try (\d):", player.get("/review/").text) == list("14567")


def test_each_player_has_a_review_but_no_retry_from_here(player):
    player.start(players=2, player=["Ana", "Ben"], dice="own", code=LUCKY)
    player.shut_in_turn(LUCKY_CLOSURES)
    assert "Roll by roll" in player.get("/review/?player=1").text
    assert not player.page.actions
    assert "nothing to review" in player.get("/review/?player=2").text
    assert player.get("/review/?player=3").status == 400
