"""`/join/`: a shared tablet joins once, then hands itself from child to child."""

from functools import partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache

from play.classroom import devices, recording, throttle
from play.classroom.models import JOIN_CODE_LENGTH, Classroom, Pupil, PupilTurn
from play.classroom.periods import Period, answers_in
from play.practice import desk, store
from play.rules.codes import read_code
from play.web.http import form_page


@form_page
@never_cache
def join(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return _join(request, request.POST.get("code", ""))
    classroom, typed = devices.joined_class(request), request.GET.get("code")
    if classroom is None or (typed is not None and _read(typed) != classroom.join_code):
        return _ask_for_code(request, typed or "")
    have_played = set(answers_in(Period.TODAY, classroom).values_list("turn__pupil", flat=True))
    pupils = classroom.register()
    context = {
        "classroom": classroom,
        "waiting": [pupil for pupil in pupils if pupil.pk not in have_played],
        "played": [pupil for pupil in pupils if pupil.pk in have_played],
    }
    return render(request, "classroom/tablet/names.html", context)


@form_page
@never_cache
def is_this_you(request: HttpRequest, pupil_id: int) -> HttpResponse:
    classroom = devices.joined_class(request)
    pupils = classroom.pupils.filter(pk=pupil_id) if classroom else Pupil.objects.none()
    # Locked, so that a deletion waits for this or is waited for.
    pupil = (pupils.select_for_update() if request.method == "POST" else pupils).first()
    if pupil is None:
        return redirect("join")
    if request.method != "POST":
        return render(request, "classroom/tablet/is_this_you.html", {"pupil": pupil})
    store.save(request.session, devices.TURN_KEY, recording.begin_turn(pupil))
    return redirect("class-play")


@form_page
@never_cache
def play(request: HttpRequest) -> HttpResponse:
    saved = store.load(request.session, devices.TURN_KEY)
    turn = _stored_turn(request, saved.turn.id) if saved else None
    if turn is None:
        return desk.play(request, desk.Desk(devices.TURN_KEY, reverse("join")), None)
    who = f"{turn.pupil.picture} {turn.pupil.name}"
    at = desk.Desk(devices.TURN_KEY, reverse("join"), who, partial(recording.record, turn))
    return desk.play(request, at, saved)


def _stored_turn(request: HttpRequest, token: str) -> PupilTurn | None:
    """None once the pupil or class is deleted, or the join code has changed."""
    turns = PupilTurn.objects.select_related("pupil")
    if request.method == "POST":
        turns = turns.select_for_update(of=["self"])
    try:
        return turns.get(token=token, pupil__classroom__join_code=devices.joined_code(request))
    except PupilTurn.DoesNotExist:
        return None


def _join(request: HttpRequest, typed: str) -> HttpResponse:
    try:
        strikes = throttle.count_a_try(throttle.join_limits(request))
    except throttle.Throttled:
        return _ask_for_code(request, typed, throttle.TOO_MANY, 429)
    classroom = Classroom.objects.filter(join_code=_read(typed)).first()
    if classroom is None:
        error = f"No class has that code. It has {JOIN_CODE_LENGTH} letters and numbers."
        return _ask_for_code(request, typed, error, 422)
    throttle.forgive(strikes)
    devices.join(request, classroom)
    return redirect("join")


def _read(typed: str) -> str:
    try:
        return read_code(typed, JOIN_CODE_LENGTH)
    except ValueError:
        return ""


def _ask_for_code(
    request: HttpRequest, typed: str, error: str = "", status: int = 200
) -> HttpResponse:
    context = {"code": typed, "error": error}
    return render(request, "classroom/tablet/code.html", context, status=status)
