"""Paste a class list, check the preview, and save."""

from hashlib import sha256
from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render

from play.classroom.access import for_class
from play.classroom.enrolling import Preview, too_many
from play.classroom.forms import LARGEST_PASTE
from play.classroom.models import MOST_PUPILS, Classroom
from play.classroom.roster import read_every_cell, read_list
from play.classroom.roster.table import has_letters
from play.web.http import form_page
from shutbox_site.locking import slow

_MOST_LEFT_OUT_SHOWN = 8
_MOST_LINES_WORTH_READING = 10 * MOST_PUPILS


@slow
@form_page
@for_class
def paste(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    """Reads the list and saves nothing, so it needs no lock however long the list is."""
    text = request.POST.get("list", "")
    if request.method != "POST":
        return _show(request, classroom, {})
    if len(text.encode()) > LARGEST_PASTE:
        error = (
            f"A list can be {LARGEST_PASTE // 1000} kB at most. Paste only the columns of names."
        )
        return _show(request, classroom, {"error": error})

    lines = sum(map(has_letters, text.splitlines()))
    if lines > _MOST_LINES_WORTH_READING:
        error = f"A class can have {MOST_PUPILS} pupils at most, and that list has {lines} lines."
        return _show(request, classroom, {"error": error})

    other_order = request.POST.get("order") == "other"
    is_grid = request.POST.get("order") == "cells"
    reading = read_every_cell(text) if is_grid else read_list(text, other_order)
    context: dict[str, Any] = {"left_out": reading.left_out[:_MOST_LEFT_OUT_SHOWN]}
    context["more_left_out"] = len(reading.left_out[_MOST_LEFT_OUT_SHOWN:])
    if not reading.names:
        context["error"] = "No names were found. Try one name on each line."
    elif len(reading.names) > MOST_PUPILS:
        context["error"] = too_many(len(reading.names))
    else:
        context["preview"] = Preview.of(classroom, [(name, "") for name in reading.names])
        if reading.order_is_a_guess:
            context["switch_to"] = "first" if other_order else "other"
    return _show(request, classroom, context)


@form_page
@for_class
def save(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    typed, digest = _typed_rows(request.POST), _digest(request.POST.get("list", ""))
    if not typed or request.POST.get("previewed", digest) != digest:
        # The pasted text was edited after its preview, so it needs a new one.
        return redirect("class-list", classroom.pk, preserve_request=True)
    if len(typed) > MOST_PUPILS:
        text = "\n".join(name for name, _ in typed)
        return _show(request, classroom, {"error": too_many(len(typed)), "text": text})
    preview = Preview.of(classroom, typed)
    if preview.obstacle:
        return _show(request, classroom, {"preview": preview, "error": preview.obstacle})
    preview.save()
    return redirect("class", classroom.pk)


def _digest(text: str) -> str:
    return sha256(" ".join(text.split()).encode()).hexdigest()


def _typed_rows(form: QueryDict) -> list[tuple[str, str]]:
    return [(name, form.get(f"is-{row}", "")) for row, name in enumerate(form.getlist("name"))]


def _show(request: HttpRequest, classroom: Classroom, context: dict[str, Any]) -> HttpResponse:
    context = {"classroom": classroom, "text": request.POST.get("list", "")} | context
    context["previewed"] = _digest(str(context["text"]))
    status = 422 if "error" in context else 200
    return render(request, "classroom/class_list.html", context, status=status)
