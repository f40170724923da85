"""A teacher's classes: today's task, the join code and the cards."""

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from play.classroom.access import for_class, for_owner, for_teacher
from play.classroom.forms import ClassForm
from play.classroom.models import Classroom, Teacher, new_join_code
from play.classroom.recording import stop_recording
from play.classroom.views.asking import ask_first
from play.practice.forms import PlanForm, plan_query
from play.rules.codes import spell_code
from play.web.http import form_page, posted, status_of
from shutbox_site.addresses import shareable_url


@form_page
@for_teacher
def home(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    form = ClassForm(posted(request))
    if form.is_valid():
        # The same name again is a double tap, or a teacher who wants that class.
        name = form.cleaned_data["name"]
        classroom = teacher.classes.filter(name=name).first() or teacher.classes.create(name=name)
        return redirect("class-list", classroom.pk)
    context = {"form": form, "classes": teacher.classes.all()}
    return render(request, "classroom/home.html", context, status=status_of(form))


@form_page
@for_class
def lesson(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    is_post = request.method == "POST"
    form = PlanForm(request.POST if is_post else QueryDict(plan_query(classroom.plan)))
    if form.is_valid() and is_post:
        plan = form.plan()
        classroom.task, classroom.size, classroom.level = plan.task, plan.size, plan.level
        classroom.save(update_fields=["task", "size", "level"])
        if request.POST.get("then") == "join-code":
            return redirect("join-code", classroom.pk)
        return redirect(f"{request.path}?saved=1")
    context = {"classroom": classroom, "form": form, "pupils": classroom.register()}
    return render(request, "classroom/lesson.html", context, status=status_of(form))


@require_safe
@for_class
def join_code(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    code, address = spell_code(classroom.join_code), shareable_url(request, reverse("join"))
    url = address and f"{address}?code={code}"
    context = {"classroom": classroom, "code": code, "address": address, "url": url}
    return render(request, "classroom/join_code.html", context)


@form_page
@for_class
def new_code(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    back = reverse("join-code", args=[classroom.pk])
    if request.method != "POST":
        effect = "Every tablet will be disconnected, and must join again. No answers are lost."
        return ask_first(request, "Make a new join code?", effect, "Yes, make a new code", back)
    classroom.join_code = new_join_code()
    classroom.save(update_fields=["join_code"])
    return redirect(back)


@require_safe
@for_class
def cards(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    context = {"classroom": classroom, "pupils": classroom.register()}
    return render(request, "classroom/cards.html", context)


@form_page
@for_class
def rename(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    form = ClassForm(posted(request), initial={"name": classroom.name})
    if form.is_valid():
        classroom.name = form.cleaned_data["name"]
        classroom.save(update_fields=["name"])
        return redirect("class", classroom.pk)
    context = {"classroom": classroom, "form": form}
    return render(request, "classroom/rename.html", context, status=status_of(form))


@form_page
@for_owner
def delete(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    if request.method != "POST":
        effect = "Its pupils and all their answers will be gone for good."
        back = reverse("class", args=[classroom.pk])
        return ask_first(request, f"Delete {classroom.name}?", effect, "Yes, delete", back)
    stop_recording(classroom.pupils.all())
    classroom.delete()
    return redirect("teacher")
