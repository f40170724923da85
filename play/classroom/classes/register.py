"""Several pupils at once: who is away, and moving or deleting them."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_safe

from play.base.http import form_page, posted, row_id, status_of
from play.base.locking import lock_session, locks_for_itself
from play.classroom.accounts import receipts
from play.classroom.accounts.access import for_class, note_change, visitor
from play.classroom.accounts.confirmation import Confirmation, ask
from play.classroom.classes import removal, transfers
from play.classroom.classes.forms import PupilsForm, TransferForm
from play.classroom.learners import learners_of
from play.classroom.models import Classroom, Pupil


@form_page
@for_class
def away(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    today = classroom.teacher.today()
    if request.method != "POST":
        pupils = classroom.register()
        ticked = [pupil for pupil in pupils if pupil.away_on == today]
        context = {"classroom": classroom, "pupils": pupils, "ticked": ticked}
        return render(request, "classroom/classes/pupils/away.html", context)
    # Only the ticks that the teacher changed count, so an older tab does not undo a newer one.
    now, before = (set(map(row_id, request.POST.getlist(name))) for name in ("pupil", "was"))
    for pupil in classroom.pupils.all():
        if pupil.pk in now ^ before:
            pupil.away_on = today if pupil.pk in now else None
            pupil.save(update_fields=["away_on"])
    messages.success(request, _("Saved. Tomorrow everyone is back."))
    return redirect("class", classroom.pk)


@form_page
@for_class
def start_check(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    ticked = request.GET.getlist("pupil") or [str(pupil.pk) for pupil in classroom.pupils.all()]
    form = PupilsForm(classroom, posted(request), initial={"pupil": ticked})
    if not form.is_valid():
        context = {"classroom": classroom, "form": form}
        page = "classroom/classes/pupils/check.html"
        return render(request, page, context, status=status_of(form))
    learners = learners_of(form.ticked())
    for pupil, learner in learners.items():
        pupil.checks_wanted = len(learner.checks) + 1
    count = Pupil.objects.bulk_update(learners, ["checks_wanted"])
    done = ngettext(
        "%(count)d pupil will have a check on their next turn.",
        "%(count)d pupils will have a check on their next turn.",
        count,
    )
    messages.success(request, done % {"count": count})
    return redirect("class", classroom.pk)


@require_safe
@for_class
def choose(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    return _show_ticks(request, classroom, PupilsForm(classroom, None))


@form_page
@for_class
def delete(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    form = PupilsForm(classroom, _sent(request))
    if not form.is_valid():
        return _refuse(request, classroom, form)
    pupils = form.ticked()
    count = {"count": len(pupils)}
    question = Confirmation(
        ngettext("Delete %(count)d pupil?", "Delete %(count)d pupils?", len(pupils)) % count,
        _("Their names, turns and answers will be gone for good."),
        _("Yes, delete"),
        reverse("class", args=[classroom.pk]),
        pupils=pupils,
    )
    if not question.is_confirmed_by(request):
        return ask(request, question)
    removal.remove_pupils(classroom.pupils.filter(pk__in=form.cleaned_data["pupil"]))
    done = ngettext("%(count)d pupil is deleted.", "%(count)d pupils are deleted.", len(pupils))
    return receipts.done(request, done % count, question.back)


@locks_for_itself
@form_page
@for_class
def move(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    form = TransferForm(
        classroom, _sent(request), transfers.destinations(visitor(request), classroom)
    )
    if not form.is_valid():
        return _refuse(request, classroom, form)
    pupils, to = form.ticked(), form.cleaned_data["to"]
    heading = ngettext(
        "Move %(count)d pupil to %(to)s?", "Move %(count)d pupils to %(to)s?", len(pupils)
    )
    loses_cards = any(p.home_code for p in pupils) and transfers.cancels_home_cards(classroom, to)
    reprint = _("That class has other teachers, so their home cards must be printed again.")
    question = Confirmation(
        heading % {"count": len(pupils), "to": to},
        _(
            "Their turns and answers go with them. "
            "Anyone whose animal is taken there gets a new one."
        ),
        _("Yes, move"),
        reverse("class", args=[classroom.pk]),
        details=[reprint] if loses_cards else [],
        pupils=pupils,
        to=to,
    )
    if not question.is_confirmed_by(request):
        return ask(request, question)
    transfers.move_pupils(pupils, to)
    lock_session(request)
    note_change(to.pk)
    moved = to.pupils.filter(pk__in=form.cleaned_data["pupil"]).count()
    done = ngettext("%(count)d pupil has moved.", "%(count)d pupils have moved.", moved)
    return receipts.done(request, done % {"count": moved}, question.back)


def _sent(request: HttpRequest) -> QueryDict:
    """The form's data: the query when asking for confirmation, and the post when answering."""
    return request.POST if request.method == "POST" else request.GET


def _refuse(request: HttpRequest, classroom: Classroom, form: PupilsForm) -> HttpResponse:
    return receipts.done_already(request) or _show_ticks(request, classroom, form)


def _show_ticks(request: HttpRequest, classroom: Classroom, form: PupilsForm) -> HttpResponse:
    context = {
        "classroom": classroom,
        "form": form,
        "destinations": transfers.destinations(visitor(request), classroom),
    }
    status = status_of(form) if request.method == "POST" else 200
    return render(request, "classroom/classes/pupils/several.html", context, status=status)
