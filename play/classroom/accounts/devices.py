"""A browser is a teacher's, or a class's tablet, or neither: never both.

Django's `logout()` and `get_user()` flush the whole session. These remove only their own keys,
so that the family's game and record survive.
"""

import time
from dataclasses import dataclass
from datetime import timedelta

from django.contrib import auth
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.http import HttpRequest
from django.utils.crypto import constant_time_compare

from play.base.http import row_id
from play.base.locking import lock_session
from play.base.session_store import clock
from play.base.sessions import Codec
from play.classroom.models import Classroom, Teacher
from play.classroom.tablets import contact
from play.practice import store

IDLE_SECONDS = 30 * 60
TEACHER_KEY, JOINED_KEY, TURN_KEY = "teacher", "joined", store.KEY
TIMED_OUT_KEY, RECEIPT_KEY = "timed_out", "receipt"
_OWN_KEYS = (
    *(auth.SESSION_KEY, auth.BACKEND_SESSION_KEY, auth.HASH_SESSION_KEY),
    *(TEACHER_KEY, JOINED_KEY, TURN_KEY, TIMED_OUT_KEY, RECEIPT_KEY),
)
_CLOCKS_MAY_DIFFER_SECONDS = 60
_CODES_KEPT = 5
_OLD_KEY_LASTS = timedelta(minutes=2)


@dataclass(frozen=True)
class _Presence:
    seen_at: int

    @property
    def is_idle(self) -> bool:
        """Whether the teacher has been idle too long. A clock that went back counts as idle."""
        return not -_CLOCKS_MAY_DIFFER_SECONDS <= time.time() - self.seen_at < IDLE_SECONDS


@dataclass(frozen=True)
class _Joined:
    code: str
    left: tuple[str, ...] = ()  # the codes that it had before, which its history may still hold


_PRESENCE, _JOINED = Codec(_Presence), Codec(_Joined)


def signed_in_teacher(request: HttpRequest) -> Teacher | None:
    presence = _PRESENCE.read(request.session, TEACHER_KEY)
    if presence is None or presence.is_idle:
        return None
    user_id = row_id(str(request.session.get(auth.SESSION_KEY)))
    password_then = str(request.session.get(auth.HASH_SESSION_KEY))
    teachers = Teacher.objects.select_related("user").filter(user__is_active=True)
    teacher = teachers.filter(user=user_id).first()
    if teacher and constant_time_compare(password_then, teacher.user.get_session_auth_hash()):
        return teacher
    return None


def note_activity(request: HttpRequest) -> None:
    lock_session(request)
    if TEACHER_KEY in request.session:  # unless another tab has just signed out
        _restart_idle_time(request)


def time_out(request: HttpRequest) -> bool:
    """Sign an idle teacher out for good, and return whether this browser has timed out."""
    if TEACHER_KEY in request.session:
        lock_session(request)
        presence = _PRESENCE.read(request.session, TEACHER_KEY)
        if presence and presence.is_idle:
            forget_role(request)
            request.session[TIMED_OUT_KEY] = {"version": 1}
    return TIMED_OUT_KEY in request.session


def sign_in(request: HttpRequest, user: User) -> None:
    _change_role(request)
    auth.login(request, user)
    _restart_idle_time(request)


def stay_signed_in(request: HttpRequest, user: User) -> None:
    """Renew the session after a password change. The CSRF token stays, for other open tabs."""
    _change_role(request)
    request.session[auth.SESSION_KEY] = str(user.pk)
    request.session[auth.HASH_SESSION_KEY] = user.get_session_auth_hash()
    _restart_idle_time(request)


def sign_out(request: HttpRequest) -> None:
    """Sign any teacher out of this browser, and disconnect it from any class."""
    _change_role(request)
    if not request.session.keys():
        request.session.flush()


def forget_role(request: HttpRequest) -> None:
    lock_session(request)
    if JOINED_KEY in request.session:
        contact.forget_tablet(request)
    for key in _OWN_KEYS:
        request.session.pop(key, None)


def join(request: HttpRequest, classroom: Classroom) -> None:
    before = (*codes_left(request), joined_code(request))
    left = tuple(code for code in before if code not in ("", classroom.join_code))
    _change_role(request)
    _JOINED.write(request.session, JOINED_KEY, _Joined(classroom.join_code, left[-_CODES_KEPT:]))


def codes_left(request: HttpRequest) -> tuple[str, ...]:
    joined = _JOINED.read(request.session, JOINED_KEY)
    return joined.left if joined else ()


def joined_code(request: HttpRequest) -> str:
    """The code this tablet joined with. Storing the code means a new one disconnects it."""
    joined = _JOINED.read(request.session, JOINED_KEY)
    return joined.code if joined else ""


def joined_class(request: HttpRequest) -> Classroom | None:
    code = joined_code(request)
    return Classroom.objects.filter(join_code=code).first() if code else None


def _restart_idle_time(request: HttpRequest) -> None:
    _PRESENCE.write(request.session, TEACHER_KEY, _Presence(round(time.time())))


def _change_role(request: HttpRequest) -> None:
    """Go on under a new session key, with no role.

    The second post of a double-click still bears the old key, and the browser keeps the cookie
    from that one. So the old key holds the game, though no role, for a little longer.
    """
    forget_role(request)
    session = request.session
    without_a_role = session.encode(dict(session.items()))
    Session.objects.filter(pk=session.session_key).update(
        session_data=without_a_role, expire_date=clock.surely_past() + _OLD_KEY_LASTS
    )
    session.create()
