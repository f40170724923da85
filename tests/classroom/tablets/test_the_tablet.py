"""A class's tablet: what it records, how it follows the child, and how it is handed on."""

from datetime import timedelta

import pytest
from django.db import connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext

from play.classroom.models import PupilTurn, RecordedAnswer
from play.classroom.progress.report import Tally
from play.classroom.tablets import records
from play.learning.evidence import Outcome
from play.learning.facts import write_fact
from tests.helpers.cast import at
from tests.helpers.children import answer, finish_box, question_on
from tests.helpers.history import FIRST, bond, give


@pytest.fixture
def amara(owner, oak, pupils):
    owner.post(at(oak), {"task": "step", "step": "within-5"})
    return oak.pupils.get(pk=pupils[0].pk)


def stored(*columns):
    return list(RecordedAnswer.objects.order_by("pk").values_list(*columns))


def test_each_first_answer_keeps_the_way_it_was_asked(tablet, amara):
    tablet.choose(amara.pk)
    asked = finish_box(tablet, slips={0})
    assert stored("asked", "parts") == [(a.code, write_fact(a.about)) for a in asked]
    assert list(PupilTurn.objects.values_list("task", "is_shut")) == [("step", True)]


def test_an_answer_is_timed_from_its_question_whatever_is_reloaded(tablet, amara, wait):
    tablet.choose(amara.pk)
    wait(2)
    tablet.get()
    tablet.press("still-here")
    wait(1)
    answer(tablet, rightly=False)
    wait(5)
    answer(tablet)
    wait(1)
    answer(tablet)
    assert [round(time / 60_000) for (time,) in stored("milliseconds")] == [3, 1]


def test_another_box_brings_back_what_was_missed(tablet, amara):
    tablet.choose(amara.pk)
    first = finish_box(tablet, slips=range(12))
    assert "Amara" in tablet.press("another-box").one(tag="h1").text
    assert finish_box(tablet)[0].about in {asked.about for asked in first}


def test_each_answer_keeps_the_support_that_it_was_drawn_with(owner, oak, tablet, amara):
    owner.post(at(oak), {"task": "make", "level": "auto"})
    tablet.choose(amara.pk)
    drawn = []
    for place in range(6):
        drawn += tablet.page.values("data-support")
        if place == 2:
            answer(tablet, rightly=False)
        answer(tablet)
    assert drawn == ["try", "try", "try", "show", "show", "try"]
    outcomes = ["first", "first", "helped", "supported", "supported", "first"]
    assert stored("support", "outcome") == list(zip(drawn, outcomes, strict=True))


def shelf_on(page):
    things = [thing for shelf in page.all("my-shelf") for thing in shelf.all(data_keepsake=True)]
    return [(thing["data-keepsake"], "just-won" in thing.classes) for thing in things]


def test_a_shelf_is_one_childs_and_celebrates_once(owner, oak, tablet, amara, pupils):
    give(amara, (bond(3, 7), FIRST), days_ago=2)
    tablet.choose(amara.pk)
    finish_box(tablet)
    assert shelf_on(tablet.page) == [("marble", False), ("boat", True)]
    tablet.press("another-box")
    finish_box(tablet)
    assert shelf_on(tablet.page) == [("marble", False), ("boat", False)]
    tablet.choose(pupils[1].pk)
    while question_on(tablet.page):
        tablet.press("help")
        answer(tablet)
    assert shelf_on(tablet.page) == []
    certificates = owner.get(at(oak, "certificates/"))
    assert certificates.values("data-keepsake") == ["marble", "boat"]
    assert [name.text for name in certificates.all(tag="bdi") if name.text != "Oak"] == [
        "Amara",
        "Benedict",
    ]
    assert certificates.numbers("data-marbles") == [3, 1]
    assert "on 1 day" in certificates.all("certificate")[1].text


def test_a_game_that_gets_stuck_is_not_a_box_shut(owner, oak, tablet, pupils, monkeypatch):
    monkeypatch.setattr("play.practice.turn.new_code", lambda: "K7QM3XPD")
    owner.post(at(oak), {"task": "game"})
    tablet.choose(pupils[0].pk)
    tablet.finish_round()
    assert PupilTurn.objects.get().is_shut is False


