"""A class's progress over the term, and the paper and spreadsheet that come from it."""

from django import forms
from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from play.base.http import is_htmx, status_of
from play.classroom.accounts.access import for_class, for_teacher, pupils_asked_for
from play.classroom.models import Classroom, Pupil, Teacher
from play.classroom.progress.groups import groups_of, promotions_of
from play.classroom.progress.overview import SinceForm
from play.classroom.progress.parents import certificates_for, letters_for
from play.classroom.progress.periods import Period, Scope
from play.classroom.progress.pupil_progress import STEP_STATES, progress_of
from play.classroom.progress.report_views import CSV, XLSX, save_as
from play.classroom.progress.spreadsheet import file_name, pupils_as_csv, steps_as_xlsx
from play.learning.curriculum import LINES
from play.learning.knowledge import to_teach
from play.learning.teaching import pairs_for
from play.practice.paper.worksheet import worksheet_url

_GRID = {"states": list(STEP_STATES), "curriculum": LINES}


@require_safe
@for_class
def progress(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    progresses = progress_of(classroom, classroom.register())
    promotions, finished = promotions_of(progresses)
    context = {
        "classroom": classroom,
        "today": classroom.teacher.today(),
        "progresses": progresses,
        "has_answers": any(each.mastery.last_played for each in progresses),
        "groups": groups_of(progresses),
        "promotions": promotions,
        "finished": finished,
    }
    return render(request, "classroom/progress/page.html", context | _GRID)


@require_safe
@for_class
def steps(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    progresses = progress_of(classroom, classroom.register())
    context = {"classroom": classroom, "today": classroom.teacher.today(), "progresses": progresses}
    return render(request, "classroom/progress/steps.html", context | _GRID)


@require_safe
@for_class
def steps_workbook(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    book = steps_as_xlsx(progress_of(classroom, classroom.register()))
    name = file_name(Scope(classroom, Period.TODAY), "steps")
    return HttpResponse(book, content_type=XLSX, headers=save_as(f"{name}.xlsx"))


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


@require_safe
@for_class
def parents(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    pupils = pupils_asked_for(request, classroom)
    return _show_letters(request, classroom, pupils, NotesForm(pupils))


@require_POST
@for_class
def save_notes(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    pupils = pupils_asked_for(request, classroom)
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
    letters = list(zip(letters_for(classroom, pupils), form, strict=True))
    context = {"classroom": classroom, "letters": letters, "form": form}
    context["today"] = classroom.teacher.today()
    return render(request, "classroom/progress/parents/page.html", context, status=status_of(form))


@require_safe
@for_class
def weak_facts_sheet(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    """Redirect to a worksheet of the weakest facts or, with none, to the choice of a step."""
    progresses = progress_of(classroom, pupils_asked_for(request, classroom))
    return redirect(worksheet_url(pairs_for(to_teach(each.mastery for each in progresses))))


@require_safe
@for_class
def certificates(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    earned = certificates_for(pupils_asked_for(request, classroom))
    context = {"classroom": classroom, "certificates": earned, "today": classroom.teacher.today()}
    return render(request, "classroom/progress/certificates.html", context)


@require_safe
@for_class
def pupils_sheet(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    return _pupils_of(request, classroom.teacher, [classroom])


@require_safe
@for_teacher
def all_pupils_sheet(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    return _pupils_of(request, teacher, list(teacher.all_classes()))


def _pupils_of(request: HttpRequest, teacher: Teacher, classes: list[Classroom]) -> HttpResponse:
    form = SinceForm.asked_by(request, teacher.today())
    if not form.is_valid():
        raise BadRequest
    progresses = (each for one in classes for each in progress_of(one, one.register()))
    rows = pupils_as_csv(progresses, form.cleaned_data["since"])
    return HttpResponse(rows, content_type=CSV, headers=save_as("pupils.csv"))
