"""Setting the task of a class, or of some of its pupils."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from django.http import QueryDict

from play.classroom.classes.forms import AS_THE_CLASS
from play.classroom.learners import learners_of
from play.classroom.models import Classroom, Pupil
from play.learning.facts import STEPS, Step
from play.practice.forms import ClassPlanForm, plan_query, task_choice
from play.practice.tasks.plans import Plan, Task

TASK_FIELDS = {"task", "target", "tiles", "step", "ways", "facts"}
_NO_TASK = {"task": "", "size": None, "step": "", "ways": "", "facts": ""}

TaskForm = TypeVar("TaskForm", bound=ClassPlanForm)


class OwnTaskForm(ClassPlanForm):
    """A pupil's own task. Their level and reading aloud are set by PupilForm instead."""

    task = task_choice(list(Task), blank=AS_THE_CLASS)

    @classmethod
    def showing(cls, pupil: Pupil) -> "OwnTaskForm":
        values = QueryDict(plan_query(pupil.plan), mutable=True)
        values["task"] = pupil.task
        return cls(values)

    def columns(self) -> Mapping[str, str | int | None]:
        return self.plan().own_columns if self.cleaned_data["task"] else _NO_TASK


def with_newer_settings(form: TaskForm, edited: set[str], now: Plan) -> TaskForm:
    """A copy of `form` whose unedited task settings are current, in case its tab is old."""
    values, current = QueryDict(mutable=True), QueryDict(plan_query(now))
    values.update(form.data)
    if form.cleaned_data["task"] == now.task:
        for name in (TASK_FIELDS - edited) & current.keys():
            values[name] = current[name]
    merged = type(form)(values)
    merged.full_clean()
    return merged


def set_for_class(classroom: Classroom, plan: Plan, fields: set[str]) -> None:
    """Store those parts of `plan` that these fields of its form decide."""
    columns = dict(plan.columns) if fields & TASK_FIELDS else {}
    if "level" in fields:
        columns["level"] = plan.level
    if "aloud" in fields:
        columns["reads_aloud"] = plan.reads_aloud
    if "lang" in fields:
        columns["language"] = plan.language
    Classroom.objects.filter(pk=classroom.pk).update(**columns)


def whiteboard_plan(classroom: Classroom) -> Plan:
    """The class's plan for the whiteboard. My box becomes the step that most pupils are on."""
    plan = replace(classroom.plan, on_whiteboard=True, lesson=classroom.pk)
    if not plan.traits.needs_a_pupil:
        return plan
    learners = learners_of(classroom.register()).values()
    steps = Counter(one.step for one in learners if one.mastery.last_played) or {Step.WITHIN_5: 1}
    return replace(plan, task=Task.STEP, step=max(STEPS, key=lambda step: steps.get(step, 0)))
