"""`/join/`: a shared tablet joins once, then hands itself from child to child."""

from hashlib import sha256

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache

from play.classroom import contact, devices, recording, throttle
from play.classroom.joining import JoinForm, read_join_code
from play.classroom.models import Classroom, Pupil
from play.classroom.periods import Period, answers_in
from play.practice import desk, handover, store
from play.practice.turn import Turn
from play.web.cycle import Refused
from play.web.http import form_page


@form_page
@never_cache
def join(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return _join(request)
    handover.end_finished_turn(request, devices.TURN_KEY)
    classroom, typed = devices.joined_class(request), request.GET.get("code")
    if classroom is None or (typed is not None and read_join_code(typed) != classroom.join_code):
        return _ask_for_code(request, JoinForm(initial={"code": typed}))
    contact.note_tablet(request, classroom)
    pupils = classroom.register()
    stamp = _stamp(classroom, pupils)
    if request.GET.get("stamp") == stamp:
        return HttpResponse(status=204)
    context = {"classroom": classroom, "stamp": stamp, **_queue(classroom, pupils)}
    return render(request, "classroom/tablet/names.html", context)


@form_page
@never_cache
def is_this_you(request: HttpRequest, pupil_id: int) -> HttpResponse:
    classroom, is_post = devices.joined_class(request), request.method == "POST"
    pupils = classroom.pupils.filter(pk=pupil_id) if classroom else Pupil.objects.none()
    # Locked, so that a deletion waits for this or is waited for.
    pupil = (pupils.select_for_update() if is_post else pupils).first()
    if pupil is None:
        return redirect(f"{reverse('join')}?{handover.WAITING}=1")
    context = {"pupil": pupil, "stamp": _stamp(pupil.classroom, [pupil])}
    if request.GET.get("stamp") == context["stamp"]:
        return HttpResponse(status=204)
    if not is_post:
        handover.end_finished_turn(request, devices.TURN_KEY)
        return render(request, "classroom/tablet/is_this_you.html", context)

    contact.note_tablet(request, pupil.classroom)
    try:
        turn = _just_begun(request, pupil) or recording.begin_turn(pupil)
    except Refused as refusal:
        context["refusal"] = str(refusal)
        return render(request, "classroom/tablet/is_this_you.html", context, status=429)
    store.save(request.session, devices.TURN_KEY, turn)
    return handover.go_to_board("class-play", turn)


@form_page
@never_cache
def play(request: HttpRequest) -> HttpResponse:
    saved = store.load(request.session, devices.TURN_KEY)
    recorder = _recorder_for(request, saved.id) if saved else None
    if recorder is None:
        return desk.play(request, desk.Desk(devices.TURN_KEY, reverse("join")), None)
    at = desk.Desk(devices.TURN_KEY, reverse("join"), recorder.who, keeper=recorder)
    return desk.play(request, at, saved)


def _queue(classroom: Classroom, pupils: list[Pupil]) -> dict[str, list[Pupil]]:
    """A pupil marked away comes last, but is still there, in case they arrive late."""
    have_played = set(answers_in(Period.TODAY, classroom).values_list("turn__pupil", flat=True))
    rest, today = [p for p in pupils if p.pk not in have_played], classroom.teacher.today()
    return {
        "waiting": [pupil for pupil in rest if pupil.away_on != today],
        "played": [pupil for pupil in pupils if pupil.pk in have_played],
        "away": [pupil for pupil in rest if pupil.away_on == today],
    }


def _stamp(classroom: Classroom, pupils: list[Pupil]) -> str:
    """What a waiting page shows. Who has played is left out, or names would move under a finger."""
    names = [(pupil.pk, pupil.name, pupil.animal, pupil.away_on) for pupil in pupils]
    shown = (classroom.pk, classroom.name, classroom.teacher.today(), names)
    return sha256(repr(shown).encode()).hexdigest()[:16]


def _just_begun(request: HttpRequest, pupil: Pupil) -> Turn | None:
    """The turn that the first half of a double tap on "Yes" began."""
    saved = store.load(request.session, devices.TURN_KEY)
    if saved is None or saved.revision or saved.turn.plan != pupil.plan:
        return None
    return saved.turn if pupil.turns.filter(token=saved.id).exists() else None


def _recorder_for(request: HttpRequest, token: str) -> recording.Recorder | None:
    if request.POST.get("action") == "another-box":
        # A new turn needs its pupil, who is locked before the turn, as when deleting.
        pupils = Pupil.objects.filter(turns__token=token).select_for_update(of=["self"])
        if (pupil := pupils.first()) and pupil.classroom == devices.joined_class(request):
            contact.note_tablet(request, pupil.classroom)
    code = devices.joined_code(request)
    return recording.Recorder.find(token, code, lock=request.method == "POST")


def _join(request: HttpRequest) -> HttpResponse:
    try:
        strikes = throttle.count_a_try(throttle.join_limits(request))
    except throttle.Throttled:
        untried = JoinForm(initial={"code": request.POST.get("code")})
        return _ask_for_code(request, untried, 429, throttle.TOO_MANY)
    form = JoinForm(request.POST)
    if not form.is_valid():
        return _ask_for_code(request, form, 422)
    throttle.forgive(strikes)
    contact.forget_tablet(request)
    devices.join(request, form.cleaned_data["code"])
    return redirect("join")


def _ask_for_code(
    request: HttpRequest, form: JoinForm, status: int = 200, refusal: str = ""
) -> HttpResponse:
    context = {"form": form, "refusal": refusal, "has_a_class": devices.joined_class(request)}
    return render(request, "classroom/tablet/code.html", context, status=status)
