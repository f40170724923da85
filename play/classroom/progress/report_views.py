"""The report, on screen and as spreadsheets, for the class or for one pupil."""

from dataclasses import replace
from datetime import date
from hashlib import sha256
from typing import Any

from django import forms
from django.core.exceptions import BadRequest
from django.core.validators import MaxValueValidator, MinValueValidator
from django.http import (
    HttpRequest,
    HttpResponse,
    HttpResponseBase,
    StreamingHttpResponse,
)
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe

from play.base.http import is_htmx, status_of
from play.base.text import Text
from play.classroom.accounts.access import for_class, pupils_asked_for
from play.classroom.models import Classroom
from play.classroom.progress.periods import DATES, PERIOD_NAMES, Period, Scope, Span
from play.classroom.progress.report import Report
from play.classroom.progress.spreadsheet import answers_as_csv, as_csv, file_name, report_as_xlsx

CSV = "text/csv; charset=utf-8"
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_MOST_ROWS_IN_MEMORY = 20_000


class DayField(forms.DateField):
    widget = forms.DateInput(
        {"type": "date", "placeholder": gettext_lazy("dd/mm/yyyy")}, format="%Y-%m-%d"
    )
    default_validators = [
        MinValueValidator(date(2000, 1, 1), gettext_lazy("Choose a day in this century.")),
        MaxValueValidator(date(2099, 12, 31), gettext_lazy("Choose a day in this century.")),
    ]
    default_error_messages = {
        "required": gettext_lazy("Choose a day."),
        "invalid": gettext_lazy("That is not a day. Write it like 31/01/2026."),
    }

    def __init__(self, label: Text) -> None:
        # A browser with no date picker sends what was typed.
        super().__init__(label=label, label_suffix="", input_formats=["%Y-%m-%d", "%d/%m/%Y"])


class DatesForm(forms.Form):
    first = DayField(gettext_lazy("From"))
    last = DayField(gettext_lazy("To"))

    def clean(self) -> dict[str, Any]:
        if not self.errors and self.cleaned_data["first"] > self.cleaned_data["last"]:
            self.add_error("last", _("The last day cannot come before the first."))
        return self.cleaned_data

    def span(self) -> Span:
        return Span(self.cleaned_data["first"], self.cleaned_data["last"])


@require_safe
@for_class
def report(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    scope, dates = _asked_for(request, classroom)
    edition, found = "", None  # until the dates make sense
    if not (dates and dates.errors):
        edition = _edition(scope)  # first, so that an answer on its way in changes the next one
        if is_htmx(request) and request.GET.get("poll") == edition:
            return HttpResponse(status=204)
        found = Report.of(scope)
    dates = dates or DatesForm(initial=scope.span._asdict())
    context = {
        "classroom": classroom,
        "scope": scope,
        "tabs": [replace(scope, period=period) for period in PERIOD_NAMES],
        "dates": dates,
        "edition": edition,
        "report": found,
    }
    page = f"classroom/progress/report/{'findings' if is_htmx(request) and found else 'page'}.html"
    return render(request, page, context, status=status_of(dates))


@require_safe
@for_class
def download(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    scope = _asked_to_download(request, classroom)
    rows = as_csv(Report.of(scope))
    return HttpResponse(rows, content_type=CSV, headers=save_as(f"{file_name(scope)}.csv"))


@require_safe
@for_class
def download_workbook(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    scope = _asked_to_download(request, classroom)
    book = report_as_xlsx(Report.of(scope))
    return HttpResponse(book, content_type=XLSX, headers=save_as(f"{file_name(scope)}.xlsx"))


@require_safe
@for_class
def download_answers(request: HttpRequest, classroom: Classroom) -> HttpResponseBase:
    scope = _asked_to_download(request, classroom)
    is_big = scope.answers().count() > _MOST_ROWS_IN_MEMORY
    respond = StreamingHttpResponse if is_big else HttpResponse
    headers = save_as(f"{file_name(scope, 'answers')}.csv")
    return respond(answers_as_csv(scope), content_type=CSV, headers=headers)


def _asked_for(request: HttpRequest, classroom: Classroom) -> tuple[Scope, DatesForm | None]:
    pupil = pupils_asked_for(request, classroom)[0] if "pupil" in request.GET else None
    period = request.GET.get("period", Period.TODAY)
    if period == DATES:
        dates = DatesForm(request.GET)
        span = dates.span() if dates.is_valid() else Span(None, classroom.teacher.today())
        return Scope(classroom, span, pupil), dates
    if period not in PERIOD_NAMES:
        raise BadRequest
    return Scope(classroom, Period(period), pupil), None


def _asked_to_download(request: HttpRequest, classroom: Classroom) -> Scope:
    scope, dates = _asked_for(request, classroom)
    if dates and dates.errors:
        raise BadRequest
    return scope


def _edition(scope: Scope) -> str:
    """A digest that changes whenever the report could, from one small query.

    A teacher's every change raises the class's revision, and a pupil can only add to today.
    """
    classroom, today = scope.classroom, scope.classroom.teacher.today()
    is_over = scope.span.last < today
    answers = 0 if is_over else replace(scope, period=Period.TODAY).answers().count()
    signs = (classroom.revision, classroom.teacher.time_zone, today, answers)
    return sha256(repr(signs).encode()).hexdigest()[:16]


def save_as(name: str) -> dict[str, str]:
    return {"Content-Disposition": str(content_disposition_header(True, name))}
