import pytest

from play.learning.evidence import Kind, Outcome
from play.learning.facts import Step
from play.practice.home_games import HOME_GAMES
from tests.helpers.cast import NAMES, at
from tests.helpers.history import FIRST, GUESS, HELPED, bond, each, give, texts

TENS = Step.BONDS_TO_10.pairs


@pytest.fixture
def letter(owner, oak, pupils):
    return lambda: owner.get(at(oak, f"parents/?pupil={pupils[0].pk}")).one("letter")


def test_a_letter_has_known_facts_next_facts_a_strategy_and_a_game(letter, pupils):
    for days_ago in (21, 14, 0):
        give(pupils[0], *each(TENS[:4], FIRST), *each(TENS[4:], HELPED), days_ago=days_ago)
    page = letter()
    assert texts(page.one("knows"), "span") == ["0 + 10", "1 + 9", "2 + 8", "3 + 7"]
    assert "fill a frame of ten" in page.one("strategy").text
    assert page.one("strategy").all(tag="svg")
    assert texts(page.one("working-on"), "li") == ["6 + ? = 10"]
    assert "Count out 10 buttons" in page.one("at-home").text


def test_a_letter_has_the_strategy_of_the_childs_group(letter, pupils):
    doubles = [(6, 6), (7, 7), (8, 8)]
    give(pupils[0], *each([*doubles, (5, 8)] * 2, HELPED, Kind.SUM))
    assert texts(letter().one("working-on"), "li") == ["6 + 6", "7 + 7", "8 + 8"]
    give(pupils[1], *each([(5, 8), (4, 9)] * 4, HELPED, Kind.SUM))
    assert texts(letter().one("working-on"), "li") == ["8 + 5"]
    assert "Make ten" in letter().one("strategy").text


def test_a_fact_is_taught_the_way_that_it_was_missed(letter, pupils):
    give(pupils[0], *each([(3, 9)], HELPED, Kind.SUM))
    give(pupils[0], *each([(3, 9)], Outcome.SUPPORTED, Kind.TAKE))
    assert texts(letter().one("working-on"), "li") == ["9 + 3"]


def test_a_child_with_no_evidence_still_has_a_kind_page(letter, pupils):
    assert "has not played" in letter().text
    give(pupils[0], (bond(3, 7), GUESS))
    assert "too soon to say" in letter().text
    assert letter().all("at-home")


def test_no_page_names_another_child(owner, oak, pupils, letter):
    for days_ago in (14, 7):
        give(pupils[0], *each(TENS[:2], FIRST), days_ago=days_ago)
        give(pupils[1], *each(TENS, FIRST), days_ago=days_ago * 4)
    letters = owner.get(at(oak, "parents/")).all("letter")
    assert [[name for name in NAMES if name in each.text] for each in letters] == [
        [n] for n in NAMES
    ]
    assert letters[0].text == letter().text


def test_a_letter_speaks_of_their_task_and_only_of_facts_that_were_asked(letter, oak, pupils):
    oak.pupils.update(task="make", size=15)
    give(pupils[0], *each([(2, 13), (6, 9)], HELPED), (bond(5, 10), FIRST))
    assert "make 15" in letter().one("working-on").text
    assert texts(letter().one("working-on"), "li") == ["9 + ? = 15"]


def test_an_absent_childs_page_says_how_old_it_is(letter, pupils):
    give(pupils[0], *each(TENS, FIRST), days_ago=21)
    assert "last played" in letter().one("absent").text
    give(pupils[0], *each(TENS, FIRST), days_ago=20)
    assert not letter().all("absent")


def test_a_note_is_kept_as_text_and_an_older_tab_does_not_undo_it(owner, oak, pupils, letter):
    one, other = (f"note-{pupil.pk}" for pupil in pupils[:2])
    shown, notes = owner.get(at(oak, "parents/")).hidden_fields, at(oak, "parents/notes/")
    owner.post(notes, shown | {one: "<b>Keen</b> & kind."})
    owner.post(notes, shown | {one: "", other: "Trying hard.", "print": "1"})
    assert [pupil.note for pupil in oak.register()] == [
        "<b>Keen</b> & kind.",
        "Trying hard.",
        "",
        "",
    ]
    assert letter().one("note").text == "<b>Keen</b> & kind."
    refused = owner.post(notes, shown | {one: "x" * 301})
    assert (refused.status, refused.one(name=one)["value"]) == (422, "x" * 301)


def test_every_step_has_a_game():
    assert set(HOME_GAMES) == set(Step)


def test_a_script_saves_one_sentence_and_that_counts_as_being_there(owner, oak, pupils, wait):
    oak.pupils.update(note="Old.")
    for text in ("Half a sent", ""):
        wait(20)
        fields, headers = {f"note-{pupils[0].pk}": text}, {"HX-Request": "true"}
        assert owner.post(at(oak, "parents/notes/"), fields, **headers).status == 204
        assert [pupil.note for pupil in oak.register()] == [text, "Old.", "Old.", "Old."]
