"""`/home/…/`: a home card opens one child's own box, and shows no other name."""

from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from play.base import home_screen
from play.base.errors import error_page
from play.base.http import form_page
from play.base.languages import speak
from play.board.cycle import Refused
from play.classroom.models import Pupil
from play.classroom.tablets import playing, turns
from play.practice import handover


def _holder_of(code: str) -> QuerySet[Pupil]:
    return Pupil.objects.filter(home_code=code) if code.isalnum() else Pupil.objects.none()


@form_page
def card(request: HttpRequest, code: str) -> HttpResponse:
    is_post = request.method == "POST"
    pupil = (_holder_of(code).select_for_update() if is_post else _holder_of(code)).first()
    if pupil is None:
        why = _("This card does not work any more")
        return error_page(request, 404, why, _("Ask your teacher for a new one."))
    speak(pupil.speaks)
    context = {"pupils": [pupil], "manifest": reverse("home-manifest", args=[code])}
    if not is_post:
        handover.start_page_opened(request)
        return render(request, "classroom/tablets/home.html", context)
    try:
        turn = turns.begin(request, [pupil], tablet=None)
    except Refused as refusal:
        refused = context | {"refusal": str(refusal)}
        return render(request, "classroom/tablets/home.html", refused, status=429)
    return handover.go_to_board("home-play", turn, code)


@form_page
def play(request: HttpRequest, code: str) -> HttpResponse:
    start, manifest = (reverse(route, args=[code]) for route in ("home-card", "home-manifest"))
    return playing.board_page(request, playing.WayIn(start, manifest, code))


@require_safe
def manifest(request: HttpRequest, code: str) -> HttpResponse:
    if not _holder_of(code).exists():
        raise Http404
    return home_screen.manifest(_("My box"), reverse("home-card", args=[code]))
