import re
from datetime import date, timedelta

import pytest
from django.contrib.sessions.models import Session

from play.analysis.daily_choices import choices_for
from play.analysis.puzzles import where_highest_first_is_wrong, where_one_die_is_better
from play.base.notation import write_actions
from play.board import words
from play.daily import drill
from play.daily.puzzles import PuzzleScreen
from play.rules import Rules
from tests.helpers.boards import link, number, play_badly, rows
from tests.helpers.known_dice import ORDINARY


def answer(player, choose=0):
    """`choose` is a place among the answers, best first."""
    page, current = player.page, drill.load(player.session)
    options = current.puzzles[int(page.hidden_fields["number"]) - 1].options()
    value = write_actions((options[choose].action,))
    assert value in [button["value"] for button in page.all(name="answer")]
    return player.post("/puzzles/", page.hidden_fields | {"answer": value})


def go_on(player):
    return player.get(player.page.one("primary")["href"].replace("?", "/puzzles/?"))


def test_five_puzzles_are_each_answered_and_then_explained(player):
    player.get("/puzzles/")
    assert not Session.objects.exists()
    player.submit("/puzzles/")
    for choose in (0, -1, 0, 0, -1):
        assert "Expected score" not in player.page.text
        page = answer(player, choose)
        scores = [number(score) for _, score in rows(page.one(tag="table"))]
        if choose:
            assert page.one("lead").text.startswith("Not quite")
            assert f"cost {scores[-1] - scores[0]} points" in page.text
        else:
            assert page.one("lead").text.startswith("Yes!")
        go_on(player)
    summary = player.page
    assert "best choice in 3 of 5" in summary.text
    assert "Not quite" in player.get(f"/puzzles/{link(summary, '2: missed')}").text


def test_a_set_has_both_kinds_of_exception_and_no_repeat(player):
    player.submit("/puzzles/")
    asked = drill.load(player.session).puzzles
    assert sorted(len(puzzle.dice) for puzzle in set(asked)) == [0, 2, 2, 2, 2]


@pytest.mark.parametrize(("choose", "comes_again"), [(0, False), (-1, True)])
def test_your_own_mistake_comes_first_and_rests_once_it_is_solved(player, choose, comes_again):
    player.start(code=ORDINARY)
    play_badly(player)
    page = player.submit("/puzzles/")
    assert (page.dice, "your own rounds" in page.text) == ([6, 4], True)
    for _ in range(5):
        answer(player, choose)
        go_on(player)
    assert ("your own rounds" in player.submit("/puzzles/").text) == comes_again


def test_the_first_answer_stands_and_nothing_is_skipped(player):
    question = player.submit("/puzzles/")
    assert player.get("/puzzles/?number=4").hidden_fields["number"] == "1"
    answer(player, -1)
    player.page = question
    assert "Not quite" in answer(player, 0).text
    assert player.post("/puzzles/").hidden_fields["number"] == "2"


@pytest.mark.parametrize(
    ("change", "message"),
    [({"answer": "r9"}, "not one of the answers"), ({"set": "old"}, "another set")],
)
def test_a_bad_answer_changes_nothing(player, change, message):
    page, before = player.submit("/puzzles/"), player.session
    fields = page.hidden_fields | {"answer": page.all(name="answer")[0]["value"]}
    assert message in player.post("/puzzles/", fields | change).text
    assert player.session == before


@pytest.mark.parametrize(
    "damage", [{"version": 99}, {"answers": "13"}, {"puzzles": [["9 never any sum", [1, 2], []]]}]
)
def test_a_set_that_cannot_be_read_starts_afresh(player, damage):
    player.submit("/puzzles/")
    player.change_session(puzzles=player.session["puzzles"] | damage)
    assert "Five tricky positions" in player.get("/puzzles/").text


def test_every_reason_favours_the_best_choice_whatever_was_answered():
    daily = {p for n in range(1500) for p in choices_for(date(2027, 1, 1) + timedelta(n))}
    for puzzle in {
        *where_highest_first_is_wrong(Rules()),
        *where_one_die_is_better(Rules()),
        *daily,
    }:
        lowest = puzzle.options()[0].expected_score
        best = [words.action(a) for a, score in puzzle.options() if score == lowest]
        for action in puzzle.actions():
            said = PuzzleScreen(drill.Drill("", (puzzle,), 0, (action,)), 1).explanation
            better, worse = map(number, re.findall(r"\d+%|\d+\.\d\d", said))
            assert re.search(r"With ([^,]+),", said)[1] in best
            assert better < worse if "you finish on" in said else better > worse
