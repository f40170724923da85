"""Who may open a teacher's page. Every query starts from the signed-in teacher."""

from collections.abc import Callable
from functools import wraps

from django.db.models import F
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
    """Calls `view(request, classroom, ...)` for the class's owner or a colleague."""

    @wraps(view)
    def in_class(request: HttpRequest, teacher: Teacher, class_id: int, **ids: int) -> HttpResponse:
        classes = teacher.all_classes().select_related("teacher")
        if holds_lock(request):
            # One change to a class at a time, even from two browsers.
            classes = classes.select_for_update(of=["self"], no_key=True)
        classroom: Classroom = get_object_or_404(classes, pk=class_id)
        # Colleagues share one "today".
        with timezone.override(classroom.teacher.zone):
            response = view(request, classroom, **ids)
        if request.method == "POST" and response.status_code < 400:
            Classroom.objects.filter(pk=class_id).update(revision=F("revision") + 1)
        return response

    return for_teacher(in_class)
