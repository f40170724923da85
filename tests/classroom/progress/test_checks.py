"""A check on a class's tablet, and what the teacher and parents then see."""

import pytest

from play.classroom.learners import learner_of
from play.learning.evidence import Fact, Kind
from play.learning.facts import Step
from tests.helpers.cast import at
from tests.helpers.children import answer, finish_box, question_on
from tests.helpers.history import FIRST, HELPED, each, give, names_in


def is_a_check(tablet):
    return bool(tablet.page.all(data_check=True))


def play_check(tablet, up_to):
    while question := question_on(tablet.page):
        assert is_a_check(tablet)
        assert answer(tablet, rightly=question.about.total <= up_to).status == 200


def test_a_check_has_no_help_and_no_cross_and_ends_warmly(tablet, oak, pupils):
    oak.pupils.update(task="mine")
    tablet.choose(pupils[0].pk)
    first = question_on(tablet.page)
    assert "Help me" not in tablet.page.text
    assert question_on(tablet.press("help")) == first
    page = answer(tablet, rightly=False)
    assert question_on(page) != first
    assert (page.all("helping"), page.all("solved"), page.all("echo")) == ([], [], [])
    play_check(tablet, up_to=0)
    assert "You shut the box!" in tablet.page.text
    assert "try again" not in tablet.page.text
    tablet.press("another-box")
    assert not is_a_check(tablet)


def test_a_check_is_finished_in_another_turn(tablet, oak, pupils):
    oak.pupils.update(task="mine")
    tablet.choose(pupils[0].pk)
    for _ in range(5):
        answer(tablet)
    tablet.press("next-pupil")
    tablet.choose(pupils[0].pk)
    assert len(finish_box(tablet)) == 21
    assert [len(check.held) for check in learner_of(pupils[0]).checks] == [13]


def test_a_child_sent_back_by_a_check_stays_on_my_box(owner, tablet, oak, pupils):
    give(pupils[0], *each(Step.WITHIN_5.pairs, FIRST, Kind.TAKE), days_ago=1)
    oak.pupils.update(task="mine")
    tablet.choose(pupils[0].pk)
    for rightly in [True] * 2 + [False] * 4:
        answer(tablet, rightly)
    row = owner.get(at(oak, "progress/")).one(data_pupil="Amara")
    assert (row.one("step").text, row["data-standing"]) == ("Within 5", "getting-there")


@pytest.mark.parametrize(
    ("up_to", "days_ago", "standing"),
    [(5, 22, "needs-you"), (10, 22, "unknown"), (10, 21, "needs-you")],
)
def test_a_check_that_holds_a_step_outweighs_misses_from_over_three_weeks_ago(
    owner, tablet, oak, pupils, up_to, days_ago, standing
):
    totals = [(Fact(Kind.TOTAL, (), 10), HELPED)] * 8  # the tiles for 8 + 2 did not make 10
    give(pupils[0], *each(Step.BONDS_TO_10.pairs * 2, HELPED), *totals, days_ago=days_ago)
    oak.pupils.update(task="mine")
    tablet.choose(pupils[0].pk)
    play_check(tablet, up_to)
    assert owner.get(at(oak, "progress/")).one(data_pupil="Amara")["data-standing"] == standing
    letter = owner.get(at(oak, f"parents/?pupil={pupils[0].pk}"))
    assert bool(letter.all("to-practise")) == (standing == "needs-you")


def test_a_pupils_page_lists_their_chosen_facts(owner, oak, pupils):
    oak.pupils.update(task="facts", facts="5+8,7+9")
    assert "5 + 8 = 13, 7 + 9 = 16" in owner.get(at(oak, f"pupils/{pupils[0].pk}/")).text


def test_shutting_every_tile_at_once_is_one_wrong_answer(tablet, oak, pupils):
    oak.pupils.update(task="mine")
    tablet.choose(pupils[0].pk)
    page = tablet.press("shut", tablet.page.open_tiles)
    assert (page.status, len(page.open_tiles), is_a_check(tablet)) == (200, 10, True)


def test_a_teacher_starts_checks_whatever_the_task_and_sees_them_side_by_side(
    owner, tablet, oak, pupils
):
    trends = []
    for up_to in (0, 100):
        for _double_click in range(2):
            owner.post(at(oak, "pupils/check/"), {"pupil": [pupils[0].pk]})
        tablet.choose(pupils[0].pk)
        play_check(tablet, up_to)
        tablet.press("next-pupil")
        row = owner.get(at(oak, "progress/")).one(data_pupil="Amara")
        trends.append(row["data-trend"])
    assert trends == ["unknown", "improving"]
    letter = owner.get(at(oak, f"parents/?pupil={pupils[0].pk}"))
    for shown in (row, letter):
        assert [check["data-held"] for check in shown.all(data_held=True)] == ["0", "13"]
        assert len(shown.all(tag="time", datetime=str(oak.teacher.today()))) == 2
    report = owner.get(at(oak, "report/"))
    assert (names_in(report, id="in-checks"), report.all(id="needed-help")) == (["Amara"], [])
    assert tablet.choose(pupils[0].pk).all(data_part=True)
