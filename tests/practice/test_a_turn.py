import re

import pytest

from play.practice import store
from tests.helpers.known_dice import LUCKY


def test_help_grows_in_steps_and_the_child_still_shuts_the_answer(tablet):
    tablet.begin("task=game")
    tablet.press("roll-2")
    first, second, third = (tablet.press("shut", [3, 4]) for _ in range(3))
    assert (first.status, first.ticked) == (422, [])
    assert [tile["data-n"] for tile in first.all("wrong")] == ["3", "4"]
    assert "3 + 4 makes 7. You need 10." in first.text
    assert first.values("data-strategy") == ["bond"]
    assert "Start with 9" in second.text
    assert "1 + 9" not in second.text
    assert "1 + 9 makes 10" in third.text
    assert (third.ticked, len(third.open_tiles)) == ([], 9)
    echo = tablet.press("shut", [1, 9])
    assert "1 + 9 = 10" in echo.text
    assert "10 is made of 1 and 9" in echo.values("aria-label")


@pytest.mark.parametrize(
    ("level", "frames", "part_whole", "running_sum"),
    [("show", True, False, True), ("try", True, True, False), ("own", False, False, False)],
)
def test_each_level_of_make_n_shows_its_own_support(tablet, level, frames, part_whole, running_sum):
    page = tablet.begin(f"task=make&target=20&level={level}")
    assert len(page.having(name="tile", type="radio")) == 11
    shown = tuple(map(bool, (page.all("frames"), page.all("part-whole"), page.all(id="sum"))))
    assert shown == (frames, part_whole, running_sum)


def test_doubles_and_near_doubles_are_named(tablet, monkeypatch):
    monkeypatch.setattr("play.practice.turn.new_code", lambda: LUCKY)
    tablet.begin("task=game")
    assert "Double 6!" in tablet.press("roll-2").text
    tablet.press("shut", [5, 7])
    assert "near double: double 2 and 1 more" in tablet.press("roll-2").text


def test_on_my_own_gives_away_neither_the_total_nor_being_stuck(tablet):
    tablet.begin("task=game&level=own")
    page = tablet.press("roll-2", htmx=True)
    assert not re.search(r"\b10\b", page.text + str(page.values("aria-label")))
    assert not page.values("data-total")
    assert tablet.press("combinations").status == 422

    can_move = tablet.press("number", number="10")
    tablet.press("shut", [1, 2, 3, 4])
    tablet.press("roll-2")
    tablet.press("number", number="9")
    tablet.press("shut", [9])
    assert not tablet.press("roll-2").scores
    stuck = tablet.press("number", number="10")
    assert stuck.actions == can_move.actions
    assert "26" not in tablet.press("stuck").text
    assert tablet.press("number", number="26").scores == [26]


def test_the_number_pad_works_without_javascript(tablet):
    tablet.begin("task=game&level=own")
    tablet.press("roll-2")
    assert "Press a number first" in tablet.press("number", number="").text
    page = tablet.press("digit:0", number="1")
    assert page.having(name="number")[0]["value"] == "10"


def test_the_summary_is_honest(tablet):
    tablet.begin("task=make&target=5")
    tablet.answer_wrongly(5)
    for _ in range(6):
        text = tablet.answer_rightly(5).text
    outcomes = sorted(line["class"] for line in tablet.page.one(id="summary").all(tag="li"))
    assert outcomes == ["first"] * 3 + ["guess"] * 2 + ["helped"]
    assert "master" not in text.lower()


def test_the_whiteboard_draws_every_way(tablet):
    tablet.begin("task=game&whiteboard=1")
    tablet.press("roll-2")
    page = tablet.press("combinations")
    assert [len(way.all("part-whole")) for way in page.all(data_combination=True)] == [1] * 9


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("task=divide", "no task called “divide”"),
        ("task=make&target=21", "from 5 to 20"),
        ("task=make&level=hard", "no support level called “hard”"),
        ("task=game&tiles=10", "9 or 12 tiles"),
    ],
)
def test_a_bad_link_says_what_is_wrong_and_offers_the_form(tablet, query, message):
    page = tablet.get(f"/practice/?{query}")
    assert page.status == 400
    assert message in page.text
    assert "Get the link" in page.text


def test_the_link_and_qr_code_carry_the_plan_or_say_why_there_is_none(tablet, settings):
    share = "/practice/share/?task=make&target=12&tiles=9&level=own"
    assert "Other devices cannot reach" in tablet.get(share, Host="localhost").text
    settings.PUBLIC_URL = "https://box.example.org"
    assert (
        "QR code: https://box.example.org/practice/?task=make&target=12&level=own"
        in tablet.get(share).text
    )


def test_one_die_is_refused_while_it_is_locked(tablet):
    tablet.begin("task=game")
    page = tablet.press("roll-1")
    assert (page.status, page.dice, page.revision) == (422, [], 0)


def test_two_tiles_for_one_sum_are_refused_and_are_not_a_slip(tablet):
    tablet.begin("task=make&target=10")
    assert tablet.press("shut", [1, 2]).status == 422
    assert store.read(tablet.session).saved.turn.answers == ()


def test_help_me_starts_with_one_part_since_there_is_nothing_to_compare(tablet):
    tablet.begin("task=game")
    tablet.press("roll-2")
    assert tablet.press("help").one("headline").text == "There is a way. Start with 9."


def test_dice_two_apart_are_not_a_near_double(tablet):
    tablet.begin("task=game")
    assert tablet.press("roll-2").one("headline").text == "Make 10."


@pytest.mark.parametrize("action", ["combinations", "still-here"])
def test_opening_a_panel_keeps_the_picked_tiles(tablet, action):
    tablet.begin("task=game")
    tablet.press("roll-2")
    assert tablet.press(action, [3]).ticked == [3]


def test_shutting_nothing_asks_for_a_tile(tablet):
    page = tablet.begin("task=step")
    assert tablet.press("shut").one("message").text == "Pick a tile first."
    assert tablet.page.revision == page.revision