def test_a_turn_keeps_its_questions_whatever_is_answered_elsewhere(tablet, amara):
    tablet.choose(amara.pk)
    question = question_on(answer(tablet))
    RecordedAnswer.objects.update(outcome=Outcome.HELPED)
    assert question_on(tablet.get()) == question


def test_help_at_show_me_is_never_counted_among_unsupported_answers():
    tally = Tally()
    tally.add(Outcome.HELPED, at_show_me=True, times=2)
    assert (tally.unsupported, tally.with_support, tally.needed_help) == (0, 2, 2)


def test_a_double_click_on_yes_begins_one_turn(tablet, pupils):
    first, second = (tablet.choose(pupils[0].pk) for _ in range(2))
    assert first.hidden_fields["game"] == second.hidden_fields["game"]
    tablet.choose(pupils[1].pk)
    assert [turn.pupil for turn in PupilTurn.objects.order_by("pk")] == pupils[:2]


def test_a_pupil_has_only_so_many_turns_in_a_day(tablet, amara, monkeypatch):
    monkeypatch.setattr(records, "MOST_TURNS_A_DAY", 1)
    tablet.choose(amara.pk)
    finish_box(tablet)
    assert tablet.press("another-box").one("message").text == records.ENOUGH_FOR_TODAY
    refused = tablet.choose(amara.pk)
    assert (refused.status, refused.one(tag="h1").text) == (429, records.ENOUGH_FOR_TODAY)
    PupilTurn.objects.update(started_at=F("started_at") - timedelta(days=2))
    assert tablet.choose(amara.pk).open_tiles


def test_an_old_tab_and_the_name_list_show_nothing_of_the_next_child(tablet, pupils):
    old = tablet.choose(pupils[0].pk)
    new = tablet.choose(pupils[1].pk)
    finish_box(tablet)
    assert tablet.get(old.one(id="board")["action"]).all("name-cards")
    assert tablet.get(new.one(id="board")["action"]).all(id="summary")
    tablet.get("/join/")
    assert not tablet.get(new.one(id="board")["action"]).all(id="summary")


@pytest.mark.parametrize("waiting_at", ["/join/", "/join/pupils/{}/"])
@pytest.mark.parametrize(
    ("page", "fields"),
    [("code/new/", {}), ("pupils/{}/delete/", {}), ("pupils/{}/", {"name": "Zed"})],
)
def test_a_tablet_on_the_names_learns_of_a_change(
    owner, oak, tablet, pupils, waiting_at, page, fields
):
    path = waiting_at.format(pupils[0].pk)
    poll = f"{path}?automatic=1&stamp={tablet.get(path).values('data-stamp')[0]}"
    with CaptureQueriesContext(connection) as queries:
        assert tablet.get(poll).status == 204
    assert all(query["sql"].startswith("SELECT") for query in queries)
    owner.submit(at(oak, page.format(pupils[0].pk)), **fields)
    changed = tablet.get(poll)
    assert (changed.status, "Amara" in changed.text) == (200, False)


def test_change_class_asks_for_a_code_and_loses_nothing_until_it_gets_one(oak, other_class, tablet):
    [button] = [b for b in tablet.get("/join/").all(tag="button") if b.text == "Change class"]
    asking = tablet.get(f"/join/?{button['name']}={button['value']}")
    assert (len(asking.all(name="code")), "Amara" in asking.text) == (1, False)
    assert tablet.join("nonsense").status == 422
    assert "Amara" in tablet.get("/join/").text
    assert [
        name.text for name in tablet.join(other_class.join_code).one("name-cards").all(tag="bdi")
    ] == ["Zed"]
    assert (oak.tablets.count(), other_class.tablets.count()) == (0, 1)


def test_a_pupil_marked_away_keeps_their_place_and_can_still_play(tablet, oak, pupils):
    oak.pupils.filter(pk=pupils[0].pk).update(away_on=oak.teacher.today())
    first = tablet.get("/join/").one("name-cards").all(tag="li")[0]
    assert (first.one(tag="bdi").text, "away" in first.classes) == ("Amara", True)
    assert tablet.choose(pupils[0].pk).open_tiles
