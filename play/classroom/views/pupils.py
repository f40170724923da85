"""One pupil: their name and task, and their turns."""

from copy import copy

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import dateformat, timezone
from django.views.decorators.http import require_POST

from play.classroom import edits, moving, namesakes, receipts, removing
from play.classroom.access import for_class
from play.classroom.forms import PupilForm
from play.classroom.models import Classroom, Pupil, PupilTurn
from play.classroom.past_turns import PastTurn
from play.classroom.setting import TASK_FIELDS, OwnTaskForm
from play.classroom.views.asking import Question, ask
from play.web.http import form_page, posted, row_id, status_of
from shutbox_site.locking import lock_session, locks_for_itself
from shutbox_site.scrubbing import scrub

_TURNS_ON_A_PAGE = 10


@form_page
@for_class
def edit(request: HttpRequest, classroom: Classroom, pupil_id: int) -> HttpResponse:
    pupil = get_object_or_404(classroom.pupils, pk=pupil_id)
    form = PupilForm(posted(request), instance=copy(pupil))
    task_form = OwnTaskForm(request.POST) if form.is_bound else OwnTaskForm.showing(pupil)
    if task_form.is_valid() and form.is_valid():
        _save_edits(pupil, request.POST, form, task_form)
        messages.success(request, "Saved. A new task or level applies from their next turn.")
        return redirect("pupil", classroom.pk, pupil.pk)
    turns = pupil.turns.prefetch_related("answers").order_by("-started_at", "-pk")
    page = Paginator(turns, _TURNS_ON_A_PAGE).get_page(request.GET.get("page"))
    others = [other for other in classroom.register() if other != pupil]
    context = {
        "classroom": classroom,
        "pupil": pupil,
        "form": form,
        "task_form": task_form,
        "was": edits.first_shown(posted(request), form, task_form),
        "page": page,
        "past_turns": [PastTurn.of(turn) for turn in page],
        "others": others,
        "has_a_namesake": namesakes.called(pupil.name, others),
    }
    status = max(status_of(form), status_of(task_form))
    return render(request, "classroom/pupil.html", context, status=status)


def _save_edits(pupil: Pupil, sent: QueryDict, form: PupilForm, task_form: OwnTaskForm) -> None:
    edited = edits.edited(sent, form)
    columns = {name: value for name, value in form.cleaned_data.items() if name in edited}
    if edits.edited(sent, task_form) & TASK_FIELDS:
        columns |= task_form.columns()
    Pupil.objects.filter(pk=pupil.pk).update(**columns)
    if "name" in edited:
        scrub(Pupil)


@require_POST
@for_class
def move_turn(request: HttpRequest, classroom: Classroom, turn_id: int) -> HttpResponse:
    turn = get_object_or_404(PupilTurn, pupil__classroom=classroom, pk=turn_id)
    pupil = get_object_or_404(classroom.pupils, pk=row_id(request.POST.get("to", "")))
    moving.move_turn(turn, pupil)
    messages.success(request, "The turn now belongs to this pupil.")
    return redirect("pupil", classroom.pk, pupil.pk)


@form_page
@for_class
def delete_turn(request: HttpRequest, classroom: Classroom, turn_id: int) -> HttpResponse:
    turn = get_object_or_404(PupilTurn, pupil__classroom=classroom, pk=turn_id)
    began = dateformat.format(timezone.localtime(turn.started_at), "l j F, H:i")
    question = Question(
        "Delete this turn?",
        "Its answers will be gone for good, from the report and from what the pupil knows.",
        "Yes, delete",
        reverse("pupil", args=[classroom.pk, turn.pupil_id]),
        details=[f"{turn.pupil} played it on {began}: {turn}."],
    )
    if not question.is_confirmed_by(request):
        return ask(request, question)
    removing.remove_turn(turn)
    return receipts.done(request, "The turn is deleted.", question.back)


@locks_for_itself
@form_page
@for_class
def delete(request: HttpRequest, classroom: Classroom, pupil_id: int) -> HttpResponse:
    leaver = classroom.pupils.filter(pk=pupil_id)
    question = Question(
        f"Delete {get_object_or_404(leaver)}?",
        "Their name, turns and answers will be gone for good.",
        "Yes, delete",
        reverse("pupil", args=[classroom.pk, pupil_id]),
    )
    if not question.is_confirmed_by(request):
        return ask(request, question)
    removing.clear_history(leaver)
    lock_session(request)
    removing.remove_pupils(leaver)
    return receipts.done(request, "The pupil is deleted.", reverse("class", args=[classroom.pk]))
