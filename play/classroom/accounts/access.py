"""Who may open a teacher's page. Every query starts from the signed-in teacher."""

from collections.abc import Callable
from functools import wraps
from typing import cast
from urllib.parse import urlencode, urlsplit

from django.contrib import messages
from django.db.models import F
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.urls import Resolver404, resolve, reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from play.base.errors import error_page
from play.base.http import is_htmx, leave_for, row_id
from play.base.locking import holds_lock
from play.classroom.accounts import devices, receipts
from play.classroom.models import Classroom, Pupil, Teacher

View = Callable[..., HttpResponse]

_LONGEST_ADDRESS = 2000


def for_teacher(view: View) -> View:
    """Calls `view(request, teacher, ...)`, or sends anyone else to sign in."""

    @wraps(view)
    def guarded(request: HttpRequest, **ids: int) -> HttpResponse:
        teacher = devices.signed_in_teacher(request)
        if teacher is None:
            return receipts.done_already(request) or _to_sign_in(request)
        vars(request)["teacher"] = teacher
        try:
            with timezone.override(teacher.zone):
                response = view(request, teacher, **ids)
        except Http404:
            if repeat := receipts.done_already(request):
                return repeat
            if is_htmx(request):
                return _away_from_a_lost_page(request)
            raise
        if "poll" not in request.GET:
            # Last, so that a long report is not worked out under the lock.
            devices.note_activity(request)
        return response

    return guarded


def for_class(view: Callable[..., HttpResponseBase]) -> View:
    """Calls `view(request, classroom, ...)` for the class's owner or a colleague."""

    @wraps(view)
    def in_class(request: HttpRequest, teacher: Teacher, class_id: int, **ids: int) -> HttpResponse:
        classroom = class_of(request, class_id)
        # Colleagues share one "today".
        with timezone.override(classroom.teacher.zone):
            response = view(request, classroom, **ids)
        if request.method == "POST" and response.status_code < 400:
            note_change(class_id)
        return cast(HttpResponse, response)  # or a stream, which middleware takes just the same

    return for_teacher(in_class)


def for_owner(view: View) -> View:
    """As `for_class`, but a colleague is refused."""

    @wraps(view)
    def owned(request: HttpRequest, classroom: Classroom, **ids: int) -> HttpResponse:
        if classroom.teacher != visitor(request):
            return error_page(
                request, 403, _("Only the class’s owner can do that"), _("Nothing has changed.")
            )
        return view(request, classroom, **ids)

    return for_class(owned)


def visitor(request: HttpRequest) -> Teacher:
    """The signed-in teacher. Use it only in a view that these decorators guard."""
    teacher: Teacher = vars(request)["teacher"]
    return teacher


def class_of(request: HttpRequest, class_id: int) -> Classroom:
    classes = visitor(request).all_classes().select_related("teacher")
    if holds_lock(request):
        # One change to a class at a time, even from two browsers.
        classes = classes.select_for_update(of=["self"], no_key=True)
    return get_object_or_404(classes, pk=class_id)


def pupils_asked_for(request: HttpRequest, classroom: Classroom) -> list[Pupil]:
    """The pupil that `?pupil=` names, or else the whole class."""
    if "pupil" not in request.GET:
        return classroom.register()
    return [get_object_or_404(classroom.pupils, pk=row_id(request.GET["pupil"]))]


def note_change(class_id: int) -> None:
    Classroom.objects.filter(pk=class_id).update(revision=F("revision") + 1)


def _away_from_a_lost_page(request: HttpRequest) -> HttpResponse:
    """Send a polling page to the list of classes, once its class is deleted or unshared."""
    messages.warning(request, _("That page was deleted, or is no longer shared with you."))
    response = leave_for(request, reverse("teacher"))
    response.status_code = 404
    return response


def _to_sign_in(request: HttpRequest) -> HttpResponse:
    has_timed_out = devices.time_out(request)
    if has_timed_out and request.method == "POST":
        messages.warning(request, _("Your last change was not saved. Sign in, and make it again."))
    return leave_for(request, sign_in_url(request, has_timed_out))


def sign_in_url(request: HttpRequest, has_timed_out: bool) -> str:
    if is_htmx(request):
        page = _local_part(request.headers.get("HX-Current-URL", ""))
    elif request.method == "POST":
        page = _local_part(request.headers.get("Referer", "")) if has_timed_out else ""
    else:
        page = request.get_full_path()
    if page in ("", reverse("teacher")):
        return reverse("sign-in")
    return f"{reverse('sign-in')}?{urlencode({'next': page}, safe='/')}"


def next_page(typed: str, teacher: Teacher) -> str:
    """Where to go after signing in: `typed` if this teacher may open it, or else their home."""
    home, page = reverse("teacher"), _local_part(typed)
    if page != typed or not page.startswith(home):
        return home
    try:
        ids = resolve(urlsplit(page).path).kwargs
    except Resolver404:
        return home
    if "class_id" in ids and not teacher.all_classes().filter(pk=ids["class_id"]).exists():
        return home
    return page


def _local_part(url: str) -> str:
    if len(url) > _LONGEST_ADDRESS or not (url.isascii() and url.isprintable()):
        return ""
    try:
        return urlsplit(url)._replace(scheme="", netloc="", fragment="").geturl()
    except ValueError:
        return ""
