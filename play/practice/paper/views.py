"""Show a page to print, under the links that change it."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from play.practice.facts import Step
from play.practice.paper.forms import PaperBoxForm, WorksheetForm
from play.rules import Rules
from play.web.http import status_of

_ROUNDS_TO_SCORE, _PLAYERS_TO_SCORE = 5, 4


@never_cache  # it may show what one child finds hard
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
            "next_mix": chosen["mix"] + 1,
        }
    return render(request, "paper/worksheet.html", context, status=status_of(form))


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
    return render(request, "paper/box.html", context, status=status_of(form))
