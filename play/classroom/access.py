"""Who may open a teacher's page. Every query starts from the signed-in teacher."""

from collections.abc import Callable
from functools import wraps

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache

from play.classroom import devices
from play.classroom.models import Classroom, Teacher
from play.web.http import leave_for
from shutbox_site.locking import holds_lock

View = Callable[..., HttpResponse]


def for_teacher(view: View) -> View:
    """Calls `view(request, teacher, ...)`, or sends anyone else to sign in."""

    @never_cache
    @wraps(view)
    def guarded(request: HttpRequest, **ids: int) -> HttpResponse:
        teacher = devices.signed_in_teacher(request)
        if teacher is None:
            return leave_for(request, reverse("sign-in"))
        with timezone.override(teacher.zone):
            response = view(request, teacher, **ids)
        if "poll" not in request.GET:
            # Last, so that a long report is not worked out under the lock.
            devices.note_activity(request)
        return response

    return guarded


def for_class(view: View) -> View:
    """Calls `view(request, classroom, ...)` for the teacher whose class it is."""

    @wraps(view)
    def in_class(request: HttpRequest, teacher: Teacher, class_id: int, **ids: int) -> HttpResponse:
        classes = teacher.classes.all()
        if holds_lock(request):
            # One change to a class at a time, even from two browsers.
            classes = classes.select_for_update(no_key=True)
        classroom: Classroom = get_object_or_404(classes, pk=class_id)
        return view(request, classroom, **ids)

    return for_teacher(in_class)
