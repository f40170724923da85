"""The lesson page: the room just now, the pause and the length of a turn."""

import pytest

from play.classroom.models import Classroom, PupilTurn
from tests.helpers.cast import at, play_a_turn

HTMX = {"HX-Request": "true"}


def room(page):
    return {
        section["id"]: [name.text for name in section.all(tag="bdi")]
        for section in page.one("register").all(tag="section")
    }


@pytest.mark.parametrize(("seconds", "is_playing"), [(590, True), (601, False)])
def test_playing_ends_with_the_idle_time(owner, oak, pupils, tablet, later, seconds, is_playing):
    tablet.choose(pupils[0].pk)
    later(seconds / 60)
    assert ("playing" in room(owner.get(at(oak)))) == is_playing


def test_a_box_at_home_is_no_turn_here_or_in_the_report(owner, oak, pupils, tablet):
    play_a_turn(tablet, pupils[0])
    PupilTurn.objects.update(is_from_home=True)
    assert room(owner.get(at(oak))) == {"waiting": [pupil.name for pupil in pupils]}
    assert "No turn yet (4 of 4)" in owner.get(at(oak, "report/")).text
    assert "From home" in owner.get(at(oak, f"pupils/{pupils[0].pk}/")).text
    rows = owner.get(at(oak, "answers.csv")).html.splitlines()
    assert [row.rsplit(",")[-1] for row in rows] == ['"From home"', '"Yes"', '"Yes"']


def test_the_poll_is_quiet_until_something_shows(owner, oak, pupils, tablet, later):
    def poll(page):
        return owner.get(page.one(id="room")["hx-get"], **HTMX)

    tablet.choose(pupils[0].pk)
    tablet.answer_rightly()
    page = owner.get(at(oak))
    tablet.answer_wrongly()
    assert poll(page).status == 204
    tablet.answer_wrongly()
    assert room(page := poll(page))["stuck"] == ["Amara"]
    owner.post(at(oak, "pause/"), {"paused": 1})
    assert "Let them carry on" in (page := poll(page)).text
    assert poll(page).status == 204
    later(15)
    assert "Pause the tablets" in poll(page).text


@pytest.mark.parametrize("is_forgotten", [False, True])
def test_paused_time_is_not_idle_time(owner, oak, pupils, tablet, later, is_forgotten):
    tablet.choose(pupils[0].pk)
    later(8)
    assert "by themselves at" in owner.post(at(oak, "pause/"), {"paused": 1}).text
    later(14)
    assert "playing" in room(owner.get(at(oak)))
    if is_forgotten:
        later(1)
    else:
        owner.post(at(oak, "pause/"), {"paused": 0}, **HTMX)
    assert not Classroom.objects.get().is_paused
    later(1)
    assert "playing" in room(owner.get(at(oak)))
    later(2)
    assert "playing" not in room(owner.get(at(oak)))


def test_an_older_tab_keeps_a_newer_limit(owner, oak):
    older = owner.get(at(oak)).hidden_fields
    owner.submit(at(oak), boxes_a_turn=3)
    owner.post(at(oak), older | {"boxes_a_turn": "2", "task": "game"})
    assert Classroom.objects.values_list("task", "boxes_a_turn").get() == ("game", 3)
    assert owner.submit(at(oak), boxes_a_turn=0).status == 422
    owner.submit(at(oak), boxes_a_turn="")
    assert Classroom.objects.get().boxes_a_turn is None


def test_a_refresh_keeps_the_form_and_saves_nothing(owner, oak):
    page = owner.submit(at(oak), task="game", then="refresh")
    assert "checked" in page.one(name="task", value="game", type="radio")
    assert Classroom.objects.get().task == "make"


@pytest.mark.parametrize(
    ("fields", "level"),
    [
        ({"level": "try"}, "auto"),
        ({"level": "own"}, "own"),
        ({"level": "try", "support": ""}, "try"),
        ({"level": "try", "task": "game"}, "try"),
    ],
)
def test_my_box_is_automatic_unless_support_was_chosen(owner, oak, fields, level):
    owner.submit(at(oak), **{"task": "mine", **fields})
    assert Classroom.objects.get().level == level


def test_support_and_language_are_folded_away_until_the_form_comes_back(owner, oak):
    fold = owner.get(at(oak)).one(id="support-and-language")
    assert "open" not in fold
    assert {field["name"] for field in fold.all(tag="input")} == {"level", "aloud", "lang"}
    assert "open" in owner.submit(at(oak), level="none").one(id="support-and-language")
