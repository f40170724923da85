import pytest

from tests.helpers.boards import figures, link, start_today
from tests.helpers.daily_choices import answer_choices
from tests.helpers.players import Player

DAY = "2027-03-10"


@pytest.fixture
def finished(player, clock):
    clock(f"{DAY} 23:50")
    start_today(player)
    player.finish_round()
    return player


def test_five_choices_come_after_the_round_and_are_the_same_for_everyone(finished):
    position = finished.get(finished.page.one(id="primary")["href"]).values("data-position")
    friend = Player()
    assert not friend.get("/today/choices/").values("data-position")
    friend.post("/today/choices/", finished.page.hidden_fields | {"answer": "7"})
    assert not friend.session
    start_today(friend)
    friend.finish_round()
    page = friend.get("/today/choices/")
    assert page.values("data-position") == position
    assert int(position[0].partition(":")[2]) == sum(page.dice)
    assert "Expected score" not in page.text


def test_five_choices_are_part_of_the_result_the_shared_text_and_the_record(finished):
    last = answer_choices(finished, DAY, [0, 1, 0, 0, 1])
    assert "Not quite" in last.text
    ending = finished.get(link(last, "See how you did"))
    assert "3 of 5 choices best. Your run: 1 day. Longest: 1." in ending.one("prompt").text
    assert "✅❌✅✅❌" in ending.one(id="to-share").text
    assert finished.get("/today/choices/").scores == ending.scores
    assert "Yes!" in finished.get(link(ending, "five answers")).text
    assert figures(finished.get("/record/"))["Daily choices"] == "3 of 5"


def test_the_first_answer_stands_and_none_is_skipped(finished):
    question = finished.get("/today/choices/?number=4")
    assert question.hidden_fields["number"] == "1"
    answer_choices(finished, DAY, [1])
    before = finished.kept
    for button in question.all(name="answer"):
        for number in ("1", "3", "9", "x"):
            fields = question.hidden_fields | {"answer": button["value"], "number": number}
            assert finished.post("/today/choices/", fields).status == 200
    assert finished.kept == before


def test_a_bad_answer_changes_nothing(finished):
    before = finished.kept
    assert "not one of the answers" in finished.submit("/today/choices/", answer="r9").text
    assert finished.kept == before


def test_midnight_loses_no_answer(finished, clock):
    answer_choices(finished, DAY, [0, 0])
    clock("2027-03-11 00:02")
    assert DAY in link(finished.get("/today/choices/"), "Finish the choices")
    ending = finished.get(link(answer_choices(finished, DAY, [0, 0, 0]), "See how you did"))
    assert ending.numbers("data-choices") == [5]
