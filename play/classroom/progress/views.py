"""A class's progress over the term, and the paper and spreadsheet that come from it."""

from dataclasses import dataclass

from django import forms
from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from play.base.http import is_htmx, row_id, status_of
from play.base.locking import on_report_thread
from play.classroom.accounts.access import for_class, for_teacher
from play.classroom.models import Classroom, Pupil, Teacher
from play.classroom.progress.groups import (
    Promotion,
    TeachingGroup,
    groups_of,
    pairs_for,
    promotions_of,
    ranking_for,
)
from play.classroom.progress.overview import SinceForm
from play.classroom.progress.parents import Letter, certificates_for
from play.classroom.progress.pupil_progress import PupilProgress, progress_of, standings_of
from play.classroom.progress.report_views import CSV, save_as
from play.classroom.progress.spreadsheet import pupils_as_csv
from play.classroom.progress.weeks import Weeks
from play.practice.paper.worksheet import worksheet_url


@dataclass(frozen=True)
class ProgressScreen:
    progresses: list[PupilProgress]
    groups: list[TeachingGroup]
    promotions: list[Promotion]
    finished: list[PupilProgress]

    @classmethod
    def of(cls, progresses: list[PupilProgress]) -> "ProgressScreen":
        return cls(progresses, groups_of(progresses), *promotions_of(progresses))

    @property
    def has_answers(self) -> bool:
        return any(each.last_played for each in self.progresses)

    @property
    def rows(self) -> list[tuple[PupilProgress, Weeks]]:
        """Each pupil with their chart. The charts share weeks and scale, so they compare."""
        counts = [each.known_by_week for each in self.progresses]
        mondays = max(map(list, counts), key=len, default=[])
        highest = max((known for by_week in counts for known in by_week.values()), default=0)
        return [
            (each, Weeks({day: each.known_by_week.get(day, 0) for day in mondays}, highest))
            for each in self.progresses
        ]


@on_report_thread()
@require_safe
@for_class
def progress(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    screen = ProgressScreen.of(progress_of(classroom, classroom.register()))
    context = {"classroom": classroom, "screen": screen, "today": classroom.teacher.today()}
    return render(request, "classroom/progress/page.html", context)


class NotesForm(forms.Form):
    """The teacher's sentence for each child's parents."""

    def __init__(self, pupils: list[Pupil], data: QueryDict | None = None) -> None:
        super().__init__(data)
        for pupil in pupils:
            self.fields[f"note-{pupil.pk}"] = forms.CharField(
                label=_("Add a sentence about %(name)s") % {"name": pupil.name},
                initial=pupil.note,
                max_length=Pupil.note.field.max_length,
                required=False,
                show_hidden_initial=True,  # so that an older tab changes only what was typed in it
                widget=forms.TextInput({"dir": "auto", "autocomplete": "off"}),
            )


@on_report_thread()
@require_safe
@for_class
def parents(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    pupils = _asked_for(request, classroom)
    return _show_letters(request, classroom, pupils, NotesForm(pupils))


@require_POST
@for_class
def save_notes(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    pupils = _asked_for(request, classroom)
    form = NotesForm(pupils, request.POST)
    if not form.is_valid():
        return _show_letters(request, classroom, pupils, form)
    for pupil, field in zip(pupils, form, strict=True):
        # static/js/notes.js posts one sentence at a time. The whole form posts them all.
        if field.name in (request.POST if is_htmx(request) else form.changed_data):
            Pupil.objects.filter(pk=pupil.pk).update(note=form.cleaned_data[field.name])
    if is_htmx(request):
        return HttpResponse(status=204)
    query = {"pupil": pupils[0].pk} if "pupil" in request.GET else {}
    if "print" in request.POST:
        query["print"] = 1
    else:
        messages.success(request, _("Your sentences are saved."))
    return redirect(reverse("parents", args=[classroom.pk], query=query))


def _show_letters(
    request: HttpRequest, classroom: Classroom, pupils: list[Pupil], form: NotesForm
) -> HttpResponse:
    letters = list(zip(map(Letter, standings_of(classroom, pupils)), form, strict=True))
    context = {"classroom": classroom, "letters": letters, "form": form}
    context["today"] = classroom.teacher.today()
    return render(request, "classroom/progress/parents/page.html", context, status=status_of(form))


@on_report_thread()
@require_safe
@for_class
def weak_facts_sheet(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    """Redirect to a worksheet of the weakest facts or, with none, to the choice of a step."""
    progresses = standings_of(classroom, _asked_for(request, classroom))
    return redirect(worksheet_url(pairs_for(ranking_for(progresses))))


@on_report_thread()
@require_safe
@for_class
def certificates(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    earned = certificates_for(classroom, _asked_for(request, classroom))
    context = {"classroom": classroom, "certificates": earned, "today": classroom.teacher.today()}
    return render(request, "classroom/progress/certificates.html", context)


@on_report_thread()
@require_safe
@for_class
def pupils_sheet(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    return _pupils_of(request, classroom.teacher, [classroom])


@on_report_thread()
@require_safe
@for_teacher
def all_pupils_sheet(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    return _pupils_of(request, teacher, list(teacher.all_classes()))


def _pupils_of(request: HttpRequest, teacher: Teacher, classes: list[Classroom]) -> HttpResponse:
    form = SinceForm.asked_by(request, teacher.today())
    if not form.is_valid():
        raise BadRequest
    progresses = (each for one in classes for each in standings_of(one, one.register()))
    rows = pupils_as_csv(progresses, form.cleaned_data["since"])
    return HttpResponse(rows, content_type=CSV, headers=save_as("pupils.csv"))


def _asked_for(request: HttpRequest, classroom: Classroom) -> list[Pupil]:
    if "pupil" not in request.GET:
        return classroom.register()
    return [get_object_or_404(classroom.pupils, pk=row_id(request.GET["pupil"]))]
