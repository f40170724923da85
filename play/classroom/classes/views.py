"""A teacher's classes: the lesson, the join code and what is on paper."""

from dataclasses import replace

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from play.base.addresses import shareable_url
from play.base.database import scrub
from play.base.http import form_page, is_htmx, posted, status_of
from play.base.names import alphabetical
from play.classroom.accounts import receipts
from play.classroom.accounts.access import for_class, for_owner, for_teacher, visitor
from play.classroom.accounts.confirmation import Confirmation, ask
from play.classroom.classes import forms, groups, invitations, removal, tasks
from play.classroom.classes.forms import ClassForm, NewClassForm, TurnLengthForm
from play.classroom.classes.room import Room
from play.classroom.models import Classroom, Teacher
from play.classroom.progress.overview import Overview, SinceForm
from play.learning.evidence import Level
from play.practice.forms import ClassPlanForm, link_to, plan_query
from play.practice.tasks.plans import Task
from play.rules.codes import spell_code


@form_page
@for_teacher
def home(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    classes = list(teacher.all_classes().select_related("teacher__user"))
    classes.sort(key=lambda classroom: alphabetical(classroom.name))
    form = NewClassForm(posted(request))
    if form.is_valid():
        namesake = forms.called(form.cleaned_data["name"], classes)
        if namesake and namesake.pk > (form.cleaned_data["newest"] or 0):
            return redirect("class-list", namesake.pk)
        if not invitations.has_room_for_a_class(teacher):
            form.add_error("name", invitations.too_many_classes())
        elif namesake and not form.cleaned_data["again"]:
            warning = _("You already have a class called %(name)s. Change the name, or keep both.")
            form.add_error("name", ValidationError(warning % {"name": namesake}, code="namesake"))
        else:
            form.instance.teacher = teacher
            if form.cleaned_data["my_box"]:
                form.instance.task, form.instance.level = Task.MINE, Level.AUTO
            return redirect("class-list", form.save().pk)
    since = SinceForm.asked_by(request, teacher.today())
    day = since.cleaned_data["since"] if since.is_valid() else teacher.today()
    overviews = [Overview.of(classroom, day) for classroom in classes]
    context = {
        "form": form,
        "teacher": teacher,
        "classes": list(zip(classes, overviews, strict=True)),
        "since": since,
        "day": day,
        "has_answers": any(overviews),
        "newest": max((classroom.pk for classroom in classes), default=0),
        "can_keep_both": form.has_error("name", "namesake"),
        "shared_names": forms.shared_names(classes),
    }
    return render(request, "classroom/classes/home.html", context, status=status_of(form))


@form_page
@for_class
def lesson(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    sent, then = posted(request), request.POST.get("then", "")
    form = ClassPlanForm(QueryDict(plan_query(classroom.plan)) if sent is None else sent)
    turn_form = TurnLengthForm(sent, initial={"boxes_a_turn": str(classroom.boxes_a_turn or "")})
    # Without JavaScript, a refresh posts the form, to get it back as it stands.
    if form.is_valid() and turn_form.is_valid() and then != "refresh":
        edited = forms.edited(request.POST, form)
        plan = tasks.with_newer_settings(form, edited, classroom.plan).plan()
        is_newly_mine = "task" in edited and plan.task is Task.MINE
        if is_newly_mine and request.POST.get("support") == "untouched" and "level" not in edited:
            plan, edited = replace(plan, level=Level.AUTO), edited | {"level"}
        tasks.set_for_class(classroom, plan, edited)
        if forms.edited(request.POST, turn_form):
            Classroom.objects.filter(pk=classroom.pk).update(**turn_form.cleaned_data)
        if then in ("join-code", "whiteboard"):
            return redirect(then, classroom.pk)
        messages.success(request, _("Saved. It applies from each pupil’s next turn."))
        return redirect("class", classroom.pk)
    pupils = classroom.register()
    context = {
        "classroom": classroom,
        "room": Room.of(classroom),
        "form": form,
        "turn_form": turn_form,
        "was": forms.first_shown(sent, form, turn_form),
        "pupils": pupils,
        "groups": groups.groups_among(pupils),
        "one_tap_tasks": groups.ONE_TAP_TASKS,
        "shared_names": forms.shared_names(pupils),
        "is_owner": classroom.teacher == visitor(request),
    }
    status = max(status_of(form), status_of(turn_form))
    return render(request, "classroom/classes/lesson.html", context, status=status)


@require_safe
@for_class
def room(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    now = Room.of(classroom)
    if request.GET.get("poll") == now.edition:
        return HttpResponse(status=204)
    return render(request, "classroom/classes/room.html", {"classroom": classroom, "room": now})


@require_POST
@for_class
def pause(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    classroom.set_paused(request.POST.get("paused") != "0")
    if not is_htmx(request):
        return redirect("class", classroom.pk)
    context = {"classroom": classroom, "room": Room.of(classroom)}
    return render(request, "classroom/classes/room.html", context)


@require_safe
@for_class
def whiteboard(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    return redirect(link_to(tasks.whiteboard_plan(classroom)))


@require_safe
@for_class
def tablets(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    """The count of tablets in touch. It answers 204 if unchanged, so open tips stay open."""
    count = Room.of(classroom).tablets
    if request.GET.get("poll") == str(count):
        return HttpResponse(status=204)
    return render(
        request, "classroom/classes/in_touch.html", {"classroom": classroom, "tablets": count}
    )


@require_safe
@for_class
def join_code(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    code, address = spell_code(classroom.join_code), shareable_url(request, reverse("join"))
    context = {
        "classroom": classroom,
        "code": code,
        "address": address,
        "url": address and f"{address}?code={code}",
        "tablets": Room.of(classroom).tablets,
    }
    return render(request, "classroom/classes/join_code.html", context)


@form_page
@for_class
def new_code(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    question = Confirmation(
        _("Make a new join code?"),
        _("Every tablet will be disconnected, and must join again. No answers are lost."),
        _("Yes, make a new code"),
        reverse("join-code", args=[classroom.pk]),
        details=[
            _("The code %(code)s will stop working.") % {"code": spell_code(classroom.join_code)}
        ],
    )
    if not question.is_confirmed_by(request):
        return receipts.done_already(request) or ask(request, question)
    classroom.change_join_code()
    return receipts.done(request, _("This is the new code."), question.back)


@require_safe
@for_class
def paper(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    return render(request, "classroom/classes/paper.html", {"classroom": classroom})


@require_safe
@for_class
def cards(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    context = {"classroom": classroom, "pupils": classroom.register()}
    return render(request, "classroom/classes/cards.html", context)


@form_page
@for_class
def rename(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    form = ClassForm(posted(request), instance=classroom)
    if not form.is_valid():
        context = {"classroom": classroom, "form": form}
        return render(request, "classroom/classes/rename.html", context, status=status_of(form))
    form.save()
    scrub(Classroom)
    others = visitor(request).all_classes().exclude(pk=classroom.pk)
    if forms.called(classroom.name, others):
        messages.warning(request, _("Saved, but another of your classes has the same name."))
    return redirect("class", classroom.pk)


@form_page
@for_owner
def delete(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    question = Confirmation(
        _("Delete %(name)s?") % {"name": classroom},
        _("Its pupils and all their answers will be gone for good."),
        _("Yes, delete"),
        reverse("class", args=[classroom.pk]),
        details=[
            _("%(colleague)s will lose it too.") % {"colleague": colleague}
            for colleague in invitations.colleagues_of(classroom)
        ],
    )
    if not question.is_confirmed_by(request):
        return ask(request, question)
    removal.remove_class(classroom)
    return receipts.done(request, _("The class is deleted."), reverse("teacher"))
