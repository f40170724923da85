"""`/join/`: a shared tablet joins once, and then each child, or each pair, says who they are."""

from hashlib import sha256
from typing import Any

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe

from play.base import home_screen
from play.base.forms import CODE_INPUT
from play.base.http import form_page, row_id
from play.base.languages import speak
from play.board.cycle import Refused
from play.classroom.accounts import devices, throttle
from play.classroom.classes.room import Room
from play.classroom.models import JOIN_CODE_LENGTH, Classroom, Pupil, Tablet
from play.classroom.tablets import calls, rows, turns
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
def join(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return _join(request)
    handover.start_page_opened(request)
    tablet, typed = rows.tablet_of(request), request.GET.get("code")
    if not tablet or (typed is not None and read_join_code(typed) != tablet.classroom.join_code):
        # Back can lead to the address that joined it to its last class.
        was_left = read_join_code(typed or "") in devices.codes_left(request)
        return _ask_for_code(request, JoinForm(initial={"code": "" if was_left else typed}))
    return _show_names(request, tablet, "names", [])


@form_page
def is_this_you(request: HttpRequest, pupil_id: int) -> HttpResponse:
    return _ask_or_begin(request, [row_id(str(pupil_id))])


@form_page
def pair(request: HttpRequest) -> HttpResponse:
    """Choose a pair. Each tap adds a pupil to the address, and two lead to "Is this you?"."""
    ids = list(dict.fromkeys(map(row_id, request.GET.getlist("pupil"))))[:2]
    tablet = rows.tablet_of(request)
    if tablet is None or len(ids) == 2:
        return _ask_or_begin(request, ids)
    handover.start_page_opened(request)
    return _show_names(request, tablet, "pair", list(tablet.classroom.pupils.filter(pk__in=ids)))


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    classroom = devices.joined_class(request)
    if classroom is None:
        raise Http404
    start = reverse("join", query={"code": spell_code(classroom.join_code)})
    return home_screen.manifest(classroom.name, start)


def _show_names(
    request: HttpRequest, tablet: Tablet, page: str, chosen: list[Pupil]
) -> HttpResponse:
    """The names keep their order whoever has played, as a non-reader goes by position."""
    classroom, room = tablet.classroom, Room.of(tablet.classroom)
    speak(classroom.language)
    called = calls.call_someone(request, tablet, room) if page == "names" else None
    rows.note_visit(request, tablet)
    places = [(pupil, pupil.pk in room.have_had_a_turn, pupil.is_away) for pupil in room.pupils]
    context = {"classroom": classroom, "places": places, "called": called, "chosen": chosen}
    shown = [(pupil.pk, pupil.name, pupil.animal, *marks) for pupil, *marks in places]
    stamp = (classroom.name, classroom.language, called and called.pk, shown)
    return _show_polling_page(request, page, context, stamp)


def _ask_or_begin(request: HttpRequest, ids: list[int]) -> HttpResponse:
    is_post, classroom = request.method == "POST", devices.joined_class(request)
    found = classroom.pupils.filter(pk__in=ids) if classroom else Pupil.objects.none()
    if is_post:  # so that a deletion or another tablet waits for this or is waited for
        found = found.order_by("pk").select_for_update()
    pupils = sorted(found, key=lambda pupil: ids.index(pupil.pk))
    tablet = rows.tablet_of(request, classroom)
    if tablet is None or len(pupils) < len(ids):
        return redirect(f"{reverse('join')}?{handover.AUTOMATIC}=1")
    speak(pupils[0].speaks)
    players = Room.of(tablet.classroom).players
    elsewhere = [p for p in pupils if p.pk in players and players[p.pk].tablet_id != tablet.pk]
    context: dict[str, Any] = {"classroom": classroom, "pupils": pupils, "elsewhere": elsewhere}
    status = 409 if is_post else 200
    if is_post and not tablet.classroom.is_paused and (not elsewhere or "warned" in request.POST):
        try:
            return handover.go_to_board("class-play", turns.begin(request, pupils, tablet))
        except Refused as refusal:
            context["refusal"], status = str(refusal), 429
    handover.start_page_opened(request)
    stamp = [(pupil.name, pupil.animal, pupil in elsewhere) for pupil in pupils]
    return _show_polling_page(request, "is_this_you", context, stamp, status)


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
        return _ask_for_code(request, untried, 429, throttle.too_many_tries())
    form = JoinForm(request.POST)
    if not form.is_valid():
        return _ask_for_code(request, form, 422)
    throttle.forgive(strikes)
    devices.join(request, form.cleaned_data["code"])
    return redirect("join")


def _ask_for_code(
    request: HttpRequest, form: JoinForm, status: int = 200, refusal: str = ""
) -> HttpResponse:
    context = {"form": form, "refusal": refusal, "has_a_class": devices.joined_class(request)}
    return render(request, "classroom/tablets/code.html", context, status=status)
