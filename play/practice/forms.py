"""A plan, as the set-up form and as a link."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any, cast
from urllib.parse import urlencode

from django import forms
from django.http import QueryDict
from django.urls import reverse
from django.utils.functional import lazy
from django.utils.translation import gettext_lazy

from play.base.forms import DefaultingForm, choice
from play.base.languages import language_choice
from play.base.text import Text, translated
from play.learning.evidence import LEVEL_NAMES, Level
from play.learning.facts import PAIRS, STEP_NAMES, Dots, Pair, Step, Sum, read_sum
from play.practice.tasks.plans import (
    GAME_SIZES,
    MOST_FACTS,
    TARGETS,
    TRAITS,
    WAYS_NAMES,
    Plan,
    Task,
)

CHOOSING = "choose"
_UP_FRONT = (10, 20)
CLASS_TASKS = [task for task in Task if TRAITS[task].is_offered]
LINK_TASKS = [task for task in Task if not TRAITS[task].needs_a_pupil]
_LOOKS = {"target": "numbers targets", "tiles": "numbers", "step": "steps", "ways": ""}
_BAD_SUM = gettext_lazy("Choose a sum within 20, or one in tens within 100.")
_BAD_FACTS = gettext_lazy("List 1 to 12 facts within 20, such as facts=3-4,2-5.")


_RECOMMENDED = gettext_lazy("My box (recommended)")
_make: Callable[[int], str] = lazy(lambda size: Plan(Task.MAKE, size).name, str)


def _uses(task: str, field: str) -> bool:
    traits = TRAITS[Task(task)]
    return field in (traits.size_field, *traits.settings)


def task_choice(tasks: list[Task], blank: Text | None = None) -> forms.ChoiceField:
    """`blank` labels a first choice of no task at all."""
    labels: dict[str, Text] = {
        task: _RECOMMENDED if TRAITS[task].needs_a_pupil else TRAITS[task].label for task in tasks
    }
    options = {"": blank, **labels} if blank is not None else labels
    field = choice(
        gettext_lazy("Task"), options, gettext_lazy("There is no task called “%(value)s” here.")
    )
    field.required = blank is None
    field.initial = Task.MAKE.value if blank is None else ""
    return field


class FactsField(forms.Field):
    """A list of facts such as "3-4,2-5", which gives the two parts of each."""

    def to_python(self, value: Any) -> tuple[Pair, ...]:
        if not value:
            return ()
        if not re.fullmatch(r"(\d{1,3}-\d{1,3},)+", f"{value},"):
            raise forms.ValidationError(_BAD_FACTS)
        pairs = dict.fromkeys(Pair.of(*map(int, fact.split("-"))) for fact in value.split(","))
        if len(pairs) > MOST_FACTS or not all(pair in PAIRS for pair in pairs):
            raise forms.ValidationError(_BAD_FACTS)
        return tuple(pairs)


class SumField(forms.Field):
    """A question, written as `data-question` gives it. The "=?" at its end may be left off."""

    def to_python(self, value: Any) -> Sum | None:
        if not value:
            return None
        # A plus in an address arrives as a space.
        code = re.sub(r"(?<=\d) +(?=[\d?])", "+", value).replace(" ", "").replace("−", "-")
        code = re.sub(r"\d", lambda digit: str(int(digit[0])), code)  # such as Arabic's digits
        try:
            if code.startswith("#"):
                return read_sum(f"{code} {Dots.FRAME}")
            return read_sum(code if "=" in code else f"{code}=?")
        except ValueError:
            raise forms.ValidationError(_BAD_SUM) from None


def lesson_field() -> forms.IntegerField:
    return forms.IntegerField(min_value=1, required=False)


class PlanForm(DefaultingForm):
    task = task_choice(LINK_TASKS)
    target = choice(
        gettext_lazy("Number to make"),
        {n: _make(n) for n in _UP_FRONT} | {n: n for n in TARGETS if n not in _UP_FRONT},
        gettext_lazy("The number to make must be from 5 to 20, not “%(value)s”."),
    )
    tiles = choice(
        gettext_lazy("Tiles in the game"),
        {n: n for n in GAME_SIZES},
        gettext_lazy("The game has 9 or 12 tiles."),
    )
    step = choice(
        gettext_lazy("Step"),
        translated(STEP_NAMES),
        gettext_lazy("There is no step called “%(value)s”."),
    )
    step.initial = Step.WITHIN_5.value
    ways = choice(
        gettext_lazy("The step’s questions"),
        WAYS_NAMES,
        gettext_lazy("Choose add, take or both, not “%(value)s”."),
    )
    facts = FactsField(required=False, widget=forms.HiddenInput)
    level = choice(
        gettext_lazy("Support"),
        translated(LEVEL_NAMES),
        gettext_lazy("There is no support level called “%(value)s”."),
    )
    level.initial = Level.TRY.value
    aloud = forms.BooleanField(label=gettext_lazy("Read each question aloud"), required=False)
    lang = language_choice(gettext_lazy("Each device’s own"))
    whiteboard = forms.BooleanField(required=False)
    lesson = lesson_field()

    def __init__(self, data: QueryDict) -> None:
        if data.get("task") == Task.MINE and not data.get("level"):
            data = data.copy()
            data["level"] = Level.AUTO
        super().__init__(data)
        # A task that only a link can give is on the form only when the link gave it.
        shown = ("", *CLASS_TASKS, data.get("task"))
        field = self._task_field
        field.choices = [option for option in field.widget.choices if option[0] in shown]

    def clean(self) -> None:
        data = self.cleaned_data
        if data.get("task") and _uses(data["task"], "facts") and data.get("facts") == ():
            self.add_error("facts", _BAD_FACTS)

    def tasks(self) -> list[Task]:
        return [Task(value) for value, _ in self._task_field.widget.choices if value]

    def settings(self) -> list[tuple[forms.BoundField, str, list[Task]]]:
        """Each field that only some tasks use, with its CSS class and those tasks."""
        return [
            (self[name], look, [task for task in self.tasks() if _uses(task, name)])
            for name, look in _LOOKS.items()
        ]

    @property
    def _task_field(self) -> forms.ChoiceField:
        return cast(forms.ChoiceField, self.fields["task"])

    def plan(self) -> Plan:
        data = self.cleaned_data
        plan = Plan.stored(
            data["task"],
            int(data.get(TRAITS[data["task"]].size_field, 0)),
            data["level"] or Level.TRY,
            data["step"],
            data["ways"],
            bool(data["aloud"]),
            data["facts"],
        )
        lesson = (data["lesson"] or 0) if data["whiteboard"] else 0
        return replace(plan, on_whiteboard=data["whiteboard"], language=data["lang"], lesson=lesson)


class ClassPlanForm(PlanForm):
    task = task_choice(CLASS_TASKS)


def plan_query(plan: Plan) -> str:
    traits = plan.traits
    facts = ",".join(f"{pair.low}-{pair.high}" for pair in plan.facts)
    settings = {"step": plan.step, "ways": plan.ways, "facts": facts}
    fields = {
        "task": plan.task,
        traits.size_field: plan.size,
        **{name: settings[name] for name in traits.settings},
        "level": plan.level,
        "aloud": int(plan.reads_aloud),
        "lang": plan.language,
        "whiteboard": int(plan.on_whiteboard),
        "lesson": plan.lesson,
    }
    return urlencode({name: value for name, value in fields.items() if value}, safe=",")


def link_to(plan: Plan) -> str:
    return f"{reverse('practice')}?{plan_query(plan)}"


def link_to_set_up(plan: Plan) -> str:
    """The address of the set-up form, with this plan's choices ticked."""
    return f"{link_to(plan)}&{CHOOSING}=1"
