import pytest

from tests.helpers.boards import PAIR, open_in, prompt, reach_one_die_or_two, rest, small_box
from tests.helpers.known_dice import ORDINARY


def get_ana_stuck(player):
    player.start(**PAIR, dice="own", code=ORDINARY)
    player.shut_in_turn([(1, 2, 3, 4), (9,)])
    return player.press("roll-2")


def dice_in(part):
    return [int(die["aria-label"][-1]) for die in part.all("die")]


def test_being_stuck_shows_her_box_the_dice_and_her_score_until_a_tap(player):
    for page in (get_ana_stuck(player), player.get()):
        stage = page.shown.one("stage")
        assert stage.one("whose").text == "Ana"
        assert (open_in(stage), dice_in(stage)) == ([5, 6, 7, 8], [4, 6])
        assert prompt(page) == ("Ana is stuck: no way to make 10.", "Score 26.")
        assert (page.one(id="primary").text, rest(page)) == ("Carry on", "long")
    after = player.move()
    assert (prompt(after)[0], after.primary, rest(after)) == ("Over to Ben.", "roll-2", "long")


def test_a_pause_is_no_step_of_the_game(player):
    paused = get_ana_stuck(player)
    actions = player.session["game"]["game"]["actions"]
    assert player.move().revision == paused.revision
    assert player.session["game"]["game"]["actions"] == actions
    again = player.press("carry-on:0", on=paused)
    assert (again.status, again.primary) == (200, "roll-2")


def test_a_move_can_be_posted_straight_through_a_pause(player):
    paused = get_ana_stuck(player)
    assert (paused.values("data-player"), "roll-2" in paused.actions) == (["Ben"], True)
    assert prompt(player.press("roll-2"))[0].endswith("Ben.")


def test_shutting_the_box_is_a_moment_before_the_results(player):
    reach_one_die_or_two(player)
    player.press("roll-1")
    assert prompt(player.press("roll-2")) == ("Ben is stuck: no way to make 1.", "Score 4.")
    player.press("carry-on:0")
    page = player.press("shut", [4], htmx=True)
    stage = page.shown.one("stage")
    assert (prompt(page)[0], open_in(stage), dice_in(stage)) == ("Ana shut the box!", [], [1, 3])
    assert (page.values("data-event"), len(stage.all("confetti"))) == (["shut-box"], 1)
    assert not page.shown.all(data_score=True)
    assert len(player.move().shown.all(data_score=True)) == 2


@pytest.mark.parametrize("players", [2, 5, 12])
def test_everyone_who_is_stuck_is_named_with_their_box_dice_and_score(player, players):
    names = [f"Somebody number {number}" for number in range(players)]
    player.start(players=players, player=names, code=ORDINARY)
    for tiles in [(1, 2, 3, 4), (9,)]:
        player.press("roll-2")
        for _ in names:
            player.press("shut", tiles)
    page = player.press("roll-2")
    cards = page.shown.one("finishers").all("standing")
    assert [card.one("who").text for card in cards] == names
    for card in cards:
        assert (small_box(card), dice_in(card)) == ([5, 6, 7, 8], [4, 6])
        assert card.one("figure").text == "Score 26"
