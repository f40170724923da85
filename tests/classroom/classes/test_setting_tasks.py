"""A class has a task, any pupil can have their own, and an older tab undoes neither."""

from dataclasses import replace
from urllib.parse import parse_qsl, urlsplit

import pytest

from play.classroom.models import Classroom, Pupil, RecordedAnswer
from play.learning.evidence import Level
from play.learning.facts import Step
from play.practice.tasks.plans import Plan, Task, Ways
from tests.helpers.cast import at

DOUBLES = {"task": "step", "step": "doubles", "ways": "take"}
DOUBLES_PLAN = Plan(Task.STEP, step=Step.DOUBLES, ways=Ways.TAKE)


def as_shown(page):
    """What a browser would post if nothing on the page were touched."""
    fields = [field for field in page.all(tag="input") if field.get("type") != "hidden"]
    sent = [field for field in fields if field["type"] == "text" or "checked" in field]
    return page.hidden_fields | {field["name"]: field.get("value", "on") for field in sent}


def plans(oak):
    return [pupil.plan for pupil in Classroom.objects.get(pk=oak.pk).register()]


def test_my_box_is_offered_first_and_recommended(owner, oak):
    page = owner.get(at(oak))
    assert [task["value"] for task in page.all(name="task")] == ["mine", "step", "make", "game"]
    assert "My box (recommended)" in page.text
    assert len(page.all("primary")) == 1


@pytest.mark.parametrize(
    ("fields", "plan"),
    [
        (
            {"task": "mine", "level": "auto", "aloud": "on"},
            Plan(Task.MINE, level=Level.AUTO, reads_aloud=True),
        ),
        (DOUBLES, DOUBLES_PLAN),
        ({"task": "game", "tiles": "12", "level": "own"}, Plan(Task.GAME, 12, Level.OWN)),
    ],
)
def test_the_class_task_is_saved_and_shown_again(owner, oak, fields, plan):
    page = owner.post(at(oak), fields)
    assert "Saved" in page.one(role="status").text
    assert plans(oak) == [plan] * 4
    assert fields.items() <= as_shown(page).items()
    assert "Saved" not in owner.get(at(oak)).text


@pytest.mark.parametrize("fields", [{"task": "facts"}, {"task": "step", "step": "x"}])
def test_a_task_that_a_class_cannot_have_is_refused(owner, oak, pupils, fields):
    for page in ("", f"pupils/{pupils[0].pk}/", "pupils/task/"):
        refusal = owner.post(at(oak, page), {"name": "A", "pupil": pupils[0].pk} | fields)
        assert (refusal.status, bool(refusal.all("error"))) == (422, True)
    assert plans(oak) == [Plan(Task.MAKE, 10)] * 4


def test_a_pupils_own_task_and_reading_outlast_the_classs(owner, oak, pupils):
    page = at(oak, f"pupils/{pupils[0].pk}/")
    owner.post(page, as_shown(owner.get(page)) | DOUBLES | {"reads_aloud": "False"})
    owner.post(at(oak), {"task": "mine", "level": "auto", "aloud": "on"})
    assert plans(oak)[:2] == [
        replace(DOUBLES_PLAN, level=Level.AUTO),
        Plan(Task.MINE, level=Level.AUTO, reads_aloud=True),
    ]
    assert DOUBLES_PLAN.name in owner.page.one("register").text
    shown = as_shown(owner.get(page))
    assert (DOUBLES | {"reads_aloud": "False"}).items() <= shown.items()
    owner.post(page, shown | {"task": "", "reads_aloud": ""})
    assert plans(oak)[0] == Plan(Task.MINE, level=Level.AUTO, reads_aloud=True)


def test_progress_sets_a_task_for_several_and_their_levels_stay(owner, oak, pupils):
    Pupil.objects.filter(pk=pupils[1].pk).update(level="show")
    chosen = {"pupil": [pupils[0].pk, pupils[1].pk]}
    page = owner.post(at(oak, "pupils/task/"), chosen | DOUBLES | {"then": "progress"})
    assert (owner.path, "2 pupils will get" in page.text) == (at(oak, "progress/"), True)
    assert [(plan.task, plan.level) for plan in plans(oak)[:3]] == [
        ("step", "try"),
        ("step", "show"),
        ("make", "try"),
    ]
    owner.post(at(oak, "pupils/task/"), chosen | {"task": ""})
    assert {plan.name for plan in plans(oak)} == {"Make 10"}


