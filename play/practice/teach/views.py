"""`/practice/teach/`. The address holds all of its state, so any moment of it can be a link."""

import random
from dataclasses import replace
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from play.base.forms import DefaultingForm
from play.base.http import status_of
from play.base.languages import language_choice, speak
from play.board.help import WHOLE_ANSWER, solved, strategy_scene
from play.board.pictures import part_whole
from play.learning.facts import PAIRS, Asked, Way, askings
from play.learning.strategies import Strategy, explanations, sums_like
from play.practice.forms import SumField, lesson_field, link_to
from play.practice.tasks.plans import Plan

_FIRST_NUMBERS = (*range(21), *range(30, 101, 10))


class TeachForm(DefaultingForm):
    sum = SumField(required=False)
    strategy = forms.ChoiceField(choices=[(each, each) for each in Strategy], required=False)
    step = forms.IntegerField(min_value=0, max_value=WHOLE_ANSWER, initial=0)
    show = forms.ChoiceField(choices=[("ways", "ways"), ("family", "family")], required=False)
    first = forms.IntegerField(min_value=0, max_value=100, required=False)
    lesson = lesson_field()
    lang = language_choice()


@require_safe
def teach(request: HttpRequest) -> HttpResponse:
    form = TeachForm(request.GET)
    is_valid, chosen = form.is_valid(), form.cleaned_data
    speak(chosen.get("lang", ""))
    context = {"form": form, "lesson": chosen.get("lesson"), "language": chosen.get("lang") or None}
    if is_valid and chosen["sum"]:
        return render(request, "practice/teach/sum.html", context | _teaching(chosen))
    context |= {"numbers": _FIRST_NUMBERS, "ways": _starting_with(chosen.get("first"))}
    return render(request, "practice/teach/choose.html", context, status=status_of(form))


def _starting_with(first: int | None) -> list[list[Asked]]:
    """The sums that are written with this number first, in a list for each way."""
    every = sorted((a for pair in PAIRS for a in askings(pair)), key=lambda a: (a.shown, a.other))
    starting = [a for a in every if (a.total if a.way is Way.TAKE else a.shown) == first]
    ways = ([a for a in starting if a.way is way] for way in (Way.TOTAL, Way.TAKE, Way.PART))
    return [sums for sums in ways if sums]


def _teaching(chosen: dict[str, Any]) -> dict[str, Any]:
    asked, step = chosen["sum"], chosen["step"]
    every = explanations(asked)
    explanation = next((each for each in every if each.strategy == chosen["strategy"]), every[0])
    plan = replace(
        Plan.of_sums([asked, *sums_like(explanation)]),
        on_whiteboard=True,
        language=chosen["lang"],
        lesson=chosen["lesson"] or 0,
    )
    context = {
        "asked": asked,
        "strategy": explanation.strategy,
        "scene": strategy_scene(explanation, step),
        "step": step,
        "is_answered": step == WHOLE_ANSWER,
        "has_other_ways": len(every) > 1,
        "one_like_it": random.choice([a for a in sums_like(explanation) if a.about != asked.about]),
        "play_it": link_to(plan),
    }
    if chosen["show"] == "ways":
        context["ways"] = [(each.strategy, strategy_scene(each, step=2)) for each in every]
    if chosen["show"] == "family" and isinstance(asked, Asked):
        parts = (asked.shown, asked.other)
        sums = (Asked(way, *two) for way in (Way.TOTAL, Way.TAKE) for two in (parts, parts[::-1]))
        context["family"] = list(dict.fromkeys(map(solved, sums)))
        context["part_whole"] = part_whole(asked.total, parts)
    return context
