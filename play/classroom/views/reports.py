"""The report, on screen and as CSV, for the class or for one pupil."""

from hashlib import sha256

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from play.classroom.access import for_class
from play.classroom.models import Classroom, Pupil
from play.classroom.periods import PERIOD_NAMES, Period
from play.classroom.report import Report
from play.classroom.spreadsheet import as_csv
from play.web.http import is_htmx, row_id


@require_safe
@for_class
def report(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    period, pupil = _asked_for(request, classroom)
    context = {
        "classroom": classroom,
        "pupil": pupil,
        "period": period,
        "periods": PERIOD_NAMES.items(),
        "period_name": PERIOD_NAMES[period],
        "today": timezone.localdate(),
        "whose": f"&pupil={pupil.pk}" if pupil else "",
    }
    findings = render_to_string(
        "classroom/findings.html", context | {"report": Report.of(classroom, period, pupil)}
    )
    # Polling swaps the page only when it would look different, so reading is not disturbed.
    edition = sha256(findings.encode()).hexdigest()[:16]
    if is_htmx(request) and request.GET.get("poll") == edition:
        return HttpResponse(status=204)
    page = "classroom/live_findings.html" if is_htmx(request) else "classroom/report.html"
    return render(request, page, context | {"findings": findings, "edition": edition})


@require_safe
@for_class
def download(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    period, pupil = _asked_for(request, classroom)
    name = f"{slugify(classroom.name) or 'class'}-{period}-{timezone.localdate()}.csv"
    return HttpResponse(
        as_csv(Report.of(classroom, period, pupil)),
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, name)},
    )


def _asked_for(request: HttpRequest, classroom: Classroom) -> tuple[Period, Pupil | None]:
    try:
        period = Period(request.GET.get("period", Period.TODAY))
    except ValueError as error:
        raise BadRequest from error
    if "pupil" not in request.GET:
        return period, None
    return period, get_object_or_404(classroom.pupils, pk=row_id(request.GET["pupil"]))
