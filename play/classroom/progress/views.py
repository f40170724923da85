"""A class's progress over the term, and the paper that comes from it."""

from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_safe

from play.base.http import row_id
from play.base.locking import on_report_thread
from play.classroom.accounts.access import for_class
from play.classroom.models import Classroom, Pupil
from play.classroom.progress.certificates import certificates_for
from play.classroom.progress.learning import learning_of, weak_facts
from play.classroom.progress.parents import Letter
from play.classroom.progress.rows import PupilRow, rows_of
from play.classroom.progress.tomorrow import Tomorrow
from play.classroom.progress.trend import TREND_WEEKS
from play.practice.learning.facts import Step
from play.practice.paper.worksheet import worksheet_url


@dataclass(frozen=True)
class ProgressScreen:
    rows: list[PupilRow]
    tomorrow: Tomorrow
    steps = tuple(Step)
    trend_weeks = TREND_WEEKS

    @property
    def has_answers(self) -> bool:
        return any(row.learning.last_played for row in self.rows)


@on_report_thread()
@require_safe
@for_class
def progress(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    rows = rows_of(learning_of(classroom, classroom.register()))
    context = {"classroom": classroom, "screen": ProgressScreen(rows, Tomorrow.of(rows))}
    return render(request, "classroom/progress/page.html", context)


@on_report_thread()
@require_safe
@for_class
def parents(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    letters = [Letter(each) for each in learning_of(classroom, _asked_for(request, classroom))]
    context = {"classroom": classroom, "letters": letters}
    return render(request, "classroom/progress/parents/page.html", context)


@on_report_thread()
@require_safe
@for_class
def weak_facts_sheet(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    """With no weak facts, it leads to the choice of a step."""
    return redirect(worksheet_url(weak_facts(classroom, _asked_for(request, classroom))))


@on_report_thread()
@require_safe
@for_class
def certificates(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    earned = certificates_for(classroom, _asked_for(request, classroom))
    context = {"classroom": classroom, "certificates": earned, "today": classroom.teacher.today()}
    return render(request, "classroom/progress/certificates.html", context)


def _asked_for(request: HttpRequest, classroom: Classroom) -> list[Pupil]:
    if "pupil" not in request.GET:
        return classroom.register()
    return [get_object_or_404(classroom.pupils, pk=row_id(request.GET["pupil"]))]
