import re

from tests.known_dice import LUCKY, LUCKY_CLOSURES, ORDINARY

PAIR = {"players": 2, "player": ["Ana", "Ben"]}


def small_boxes(page):
    return re.findall(r'aria-label="Open tiles: ([^"]*)"', page.html)


def test_a_closure_stays_hidden_until_everyone_has_moved(player):
    player.start(**PAIR, code=ORDINARY)
    full = small_boxes(player.press("roll-2"))
    page = player.press("shut", [1, 9], htmx=True)
    assert (page.values("data-player"), page.dice, small_boxes(page)) == (["Ben"], [6, 4], full)
    assert "1 + 9" not in page.text
    page = player.press("shut", [4, 6])
    assert small_boxes(page) == ["2, 3, 4, 5, 6, 7, 8", "1, 2, 3, 5, 7, 8, 9"]


def test_no_dice_show_until_everyone_has_chosen_how_many(player):
    player.start(**PAIR, code=LUCKY)
    for tiles in LUCKY_CLOSURES[:5]:
        player.shut_in_turn([tiles])
        player.press("shut", tiles)
    assert player.page.values("data-player") == ["Ben"]
    page = player.press("roll-1")
    assert (page.values("data-player"), page.dice) == (["Ana"], [])
    page = player.press("roll-2")
    assert (page.values("data-player"), page.dice) == (["Ana"], [1, 3])
    assert "Ben is stuck: no way to make 1. Score 4." in page.text
    page = player.press("shut", [4])
    assert page.scores == [0, 4]
    assert "Ana shut the box!" in page.text


def test_a_tie_says_why_and_offers_own_dice(player):
    player.start(**PAIR)
    page = player.finish_round()
    assert "Ana and Ben share the round" in page.text
    assert "equally good choices often tie" in page.text
    assert "own dice" in player.press("own-dice").text


def test_own_dice_show_the_score_to_beat(player):
    player.start(**PAIR, dice="own", code=ORDINARY)
    player.shut_in_turn([(1, 2, 3, 4), (9,)])
    page = player.press("roll-2")
    assert page.values("data-player") == ["Ben"]
    assert "Ana is stuck: no way to make 10. Score 26." in page.text
    assert "Score to beat 26" in page.text
    assert {"Die showing 4", "Die showing 6"} <= set(page.values("aria-label"))
    assert not page.dice


def test_a_match_adds_up_has_no_retry_and_offers_a_rematch(player):
    player.start(**PAIR, dice="own", length=3, code=ORDINARY)
    rounds, codes = [], set()
    for _ in range(3):
        page = player.finish_round()
        seats = [int(row["class"][5]) for row in page.having(tag="tr") if "class" in row][:2]
        rounds.append([score for _, score in sorted(zip(seats, page.scores, strict=True))])
        codes.add(player.session["game"]["code"])
        assert "retry" not in player.page.actions
        assert player.press("retry").status == 422
    assert len(codes) == 3
    lowest = min(map(sum, zip(*rounds, strict=True)))
    assert re.search(rf"the match (with|on) {lowest}\.", player.get().text)
    assert "Rematch" in player.page.text
    assert "round 1 of 3" in player.move().text
    assert "record" not in player.session


def test_take_back_names_the_mover_and_cannot_reach_an_earlier_move(player):
    player.start(**PAIR, code=ORDINARY)
    player.shut_in_turn([(1, 9)])
    assert "Take back Ben’s move" in player.press("shut", [4, 6]).text
    assert "take-back" not in player.press("take-back").actions
    assert player.press("take-back").status == 422
