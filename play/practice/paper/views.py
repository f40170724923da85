"""Pages to print: a worksheet with its answers, and a box to play with real dice."""

import re
from collections.abc import Callable
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.functional import lazy
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe

from play.base.forms import DefaultingForm, choice
from play.base.http import status_of
from play.base.languages import language_choice
from play.base.text import translated
from play.board.words import house_rules
from play.learning.facts import PAIRS, STEP_NAMES, Pair, Step
from play.learning.strategies import explain
from play.practice.forms import SumField
from play.practice.paper.worksheet import Worksheet
from play.practice.tasks.plans import Ways
from play.rules import Rules
from play.rules.house_rules import BOX_SIZES

_FACT = re.compile(r"(\d{1,3})[-+ ](\d{1,3})")  # a plus in an address arrives as a space
_NO_SUCH_FACT = gettext_lazy("Those are not facts within 20. Choose a step instead.")

_tiles: Callable[[int], str] = lazy(lambda size: house_rules(Rules(size))[0], str)

_ROUNDS_TO_SCORE, _PLAYERS_TO_SCORE = 5, 4


class WorksheetForm(DefaultingForm):
    step = choice(
        gettext_lazy("Step"),
        translated(STEP_NAMES),
        gettext_lazy("There is no such step. Choose one of these."),
    )
    step.initial = Step.WITHIN_5.value
    facts = forms.CharField(required=False)
    example = SumField(required=False)
    ways = choice(
        gettext_lazy("Ask"),
        {
            "both": gettext_lazy("Both"),
            "add": gettext_lazy("Adding"),
            "take": gettext_lazy("Taking away"),
        },
    )
    mix = forms.IntegerField(min_value=0, max_value=10**9, initial=0)
    lang = language_choice()

    def clean_facts(self) -> list[Pair]:
        found = [_FACT.fullmatch(fact) for fact in self.cleaned_data["facts"].split(",") if fact]
        pairs = [Pair.of(int(parts[1]), int(parts[2])) for parts in found if parts]
        if len(pairs) < len(found) or not set(pairs) <= set(PAIRS):
            raise forms.ValidationError(_NO_SUCH_FACT)
        return list(dict.fromkeys(pairs))

    def worksheet(self) -> Worksheet:
        data = self.cleaned_data
        ways = Ways(data["ways"]).allowed
        if data["facts"]:
            sheet = Worksheet.of(data["facts"], ways, data["mix"])
        else:
            sheet = Worksheet.of_step(Step(data["step"]), ways, data["mix"])
        return sheet.below(data["example"]) if data["example"] else sheet


class PaperBoxForm(DefaultingForm):
    tiles = choice(
        gettext_lazy("Tiles"),
        {n: _tiles(n) for n in BOX_SIZES},
        gettext_lazy("A box has 9, 10 or 12 tiles."),
    )
    lang = language_choice()


@require_safe
def worksheet(request: HttpRequest) -> HttpResponse:
    form = WorksheetForm(request.GET)
    context: dict[str, Any] = {"form": form}
    if form.is_valid():
        chosen = form.cleaned_data
        context |= {
            "sheet": form.worksheet(),
            "step": None if chosen["facts"] else Step(chosen["step"]),
            "facts_asked_for": len(chosen["facts"]),
            "example": chosen["example"] and explain(chosen["example"]),
            "next_mix": chosen["mix"] + 1,
        }
    return render(request, "practice/paper/worksheet.html", context, status=status_of(form))


@require_safe
def paper_box(request: HttpRequest) -> HttpResponse:
    form = PaperBoxForm(request.GET)
    context: dict[str, Any] = {"form": form}
    if form.is_valid():
        context |= {
            "tiles": sorted(Rules(int(form.cleaned_data["tiles"])).full_box),
            "rounds": range(1, _ROUNDS_TO_SCORE + 1),
            "players": range(_PLAYERS_TO_SCORE),
        }
    return render(request, "practice/paper/box.html", context, status=status_of(form))
