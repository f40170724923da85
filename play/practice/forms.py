"""A plan, as the set-up form and as a link."""

from urllib.parse import urlencode

from django import forms

from play.practice.plans import GAME_SIZES, LEVEL_NAMES, TARGETS, Level, Plan, Task
from play.web.forms import DefaultingForm, choice

_UP_FRONT = (10, 20)


class PlanForm(DefaultingForm):
    task = choice(
        "Task",
        {Task.MAKE: "Make a number", Task.GAME: "The game"},
        "There is no task called “%(value)s”.",
    )
    target = choice(
        "Number to make",
        {n: f"Make {n}" for n in _UP_FRONT} | {n: n for n in TARGETS if n not in _UP_FRONT},
        "The number to make must be from 5 to 20, not “%(value)s”.",
    )
    tiles = choice("Tiles", {n: n for n in GAME_SIZES}, "The game has 9 or 12 tiles.")
    level = choice("Support", LEVEL_NAMES, "There is no support level called “%(value)s”.")
    level.initial = Level.TRY.value
    whiteboard = forms.BooleanField(required=False)

    def plan(self) -> Plan:
        data = self.cleaned_data
        task = Task(data["task"])
        size = int(data["target" if task is Task.MAKE else "tiles"])
        return Plan(task, size, Level(data["level"]), data["whiteboard"])


def plan_query(plan: Plan) -> str:
    fields = {"task": plan.task, "target" if plan.is_make else "tiles": plan.size}
    return urlencode(
        fields | {"level": plan.level} | ({"whiteboard": 1} if plan.on_whiteboard else {})
    )