@pytest.mark.parametrize("then", ["join-code", "whiteboard"])
def test_going_on_from_an_older_lesson_tab_saves_only_what_was_changed_there(owner, oak, then):
    older = as_shown(owner.get(at(oak))) | {"then": then}
    owner.post(at(oak), DOUBLES | {"aloud": "on"})
    newer = plans(oak)[0]
    owner.post(at(oak), older)
    assert plans(oak)[0] == newer
    owner.post(at(oak), older | {"level": "own"})
    plan = plans(oak)[0]
    assert (plan.step, plan.reads_aloud, plan.level) == (Step.DOUBLES, True, Level.OWN)


def test_showing_the_join_code_saves_a_task_chosen_just_before(owner, oak):
    owner.post(at(oak), as_shown(owner.get(at(oak))) | {"target": "5", "then": "join-code"})
    assert (owner.path, plans(oak)[0].name) == (at(oak, "code/"), "Make 5")


def test_an_older_pupil_tab_changes_only_what_was_changed_there(owner, oak, pupils):
    page = at(oak, f"pupils/{pupils[0].pk}/")
    older = as_shown(owner.get(page))
    owner.post(page, older | DOUBLES | {"level": "show", "reads_aloud": "True"})
    newer = plans(oak)[0]
    assert owner.post(page, older | {"name": ""}).hidden_fields["was"] == older["was"]
    owner.post(page, older | {"name": "Amy"})
    assert (oak.register()[0].name, plans(oak)[0]) == ("Amy", newer)
    owner.post(page, older | {"level": "own"})
    assert (oak.register()[0].name, plans(oak)[0].level) == ("Amy", Level.OWN)


def whiteboard_link(owner, oak):
    return dict(parse_qsl(urlsplit(owner.client.get(at(oak, "whiteboard/"))["Location"]).query))


def test_the_whiteboard_gets_todays_task(owner, oak):
    page = owner.post(at(oak), DOUBLES | {"then": "whiteboard"})
    assert (owner.path, page.status) == ("/practice/", 200)
    settings = {"level": "try", "whiteboard": "1", "lesson": str(oak.pk)}
    assert whiteboard_link(owner, oak) == DOUBLES | settings


def test_for_my_box_the_whiteboard_gets_the_step_that_most_are_on(owner, oak, pupils):
    owner.post(at(oak), {"task": "mine"})
    assert whiteboard_link(owner, oak)["step"] == "within-5"
    turn = pupils[0].turns.create(token="t", task="mine", size=0, level="try")
    for number, pair in enumerate(Step.ONE_MORE.pairs):
        fact = {"kind": "bond", "parts": f"{pair.low}+{pair.high}", "total": pair.total}
        RecordedAnswer.objects.create(
            turn=turn, classroom=oak, number=number, outcome="first", **fact
        )
    assert whiteboard_link(owner, oak)["step"] == "one-more"


@pytest.mark.parametrize("page", ["", "pupils/{}/"])
def test_an_older_tab_keeps_the_newer_settings_of_the_same_task(owner, oak, pupils, page):
    path = at(oak, page.format(pupils[0].pk))
    owner.post(path, as_shown(owner.get(path)) | DOUBLES)
    older = as_shown(owner.get(path))
    owner.post(path, older | {"step": "two-more", "level": "own"})
    owner.post(path, older | {"ways": "add"})
    assert plans(oak)[0] == Plan(Task.STEP, level=Level.OWN, step=Step.TWO_MORE, ways=Ways.ADD)


def test_save_task_in_an_older_tab_keeps_a_newer_task(owner, oak):
    older = as_shown(owner.get(at(oak)))
    owner.post(at(oak), older | DOUBLES)
    owner.post(at(oak), older | {"aloud": "on"})
    assert (plans(oak)[0].step, plans(oak)[0].reads_aloud) == (Step.DOUBLES, True)
