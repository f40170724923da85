"""`/join/pause/`: every tablet asks, every three seconds, whether the teacher has paused it."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from play.base.http import Handler
from play.base.languages import speak
from play.classroom.models import Classroom
from play.classroom.tablets.rows import tablet_of

# Most of a school's requests ask this, and the ORM would take longer to write it than to run it.
_CLASS_OF_SESSION = """
    SELECT id, paused_at FROM classroom_classroom
    WHERE id = (SELECT classroom_id FROM classroom_tablet WHERE session_id = %s)
"""


@require_safe
def poll(request: HttpRequest) -> HttpResponse:
    """Answer 204 if nothing has changed, or else with the pause's cover or an empty page."""
    tablet = tablet_of(request)
    is_paused = bool(tablet and tablet.classroom.is_paused)
    if request.GET.get("paused") == str(int(is_paused)):
        return HttpResponse(status=204)
    speak(request.GET.get("lang", "").lower())
    return render(request, "practice/board/paused.html") if is_paused else HttpResponse()


def answer_idle_polls(get_response: Handler) -> Handler:
    """Middleware that answers an unchanged poll with one query, before any session is read."""
    address = reverse("class-pause")

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path == address and request.method == "GET" and _is_unchanged(request):
            return HttpResponse(status=204)
        return get_response(request)

    return middleware


def _is_unchanged(request: HttpRequest) -> bool:
    key = request.COOKIES.get(settings.SESSION_COOKIE_NAME, "")
    classes, shown = Classroom.objects.raw(_CLASS_OF_SESSION, [key]), request.GET.get("paused")
    return key.isalnum() and [shown] == [str(int(each.is_paused)) for each in classes]
