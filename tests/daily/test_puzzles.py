import re

import pytest

from play.household.models import Household
from tests.helpers.boards import figures, link, prompt, start_today
from tests.helpers.players import Player
from tests.helpers.puzzles import open_puzzle, reach_a_dead_end, rolls_on, solve, solve_on_the_page

EXAMPLE = "/puzzles/?rolls=10,11,6,3,6,9"
MONDAY = "2027-01-04"


@pytest.fixture
def monday(player, clock):
    clock(f"{MONDAY} 12:00")
    return open_puzzle(player, "/today/choices/")


def tries_on(page):
    rows = page.one("all-rolls").all(tag="tr")[1:]
    return [" ".join(cell.text for cell in row.all(tag="td")) for row in rows]


def test_a_puzzle_is_solved_on_the_boxs_own_tiles(player):
    page = open_puzzle(player, EXAMPLE)
    assert (page.values("data-position"), sum(page.dice)) == (["1,2,3,4,5,6,7,8,9:10"], 10)
    assert not page.values("data-solved")
    page = solve_on_the_page(player)
    assert (page.open_tiles, len(page.values("data-solved"))) == ([], 1)
    assert prompt(page) == ("You shut the box!", "Puzzle solved on try 1.")


def test_a_wrong_sum_or_a_second_tap_costs_nothing(player):
    first = open_puzzle(player, EXAMPLE)
    page = player.press("shut", [1, 2])
    assert (page.status, page.ticked) == (422, [1, 2])
    player.press("shut", [2, 8])
    page = player.press("shut", [2, 8], on=first)
    assert (page.status, tries_on(page)) == (409, ["2+8"])


@pytest.mark.parametrize("action", ["retry", "carry-on", "take-back", "roll-2"])
def test_a_try_cannot_be_left_or_the_answer_seen_early(player, action):
    open_puzzle(player, EXAMPLE)
    assert player.press(action).status == 422
    assert player.get(f"{EXAMPLE}&game=10,11,6,3,6,9&revision=1&helped=1").ticked == []


@pytest.mark.parametrize(
    ("way", "why"),
    [
        ([(4, 6), (3, 8), (1, 5)], "3 needs the 1 or the 3, and both have gone."),
        ([(1, 2, 7), (5, 6)], "6 needs the 2 or the 6, and both have gone."),
    ],
)
def test_a_dead_end_names_the_tiles_that_it_needed(player, way, why):
    open_puzzle(player, EXAMPLE)
    for closure in way:
        player.press("shut", closure)
    assert prompt(player.page) == (why, "Two more tries.")


def test_after_three_tries_the_way_is_played_through(player):
    open_puzzle(player, EXAMPLE)
    for _ in range(2):
        reach_a_dead_end(player)
        player.press("retry")
    page = reach_a_dead_end(player)
    assert tries_on(page) == ["1+9 3+8 6 ×"] * 3
    assert player.press("retry").status == 422
    tiles = set(range(1, 10))
    for total in rolls_on(page):
        page = player.press("carry-on")
        assert (set(page.open_tiles), sum(page.ticked)) == (tiles, total)
        tiles -= set(page.ticked)
    page = player.press("carry-on")
    assert (page.open_tiles, page.values("data-solved")) == ([], [])


@pytest.mark.parametrize("level", ["easy", "middling", "hard"])
def test_each_new_puzzle_has_an_address_to_send(player, level):
    page = player.get(f"/puzzles/?level={level}")
    assert page.one(aria_current="true").text.lower() == level
    assert rolls_on(Player().get(page.one(id="to-share").text)) == rolls_on(page)
    assert player.session == {}


@pytest.mark.parametrize(
    "query", ["level=easiest", "rolls=", "rolls=45", "rolls=12,12,12,9,x", "rolls=2,2,9,9,11,12"]
)
def test_an_address_that_is_no_puzzle_says_so(player, query):
    page = player.get(f"/puzzles/?{query}")
    assert (page.status, "no such puzzle" in page.text) == (400, True)


def test_a_sheet_has_six_puzzles_and_their_answers(player):
    page = player.get("/puzzles/print/?level=hard&mix=1")
    questions, answers = (
        page.one(id=part).all(data_rolls=True) for part in ("questions", "answers")
    )
    assert len({each["data-rolls"] for each in questions}) == 6
    for question, answer in zip(questions, answers, strict=True):
        way = [[*map(int, re.findall(r"\d", cell.text))] for cell in answer.all(tag="td")]
        assert ",".join(str(sum(closure)) for closure in way) == question["data-rolls"]
        assert sorted(tile for closure in way for tile in closure) == list(range(1, 10))
        assert not any(cell.text for cell in question.all(tag="td"))


def test_todays_puzzle_comes_before_or_after_the_round_and_looking_saves_nothing(player, monday):
    assert (rolls_on(monday), Household.objects.count()) == ([6, 5, 11, 9, 8, 6], 0)
    reach_a_dead_end(player)
    player.press("retry")
    assert link(solve_on_the_page(player), "Today’s box") == "/today/"
    assert "Start" in player.get("/today/").text
    start_today(player)
    ending = player.finish_round()
    assert (ending.values("data-choices"), ending.one(id="primary").text) == (["2"], "Share")
    assert ending.one("puzzle-mark")["aria-label"] == "Puzzle solved on try 2."
    assert figures(player.get("/record/"))["Puzzles solved"] == "1 of 1"
    assert player.get("/record/", **{"Accept-Language": "ar"}).all(tag="bdi")[2].text == "1 من 1"


def test_the_shared_text_has_a_row_of_marks_for_each_try_and_names_no_tile(player, monday):
    reach_a_dead_end(player)
    player.press("retry")
    shared = solve_on_the_page(player).one(id="to-share").children[0]
    title, summary, first, second, *_link = shared.splitlines()
    assert (title, summary) == ("Shut the Box, 4 January 2027", "Puzzle solved on try 2.")
    assert re.fullmatch("🟩+🟥⬜*", first)
    assert (len(first), second) == (6, "🟩" * 6)


def test_a_puzzle_under_way_at_midnight_stays_its_own_days(player, monday, clock):
    first, *rest = solve(rolls_on(monday))
    player.press("shut", first)
    clock("2027-01-05 00:10")
    for closure in rest:
        player.press("shut", closure)
    assert player.page.values("data-solved")
    assert player.get("/today/choices/").open_tiles == list(range(1, 10))
