from play.rules.dice import pair_at
from tests.helpers.boards import PAIR, TRIO
from tests.helpers.known_dice import ORDINARY


def typed_names(page):
    return [field["value"] for field in page.all(name="player") if field["value"]]


def chosen(page, name):
    return [field["value"] for field in page.all(name=name, checked=True)]


def start_from(player, link):
    """Press Start, with the form as the link filled it in."""
    page = player.get(link)
    fields = {field["name"]: field["value"] for field in page.all(type="radio", checked=True)}
    fields |= {"player": typed_names(page), "code": page.one(name="code")["value"]}
    return player.post("/new/", page.hidden_fields | fields)


def test_the_first_screen_offers_playing_together_even_after_a_solo_game(player):
    link = player.get().one(id="together")
    assert link.text == "Play together"
    player.start()
    assert chosen(player.get(link["href"]), "players") == ["2"]


def test_the_dice_are_a_button_until_they_are_rolled(player):
    assert player.get().one("dice")["value"] == "roll-2"
    assert player.press("roll-2").one("dice")["tag"] == "div"


def test_the_plate_says_what_its_figures_mean(player):
    meanings = [meaning.text for meaning in player.get().one("plate").all(tag="small")]
    assert meanings == ["open tiles added up", "rolls and shuts"]


def test_a_dice_link_says_so_and_leaves_the_familys_set_up_alone(player):
    player.start(**TRIO, dice="own", tiles=12, adds=[2])
    link = f"/new/?code={ORDINARY}&players=1&tiles=9"
    assert "These are a friend’s dice." in player.get(link).one("notice").text
    start_from(player, link)
    page = player.get("/new/")
    assert not page.all("notice")
    assert typed_names(page) == TRIO["player"]
    remembered = [chosen(page, name) for name in ("players", "dice", "tiles", "adds")]
    assert remembered == [["3"], ["own"], ["12"], ["2"]]


def test_a_game_for_fewer_forgets_no_names(player):
    player.start(**TRIO)
    player.start(players=1, player=["Di"])
    page = player.get("/new/")
    assert typed_names(page) == ["Di"]
    assert [each["value"] for each in page.all(name="person")] == ["Ana", "Ben", "Cy", "Di"]


def test_an_own_dice_round_links_to_the_whole_table_and_to_each_seat(player):
    player.start(**PAIR, dice="own", code=ORDINARY)
    player.finish_round()
    links = player.press("carry-on:0").one("dice-code").all(tag="a")
    assert [link.text for link in links[1:]] == ["Link to Ana’s dice", "Link to Ben’s dice"]
    assert chosen(player.get(links[0]["href"]), "dice") == ["own"]
    for seat, link in enumerate(links[1:]):
        assert not start_from(player, link["href"]).values("data-player")
        assert tuple(player.press("roll-2").dice) == pair_at(ORDINARY, seat, 0)
    assert "seat=2" in player.finish_round().one("dice-code").one(tag="a")["href"]


def test_a_link_to_a_seat_that_no_table_has_is_refused(player):
    page = player.get(f"/new/?code={ORDINARY}&seat=13")
    assert page.status == 400
    assert "A link’s seat is from 1 to 12." in page.one(role="alert").text


def test_a_name_with_nothing_to_see_is_refused(player):
    page = player.start(players=2, player=["Ana", "\u3164\u200d"])
    assert page.status == 422
    assert page.one(id="player-1-error").text == "A name needs something in it that can be seen."
