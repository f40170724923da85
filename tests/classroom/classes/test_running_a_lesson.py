"""The lesson page: the room just now, the pause and the length of a turn."""

from datetime import timedelta

import pytest
from django.db.models import F
from django.utils import timezone

from play.classroom.models import Classroom, PupilTurn
from tests.helpers.cast import at, play_a_turn

HTMX = {"HX-Request": "true"}


def room(page):
    return {
        section["id"]: [name.text for name in section.all(tag="bdi")]
        for section in page.one("register").all(tag="section")
    }


def on_a_tablet(pupil, seconds_ago=0, **columns):
    seen_at = timezone.now() - timedelta(seconds=seconds_ago)
    token = f"{pupil.pk} {seconds_ago}"
    pupil.turns.create(token=token, task="make", size=10, level="try", seen_at=seen_at, **columns)


def let_pass(minutes):
    PupilTurn.objects.update(seen_at=F("seen_at") - timedelta(minutes=minutes))
    Classroom.objects.update(paused_at=F("paused_at") - timedelta(minutes=minutes))


def test_each_pupil_is_in_one_section_of_the_room(owner, oak, pupils, tablet):
    amara, benedict, chloe, devendra = pupils
    play_a_turn(tablet, amara)
    PupilTurn.objects.update(seen_at=None)
    on_a_tablet(benedict, 30, help_step=3)
    on_a_tablet(benedict, help_step=1)
    on_a_tablet(chloe, help_step=2)
    owner.submit(at(oak, "away/"), pupil=[amara.pk, devendra.pk])
    assert room(owner.page) == {
        "stuck": ["Chloé"],
        "playing": ["Benedict"],
        "had-a-turn": ["Amara"],
        "away": ["Devendra"],
    }


def test_playing_ends_with_the_idle_time(owner, oak, pupils):
    on_a_tablet(pupils[0], 590)
    on_a_tablet(pupils[1], 601)
    assert room(owner.get(at(oak)))["playing"] == ["Amara"]


def test_a_box_at_home_is_no_turn_here_or_in_the_report(owner, oak, pupils, tablet):
    play_a_turn(tablet, pupils[0])
    PupilTurn.objects.update(is_from_home=True, seen_at=timezone.now())
    assert room(owner.get(at(oak))) == {"waiting": [pupil.name for pupil in pupils]}
    assert "No turn yet (4 of 4)" in owner.get(at(oak, "report/")).text
    assert "From home" in owner.get(at(oak, f"pupils/{pupils[0].pk}/")).text
    rows = owner.get(at(oak, "answers.csv")).html.splitlines()
    assert [row.rsplit(",")[-1] for row in rows] == ['"From home"', '"Yes"', '"Yes"']


def test_the_poll_is_quiet_until_something_shows(owner, oak, pupils):
    def poll(page):
        return owner.get(page.one(id="room")["hx-get"], **HTMX)

    on_a_tablet(pupils[0])
    page = owner.get(at(oak))
    PupilTurn.objects.update(help_step=1, seen_at=timezone.now())
    assert poll(page).status == 204
    PupilTurn.objects.update(help_step=2)
    assert room(page := poll(page))["stuck"] == ["Amara"]
    owner.post(at(oak, "pause/"), {"paused": 1})
    assert "Let them carry on" in (page := poll(page)).text
    assert poll(page).status == 204
    let_pass(15)
    assert "Pause the tablets" in poll(page).text


@pytest.mark.parametrize("is_forgotten", [False, True])
def test_paused_time_is_not_idle_time(owner, oak, pupils, is_forgotten):
    on_a_tablet(pupils[0], 8 * 60)
    assert "by themselves at" in owner.post(at(oak, "pause/"), {"paused": 1}).text
    let_pass(14)
    assert "playing" in room(owner.get(at(oak)))
    if is_forgotten:
        let_pass(1)
    else:
        owner.post(at(oak, "pause/"), {"paused": 0}, **HTMX)
    assert not Classroom.objects.get().is_paused
    let_pass(1)
    assert "playing" in room(owner.get(at(oak)))
    let_pass(2)
    assert "playing" not in room(owner.get(at(oak)))


def test_an_older_tab_keeps_a_newer_limit(owner, oak):
    older = owner.get(at(oak)).hidden_fields
    owner.submit(at(oak), boxes_a_turn=2)
    owner.post(at(oak), older | {"boxes_a_turn": "", "task": "game"})
    assert Classroom.objects.values_list("task", "boxes_a_turn").get() == ("game", 2)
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
