"""`/join/`: a shared tablet joins once, and then each child, or each pair, says who they are."""

from hashlib import sha256
from typing import Any

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from play.base import home_screen
from play.base.forms import CODE_INPUT
from play.base.http import form_page, row_id
from play.base.languages import speak
from play.board.cycle import Refused
from play.classroom.accounts import devices, throttle
from play.classroom.models import JOIN_CODE_LENGTH, Classroom, Pupil
from play.classroom.tablets import contact, playing, queue
from play.practice import handover
from play.rules.codes import read_code, spell_code

_NO_SUCH_CLASS = gettext_lazy("No class has that code. It has 12 letters and numbers.")


def read_join_code(typed: str) -> str:
    """The join code in its stored form, or "" if the text cannot be one."""
    try:
        return read_code(typed, JOIN_CODE_LENGTH)
    except ValueError:
        return ""


class JoinForm(forms.Form):
    code = forms.CharField(
        label=gettext_lazy("Join code"),
        help_text=gettext_lazy(
            "Your teacher has it. Joining signs any teacher out of this device."
        ),
        widget=forms.TextInput(CODE_INPUT | {"class": "code-box", "id": "code"}),
        error_messages={"required": _NO_SUCH_CLASS},
    )

    def clean_code(self) -> Classroom:
        code = read_join_code(self.cleaned_data["code"])
        classroom = Classroom.objects.filter(join_code=code).first()
        if classroom is None:
            raise forms.ValidationError(_NO_SUCH_CLASS)
        return classroom


@form_page
@never_cache
def join(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return _join(request)
    handover.start_page_opened(request)
    classroom, typed = devices.joined_class(request), request.GET.get("code")
    if classroom is None or (typed is not None and read_join_code(typed) != classroom.join_code):
        # Back can lead to the address that joined it to its last class.
        was_left = read_join_code(typed or "") in devices.codes_left(request)
        return _ask_for_code(request, JoinForm(initial={"code": "" if was_left else typed}))
    return _show_names(request, classroom, "names", [])


@form_page
@never_cache
def is_this_you(request: HttpRequest, pupil_id: int) -> HttpResponse:
    return _ask_or_begin(request, [row_id(str(pupil_id))])


@form_page
@never_cache
def pair(request: HttpRequest) -> HttpResponse:
    """Choose a pair. Each tap adds a pupil to the address, and two lead to "Is this you?"."""
    ids = list(dict.fromkeys(map(row_id, request.GET.getlist("pupil"))))[:2]
    classroom = devices.joined_class(request)
    if classroom is None or len(ids) == 2:
        return _ask_or_begin(request, ids)
    handover.start_page_opened(request)
    return _show_names(request, classroom, "pair", list(classroom.pupils.filter(pk__in=ids)))


@require_safe
@never_cache
def pause(request: HttpRequest) -> HttpResponse:
    """Answer a tablet's poll: 204 if unchanged, or else the pause cover or nothing."""
    classroom = devices.joined_class(request)
    is_paused = bool(classroom and classroom.is_paused)
    if request.GET.get("paused") == str(int(is_paused)):
        return HttpResponse(status=204)
    speak(request.GET.get("lang", "").lower())
    return render(request, "practice/board/paused.html") if is_paused else HttpResponse()


@require_safe
@never_cache
def manifest(request: HttpRequest) -> HttpResponse:
    classroom = devices.joined_class(request)
    if classroom is None:
        raise Http404
    start = reverse("join", query={"code": spell_code(classroom.join_code)})
    return home_screen.manifest(classroom.name, start)


def _show_names(
    request: HttpRequest, classroom: Classroom, page: str, chosen: list[Pupil]
) -> HttpResponse:
    speak(classroom.language)
    contact.note_tablet(request, classroom)
    places = queue.places_in(classroom)
    next_up = queue.next_up(request, classroom, places) if classroom.boxes_a_turn else None
    context = {"classroom": classroom, "places": places, "next_up": next_up, "chosen": chosen}
    shown = [(place.pupil.pk, place.pupil.name, place.pupil.animal, *place[1:]) for place in places]
    return _show_polling_page(
        request, page, context, (classroom.name, classroom.language, next_up, shown)
    )


def _ask_or_begin(request: HttpRequest, ids: list[int]) -> HttpResponse:
    classroom, is_post = devices.joined_class(request), request.method == "POST"
    found = (
        classroom.pupils.filter(pk__in=ids).order_by("pk") if classroom else Pupil.objects.none()
    )
    # Locked, so that a deletion waits for this or is waited for.
    pupils = sorted(found.select_for_update() if is_post else found, key=lambda p: ids.index(p.pk))
    if classroom is None or len(pupils) < len(ids):
        return redirect(f"{reverse('join')}?{handover.AUTOMATIC}=1")
    speak(pupils[0].speaks)
    context: dict[str, Any] = {"classroom": classroom, "pupils": pupils}
    status = 409 if is_post else 200
    if is_post and not classroom.is_paused:
        contact.note_tablet(request, classroom)
        try:
            return handover.go_to_board("class-play", playing.begin_session(request, pupils))
        except Refused as refusal:
            context["refusal"], status = str(refusal), 429
    handover.start_page_opened(request)
    return _show_polling_page(
        request, "is_this_you", context, [(p.name, p.animal) for p in pupils], status
    )


def _show_polling_page(
    request: HttpRequest, page: str, context: dict[str, Any], shown: object, status: int = 200
) -> HttpResponse:
    """Render a page that polls, or answer 204 if its stamp shows that nothing has changed."""
    stamp = sha256(repr((context["classroom"].pk, shown)).encode()).hexdigest()[:16]
    if request.GET.get("stamp") == stamp:
        return HttpResponse(status=204)
    context |= {"stamp": stamp, "manifest": reverse("class-manifest")}
    return render(request, f"classroom/tablets/{page}.html", context, status=status)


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
    return render(request, "classroom/tablets/code.html", context, status=status)
