"""One pupil: their name and level, and turns played under the wrong name."""

from django.core.paginator import Paginator
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from play.classroom.access import for_class
from play.classroom.forms import PupilForm
from play.classroom.models import Classroom, PupilTurn
from play.classroom.recording import stop_recording
from play.classroom.views.asking import ask_first
from play.web.http import form_page, posted, row_id, status_of

_TURNS_ON_A_PAGE = 10


@form_page
@for_class
def edit(request: HttpRequest, classroom: Classroom, pupil_id: int) -> HttpResponse:
    pupil = get_object_or_404(classroom.pupils, pk=pupil_id)
    form = PupilForm(posted(request), initial={"name": pupil.name, "level": pupil.level})
    if form.is_valid():
        pupil.name, pupil.level = form.cleaned_data["name"], form.cleaned_data["level"]
        pupil.save(update_fields=["name", "level"])
        return redirect(f"{request.path}?saved=1")
    turns = pupil.turns.annotate(answered=Count("answers")).order_by("-started_at", "-pk")
    context = {
        "classroom": classroom,
        "pupil": pupil,
        "form": form,
        "turns": Paginator(turns, _TURNS_ON_A_PAGE).get_page(request.GET.get("page")),
        "others": [other for other in classroom.register() if other != pupil],
    }
    return render(request, "classroom/pupil.html", context, status=status_of(form))


@require_POST
@for_class
def move_turn(request: HttpRequest, classroom: Classroom, turn_id: int) -> HttpResponse:
    turn = get_object_or_404(PupilTurn, pupil__classroom=classroom, pk=turn_id)
    turn.pupil = get_object_or_404(classroom.pupils, pk=row_id(request.POST.get("to", "")))
    turn.save(update_fields=["pupil"])
    return redirect(f"{reverse('pupil', args=[classroom.pk, turn.pupil_id])}?moved=1")


@form_page
@for_class
def delete(request: HttpRequest, classroom: Classroom, pupil_id: int) -> HttpResponse:
    pupil = get_object_or_404(classroom.pupils, pk=pupil_id)
    if request.method != "POST":
        effect = "Their name, turns and answers will be gone for good."
        back = reverse("pupil", args=[classroom.pk, pupil.pk])
        return ask_first(request, f"Delete {pupil.name}?", effect, "Yes, delete", back)
    stop_recording(classroom.pupils.filter(pk=pupil.pk))
    pupil.delete()
    return redirect("class", classroom.pk)
