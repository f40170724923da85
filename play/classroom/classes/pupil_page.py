"""One pupil: how they are doing, their turns and their settings."""

from copy import copy
from typing import NamedTuple

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import dateformat, timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from play.base.database import scrub
from play.base.http import form_page, posted, row_id, status_of
from play.classroom.accounts import receipts
from play.classroom.accounts.access import for_class
from play.classroom.accounts.confirmation import Confirmation, ask
from play.classroom.classes import forms, removal, transfers
from play.classroom.classes.forms import PupilForm
from play.classroom.classes.tasks import TASK_FIELDS, OwnTaskForm, with_newer_settings
from play.classroom.learners import stored_fact
from play.classroom.models import Classroom, Pupil, PupilTurn, RecordedAnswer
from play.classroom.progress.groups import TeachingGroup, promotions_of
from play.classroom.progress.parents import letters_for
from play.classroom.progress.pupil_progress import describe
from play.classroom.progress.report import Tally
from play.learning.evidence import Level, Outcome
from play.learning.facts import Asked
from play.practice.ending import written

_TURNS_ON_A_PAGE = 10


class PastTurn(NamedTuple):
    turn: PupilTurn
    answered: int
    tally: Tally
    needed_help: list[str]

    @classmethod
    def of(cls, turn: PupilTurn) -> "PastTurn":
        answers, tally = sorted(turn.answers.all(), key=lambda answer: answer.number), Tally()
        for answer in answers:
            tally.add(answer.outcome, (answer.support or turn.level) == Level.SHOW, 1)
        missed = [_as_asked(answer) for answer in answers if answer.outcome == Outcome.HELPED]
        return cls(turn, len(answers), tally, list(dict.fromkeys(missed)))


def _as_asked(answer: RecordedAnswer) -> str:
    try:
        return str(Asked.read(answer.asked))
    except ValueError:
        fact = stored_fact(answer.kind, answer.parts, answer.total)
        return describe(fact.about) if fact.about else written(fact)


@form_page
@for_class
def edit(request: HttpRequest, classroom: Classroom, pupil_id: int) -> HttpResponse:
    pupil = get_object_or_404(classroom.pupils, pk=pupil_id)
    form = PupilForm(posted(request), instance=copy(pupil))
    task_form = OwnTaskForm(request.POST) if form.is_bound else OwnTaskForm.showing(pupil)
    if task_form.is_valid() and form.is_valid():
        _save_edits(pupil, request.POST, form, task_form)
        messages.success(request, _("Saved. A new task or support applies from their next turn."))
        return redirect("pupil", classroom.pk, pupil.pk)
    turns = pupil.turns.prefetch_related("answers").order_by("-started_at", "-pk")
    page = Paginator(turns, _TURNS_ON_A_PAGE).get_page(request.GET.get("page"))
    others = [other for other in classroom.register() if other != pupil]
    [letter] = letters_for(classroom, [pupil])  # so that class and home teach the same sums
    progress = letter.progress
    context = {
        "classroom": classroom,
        "pupil": pupil,
        "progress": progress,
        "group": TeachingGroup(letter.topic, [progress]),
        "promotions": promotions_of([progress])[0],
        "form": form,
        "task_form": task_form,
        "was": forms.first_shown(posted(request), form, task_form),
        "page": page,
        "past_turns": [PastTurn.of(turn) for turn in page],
        "others": others,
        "has_a_namesake": forms.called(pupil.name, others),
    }
    status = max(status_of(form), status_of(task_form))
    return render(request, "classroom/classes/pupils/pupil.html", context, status=status)


def _save_edits(pupil: Pupil, sent: QueryDict, form: PupilForm, task_form: OwnTaskForm) -> None:
    edited = forms.edited(sent, form)
    columns = {name: value for name, value in form.cleaned_data.items() if name in edited}
    if settings := forms.edited(sent, task_form) & TASK_FIELDS:
        columns |= with_newer_settings(task_form, settings, pupil.plan).columns()
    Pupil.objects.filter(pk=pupil.pk).update(**columns)
    if "name" in edited:
        scrub(Pupil)


@require_POST
@for_class
def move_turn(request: HttpRequest, classroom: Classroom, turn_id: int) -> HttpResponse:
    turn = get_object_or_404(PupilTurn, pupil__classroom=classroom, pk=turn_id)
    pupil = get_object_or_404(classroom.pupils, pk=row_id(request.POST.get("to", "")))
    transfers.move_turn(turn, pupil)
    messages.success(request, _("The turn now belongs to this pupil."))
    return redirect("pupil", classroom.pk, pupil.pk)


@form_page
@for_class
def delete_turn(request: HttpRequest, classroom: Classroom, turn_id: int) -> HttpResponse:
    turn = get_object_or_404(PupilTurn, pupil__classroom=classroom, pk=turn_id)
    began = dateformat.format(timezone.localtime(turn.started_at), _("l j F, H:i"))
    question = Confirmation(
        _("Delete this turn?"),
        _("Its answers will be gone for good, from the report and from what the pupil knows."),
        _("Yes, delete"),
        reverse("pupil", args=[classroom.pk, turn.pupil_id]),
        details=[
            _("%(pupil)s played it on %(when)s: %(task)s.")
            % {"pupil": turn.pupil, "when": began, "task": turn}
        ],
    )
    if not question.is_confirmed_by(request):
        return ask(request, question)
    removal.remove_turn(turn)
    return receipts.done(request, _("The turn is deleted."), question.back)


@form_page
@for_class
def delete(request: HttpRequest, classroom: Classroom, pupil_id: int) -> HttpResponse:
    leaver = classroom.pupils.filter(pk=pupil_id)
    question = Confirmation(
        _("Delete %(name)s?") % {"name": get_object_or_404(leaver)},
        _("Their name, turns and answers will be gone for good."),
        _("Yes, delete"),
        reverse("pupil", args=[classroom.pk, pupil_id]),
    )
    if not question.is_confirmed_by(request):
        return ask(request, question)
    removal.remove_pupils(leaver)
    return receipts.done(request, _("The pupil is deleted."), reverse("class", args=[classroom.pk]))
