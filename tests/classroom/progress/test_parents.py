import pytest

from play.classroom.progress.parents import HOME_GAMES
from play.practice.learning.facts import Step
from tests.helpers.cast import NAMES, at
from tests.helpers.history import FIRST, GUESS, HELPED, bond, each, give, texts

TENS = Step.BONDS_TO_10.pairs


@pytest.fixture
def letter(owner, oak, pupils):
    return lambda: owner.get(at(oak, f"parents/?pupil={pupils[0].pk}")).one("letter")


def test_it_says_what_they_know_how_it_grew_what_is_next_and_a_game(letter, pupils):
    for days_ago in (21, 14, 0):
        give(pupils[0], *each(TENS[:4], FIRST), *each(TENS[4:], HELPED), days_ago=days_ago)
    page = letter()
    assert texts(page.one("knows"), "span") == ["0 + 10", "1 + 9", "2 + 8", "3 + 7"]
    assert "18 answers" in page.one("knows").text
    assert "grown from 0 to 4" in page.one("growth").text
    assert texts(page.one("working-on"), "li") == ["4 + 6 = 10", "5 + 5 = 10"]
    assert HOME_GAMES[Step.BONDS_TO_10].how in texts(page.one("at-home"), "p")


def test_a_fall_is_not_hidden(letter, pupils):
    for days_ago in (21, 14):
        give(pupils[0], *each(TENS, FIRST), days_ago=days_ago)
    give(pupils[0], *each(TENS[:4], HELPED))
    assert "reached 6, and is 2 just now" in letter().one("growth").text
    assert "held" not in letter().one("growth").text


def test_a_child_with_no_evidence_still_has_a_kind_page(letter, pupils):
    assert "has not played" in letter().text
    give(pupils[0], (bond(3, 7), GUESS))
    assert "too soon to say" in letter().text
    assert letter().all("at-home")


def test_no_page_names_or_depends_on_another_child(owner, oak, pupils, letter):
    for days_ago in (14, 7):
        give(pupils[0], *each(TENS[:2], FIRST), days_ago=days_ago)
        give(pupils[1], *each(TENS, FIRST), days_ago=days_ago * 4)
    letters = owner.get(at(oak, "parents/")).all("letter")
    assert [[name for name in NAMES if name in each.text] for each in letters] == [
        [n] for n in NAMES
    ]
    assert letters[0].text == letter().text
    assert letters[0].one(tag="path") == letter().one(tag="path")


def test_every_step_has_a_game():
    assert set(HOME_GAMES) == set(Step)
