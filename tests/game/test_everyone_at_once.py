"""Round the table on the same dice, one press shuts every rack that is right."""

from random import Random

import pytest

from play.game.session import CODEC
from play.rules.tiles import closures
from tests.helpers.boards import PAIR, TRIO, open_in, prompt, rest
from tests.helpers.known_dice import LUCKY, LUCKY_CLOSURES, ORDINARY

FULL = list(range(1, 10))


def rolled(player, /, **fields):
    player.start(**{**TRIO, "layout": "table", "code": ORDINARY, **fields})
    return player.press("roll-2")  # 6 + 4


def racks(page):
    return {rack["data-rack"]: open_in(rack) for rack in page.shown.all(data_rack=True)}


def ticks(page):
    boxes = (box for box in page.having(type="checkbox") if "name" in box)
    return sorted((box["name"], int(box["value"])) for box in boxes if "checked" in box)


def without(*tiles):
    return [tile for tile in FULL if tile not in tiles]


def actions(player):
    return CODEC.decode(player.session["game"]).game.actions


@pytest.mark.parametrize("htmx", [True, False])
def test_one_press_shuts_every_rack_and_the_next_dice_wait(player, htmx):
    rolled(player)
    page = player.press("shut", [1, 9], tile_2=[2, 8], tile_3=[3, 7], htmx=htmx)
    assert racks(page) == {"Ana": without(1, 9), "Ben": without(2, 8), "Cy": without(3, 7)}
    assert (page.primary, page.dice, ticks(page)) == ("roll-2", [], [])
    assert [action.tiles for action in actions(player)[1:]] == [(1, 9), (2, 8), (3, 7)]


@pytest.mark.parametrize("htmx", [True, False])
def test_a_wrong_rack_keeps_its_picks_while_a_later_one_shuts(player, htmx):
    rolled(player)
    page = player.press("shut", [1], tile_2=[2, 3], tile_3=[3, 7], htmx=htmx)
    assert racks(page) == {"Ana": FULL, "Ben": FULL, "Cy": without(3, 7)}
    assert (page.status, page.dice) == (200, [6, 4])
    assert ticks(page) == [("tile", 1), ("tile_2", 2), ("tile_2", 3)]

    page = player.press("shut", [1, 9], tile_2=[2, 3], tile_3=[4, 6], htmx=htmx)
    assert racks(page) == {"Ana": without(1, 9), "Ben": FULL, "Cy": without(3, 7)}
    assert ticks(page) == [("tile", 2), ("tile", 3)]
    assert player.press("shut", [2, 3, 5]).primary == "roll-2"
    assert actions(player)[-1].tiles == (3, 7)


def test_a_press_with_no_right_rack_is_refused_and_loses_no_pick(player):
    rolled(player)
    before = player.session
    page = player.press("shut", [1], tile_2=[2], tile_3=[99])
    assert (page.status, player.session) == (422, before)
    assert ticks(page) == [("tile", 1), ("tile_2", 2)]


def test_showing_combinations_and_taking_back_lose_nobodys_picks(player):
    rolled(player)
    assert ticks(player.press("combinations", [1], tile_3=[2])) == [("tile", 1), ("tile_3", 2)]
    player.press("shut", [1, 9])
    page = player.press("take-back", [4], tile_3=[2])
    assert ticks(page) == [("tile", 1), ("tile", 9), ("tile_2", 4), ("tile_3", 2)]


def test_the_table_takes_no_long_rest_after_everyone_has_shut(player):
    rolled(player)
    assert rest(player.press("shut", [1, 9], tile_2=[2, 8], tile_3=[3, 7], htmx=True)) == "short"


def test_a_second_tap_shuts_nothing_twice(player):
    form = rolled(player)
    player.press("shut", [], tile_3=[3, 7])
    assert player.press("shut", [], on=form, tile_3=[3, 7]).status == 409
    assert player.session["game"]["held"] == [[2, [3, 7]]]


@pytest.mark.parametrize("fields", [{"layout": "pass"}, {"dice": "own"}])
def test_only_the_player_who_is_up_can_shut_when_the_box_is_passed_or_dice_are_own(player, fields):
    assert not rolled(player, **fields).having(name="tile_2")
    player.press("shut", [], tile_2=FULL[:4])
    assert len(actions(player)) == 1
    assert "held" not in player.session["game"]


def test_retry_reopens_a_rack_that_was_waiting(player):
    rolled(player)
    player.press("shut", [], tile_3=[3, 7])
    player.press("retry")
    assert racks(player.press("roll-2"))["Cy"] == FULL


def test_passing_the_box_in_mid_roll_keeps_a_rack_that_was_shut(player):
    rolled(player)
    player.press("shut", [], tile_2=[3, 7])
    player.press("layout:pass")
    assert prompt(player.press("shut", [1, 9]))[0] == "You rolled 10, Cy."


def test_nobody_is_told_the_total_while_a_child_who_adds_is_picking(player):
    page = rolled(player, adds=3)
    assert "make 10" not in page.text
    assert "rolled 10" not in page.text
    assert (prompt(page)[0], "combinations" in page.actions) == ("Count the dots.", False)
    assert prompt(player.press("shut", [], tile_3=[3, 7]))[0] == "You rolled 10, Ana."


def test_the_computer_moves_only_after_everyone_and_quick_play_then_rolls(player):
    page = rolled(player, **PAIR, computer="sharp", quick=1)
    assert not page.having(name="tile_3")
    assert not page.values("data-quick")
    page = player.press("shut", [], tile_2=[3, 7])
    assert (racks(page)["Sharp"], page.values("data-quick")) == (FULL, ["9"])
    page = player.press("shut", [1, 9])
    assert player.press(page.primary).dice == [6, 3]


def test_each_edge_makes_its_own_total_when_one_player_chose_one_die(player):
    player.start(**PAIR, layout="table", code=LUCKY)
    for tiles in LUCKY_CLOSURES[:5]:
        player.press("roll-2")
        player.press("shut", tiles, tile_1=tiles, tile_2=tiles)
    player.press("roll-1")  # Ben is stuck on the 1
    page = player.press("roll-2")
    player.press(page.primary)
    assert player.press("shut", [4]).scores == [0, 4]


@pytest.mark.parametrize("seed", range(4))
def test_picking_together_in_any_order_is_the_same_game_as_picking_in_turn(player, seed):
    random, chosen = Random(seed), {}
    page = player.start(players=4, layout="table", code=f"K7QM3XP{seed}")
    while not (state := CODEC.decode(player.session["game"])).game.round.is_over:
        now, picks = state.game.round, {}
        for seat in state.picking:
            box = now.boxes[seat]
            way = random.choice(closures(box.open_tiles, box.total))
            if random.random() < 0.6:
                picks["tile" if seat == now.seat else f"tile_{seat + 1}"] = way
                chosen[seat, len(box.throws) - 1] = way
        page = player.press("shut" if state.picking else "roll-2", **picks)
    boxes = enumerate(state.game.round.boxes)
    shut = {(s, n): t.shut for s, box in boxes for n, t in enumerate(box.throws) if t.shut}
    assert shut == chosen
    assert page.scores


def test_every_rack_that_has_shut_says_so_while_another_is_picking(player):
    rolled(player)
    page = player.press("shut", [1, 9], tile_3=[3, 7])
    said = {edge.one("who").text: edge.one("label").text for edge in page.all("edge")}
    assert said == {"Ana": "Ana Has moved", "Cy": "Cy Has moved"}
    assert "Has moved" not in " ".join(e.text for e in player.press("shut", [2, 8]).all("edge"))
