"""What the teacher steers: a pause, the length of a turn, and cards for home."""

import pytest

from play.classroom.learners import learner_of
from play.classroom.models import PupilTurn, RecordedAnswer
from tests.helpers.children import answer, finish_box, question_on
from tests.helpers.players import Tablet

CARD = "K7QM3XPD" * 3


def test_a_pause_covers_every_page_and_loses_nothing(oak, tablet, pupils):
    right = question_on(tablet.choose(pupils[0].pk)).answer
    assert tablet.client.get("/join/pause/?paused=0").status_code == 204
    oak.set_paused(True)
    assert "data-paused" in tablet.client.get("/join/pause/?paused=0").text
    covered = tablet.press("shut", [right])
    assert (covered.status, covered.ticked, len(covered.all(data_paused=True))) == (409, [right], 1)
    for path in ("/join/?automatic=1", f"/join/pupils/{pupils[1].pk}/?automatic=1"):
        assert "Eyes on me" in tablet.get(path).text
    assert not RecordedAnswer.objects.exists()
    oak.set_paused(False)
    assert tablet.client.get("/join/pause/?paused=1").text == ""
    assert not tablet.press("shut", [right], on=covered).all(data_paused=True)
    assert RecordedAnswer.objects.get().outcome == "first"


def test_paused_time_is_neither_idle_nor_answer_time_and_a_forgotten_pause_ends(
    oak, tablet, pupils, later
):
    tablet.choose(pupils[0].pk)
    later(1)
    oak.set_paused(True)
    later(8)
    oak.set_paused(False)
    oak.set_paused(True)
    later(14.9)
    assert tablet.get().all(data_paused=True)
    later(1.1)
    assert not tablet.get().all(data_paused=True)
    answer(tablet)
    assert round(RecordedAnswer.objects.get().milliseconds / 60_000) == 2


def test_after_their_boxes_the_tablet_asks_for_a_child_who_is_waiting(oak, tablet, pupils):
    oak.pupils.filter(name="Benedict").update(away_on=oak.teacher.today())
    tablet.choose(pupils[0].pk)
    finish_box(tablet)
    tablet.press("another-box")
    finish_box(tablet)
    assert "another-box" not in tablet.page.actions
    assert tablet.press("another-box").status == 422
    page = tablet.page
    assert (page.primary, pupils[2].picture in page.one(id="primary").text) == ("next-pupil", True)
    assert tablet.press("next-pupil").values("data-called") == ["Chloé"]


@pytest.fixture
def at_home(oak, pupils):
    oak.pupils.filter(pk=pupils[0].pk).update(home_code=CARD)
    browser = Tablet()
    browser.board = f"/home/{CARD}/play/"
    return browser


def test_a_home_card_opens_one_childs_box_and_makes_nothing_known(oak, pupils, at_home, tablet):
    oak.set_paused(True)
    seen = at_home.get(f"/home/{CARD}/").text + at_home.submit(f"/home/{CARD}/").text
    finish_box(at_home)
    seen += at_home.page.text + at_home.get("/join/").text
    assert [pupil.name for pupil in pupils if pupil.name in seen] == ["Amara"]
    assert (PupilTurn.objects.get().is_from_home, RecordedAnswer.objects.count()) == (True, 11)
    learner = learner_of(pupils[0])
    assert (learner.mastery.knowledge, learner.shelf) == ({}, [None])
    assert not tablet.get("/join/").all("played")


@pytest.mark.parametrize("code", [None, CARD[::-1]])
def test_a_cancelled_card_stops_at_once(oak, pupils, at_home, code):
    at_home.submit(f"/home/{CARD}/")
    oak.pupils.filter(pk=pupils[0].pk).update(home_code=code)
    assert "does not work any more" in answer(at_home).text
    assert (at_home.page.status, RecordedAnswer.objects.count()) == (404, 0)
