import pytest

from tests.helpers.boards import PAIR, TRIO, open_in, standings
from tests.helpers.known_dice import ORDINARY

FULL = list(range(1, 10))


def racks(page):
    return {rack["data-rack"]: rack for rack in page.all(data_rack=True)}


def live(page):
    return {name for name, rack in racks(page).items() if rack.all(tag="input")}


def facing(part):
    [side] = (name for name in part.classes if name.startswith("faces-"))
    return side.removeprefix("faces-")


def test_every_rack_is_in_the_open_and_those_still_to_move_are_live(player):
    player.start(**TRIO, layout="table", code=ORDINARY)
    page = player.shut_in_turn([(1, 9)])
    assert {name: open_in(rack) for name, rack in racks(page).items()} == {
        "Ana": [2, 3, 4, 5, 6, 7, 8],
        "Ben": FULL,
        "Cy": FULL,
    }
    assert live(page) == {"Ben", "Cy"}
    assert page.one(data_moved="Ana").one("rack")["data-rack"] == "Ana"


@pytest.mark.parametrize(
    "sides", [["near", "far"], ["near", "left", "right"], ["near", "left", "far", "right"]]
)
def test_the_prompt_and_the_big_button_go_round_the_table(player, sides):
    player.start(players=len(sides), layout="table", code=ORDINARY)
    player.press("roll-2")
    for side in sides:
        assert facing(player.page.one("stage")) == side
        assert {facing(edge) for edge in player.page.all("edge")} == set(sides) - {side}
        player.press("shut", [1, 9])


@pytest.mark.parametrize("dice", ["same", "own"])
def test_each_player_has_one_rack_from_the_first_roll_to_the_results(player, dice):
    player.start(**TRIO, layout="table", dice=dice, code=ORDINARY)
    while player.page.primary != "new-dice":
        assert sorted(player.move().values("data-rack")) == TRIO["player"]


def test_the_layout_can_be_switched_in_mid_game_and_is_remembered(player):
    player.start(**PAIR, code=ORDINARY)
    before = player.press("roll-2")
    page = player.press("layout:table", [4])
    assert (page.dice, page.ticked, page.revision) == (before.dice, [4], before.revision)
    assert sorted(racks(page)) == ["Ana", "Ben"]
    assert sorted(racks(player.press("new-dice"))) == ["Ana", "Ben"]
    assert player.get("/new/").one(name="layout", checked=True)["value"] == "table"
    player.get()
    assert not racks(player.press("layout:pass"))


@pytest.mark.parametrize("players", [1, 5])
def test_too_few_or_too_many_for_the_table_pass_the_box(player, players):
    page = player.start(players=players, layout="table")
    assert (page.status, racks(page)) == (200, {})
    assert player.press("layout:table").status == 422


def test_each_edge_gives_its_player_their_match_total_the_right_way_up(player):
    player.start(**PAIR, layout="table", dice="own", length=3, code=ORDINARY)
    for _ in range(2):
        player.finish_round()
        page = player.move()
    for edge in page.all("edge"):
        standing = standings(page)[edge.one("who").text]
        score, total = standing.one(data_score=True).text, standing.one("figure").text.lower()
        assert edge.one("label").text.endswith(f"Score {score}, {total}")
    assert len(page.all("edge")) == 2
