"""A browser is a teacher's, or a class's tablet, or neither: never both.

Django's `logout()` and `get_user()` flush the whole session. These remove only their own keys,
so that the family's game and record survive.
"""

import time

from django.contrib import auth
from django.contrib.auth.models import User
from django.http import HttpRequest
from django.utils.crypto import constant_time_compare

from play.classroom.models import Classroom, Teacher
from play.web.formats import MALFORMED
from shutbox_site.locking import lock_session

IDLE_SECONDS = 30 * 60
TEACHER_KEY, JOINED_KEY, TURN_KEY = "teacher", "joined", "class_turn"
_OWN_KEYS = (
    *(auth.SESSION_KEY, auth.BACKEND_SESSION_KEY, auth.HASH_SESSION_KEY),
    *(TEACHER_KEY, JOINED_KEY, TURN_KEY),
)


def signed_in_teacher(request: HttpRequest) -> Teacher | None:
    session = request.session
    try:
        if time.time() - session[TEACHER_KEY]["seen_at"] >= IDLE_SECONDS:
            return None
        teachers = Teacher.objects.select_related("user").filter(user__is_active=True)
        teacher = teachers.get(user=int(session[auth.SESSION_KEY]))
        password_then = session[auth.HASH_SESSION_KEY]
    except (*MALFORMED, Teacher.DoesNotExist):
        return None
    is_unchanged = constant_time_compare(password_then, teacher.user.get_session_auth_hash())
    return teacher if is_unchanged else None


def note_activity(request: HttpRequest) -> None:
    lock_session(request)
    if TEACHER_KEY in request.session:  # unless another tab has just signed out
        _restart_idle_time(request)


def sign_in(request: HttpRequest, user: User) -> None:
    _forget_role(request)
    auth.login(request, user)
    _restart_idle_time(request)


def sign_out(request: HttpRequest) -> None:
    _forget_role(request)
    if request.session.keys():
        request.session.cycle_key()
    else:
        request.session.flush()


def join(request: HttpRequest, classroom: Classroom) -> None:
    _forget_role(request)
    request.session.cycle_key()
    request.session[JOINED_KEY] = {"version": 1, "code": classroom.join_code}


def joined_code(request: HttpRequest) -> str:
    """A tablet holds the code and not the class, so that a new code disconnects it."""
    try:
        return str(request.session[JOINED_KEY]["code"])
    except MALFORMED:
        return ""


def joined_class(request: HttpRequest) -> Classroom | None:
    code = joined_code(request)
    return Classroom.objects.filter(join_code=code).first() if code else None


def _restart_idle_time(request: HttpRequest) -> None:
    request.session[TEACHER_KEY] = {"version": 1, "seen_at": round(time.time())}


def _forget_role(request: HttpRequest) -> None:
    lock_session(request)
    for key in _OWN_KEYS:
        request.session.pop(key, None)
