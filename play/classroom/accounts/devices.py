"""A browser is a teacher's, or a class's tablet, or neither: never both.

A change between them starts a new session, which takes the game in play along.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from django.contrib import auth
from django.contrib.auth.models import User
from django.http import HttpRequest

from play.base.locking import lock_session
from play.base.sessions import Codec
from play.classroom.models import Classroom, Teacher
from play.game.storage import store as games
from play.game.storage import unfinished
from play.practice import store

IDLE_SECONDS = 30 * 60
TEACHER_KEY, JOINED_KEY, TURN_KEY = "teacher", store.JOINED_KEY, store.KEY
TIMED_OUT_KEY, RECEIPT_KEY = "timed_out", "receipt"
_ROLE_KEYS = (
    *(auth.SESSION_KEY, auth.BACKEND_SESSION_KEY, auth.HASH_SESSION_KEY),
    *(TEACHER_KEY, JOINED_KEY, TURN_KEY, TIMED_OUT_KEY, RECEIPT_KEY),
)
_CLOCKS_MAY_DIFFER_SECONDS = 60
_CODES_KEPT = 5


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
    with _keeping_the_game(request):  # Django ends the session if the password has changed
        return getattr(request.user, "teacher", None)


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
            sign_out(request)
            request.session[TIMED_OUT_KEY] = {"version": 1}
    return TIMED_OUT_KEY in request.session


def sign_in(request: HttpRequest, user: User) -> None:
    sign_out(request)
    auth.login(request, user)
    _restart_idle_time(request)


def stay_signed_in(request: HttpRequest, user: User) -> None:
    """Carry on after a change of password, which signs every other browser out."""
    _let_a_copy_wait(request)
    if auth.SESSION_KEY in request.session:
        auth.update_session_auth_hash(request, user)
    else:  # the first post of a double-click ended this session while the second was hashing
        sign_in(request, user)


def sign_out(request: HttpRequest) -> None:
    """Sign any teacher out of this browser, and disconnect it from any class."""
    _let_a_copy_wait(request)
    with _keeping_the_game(request):
        auth.logout(request)


def join(request: HttpRequest, classroom: Classroom) -> None:
    before = (*codes_left(request), joined_code(request))
    left = tuple(code for code in before if code not in ("", classroom.join_code))
    sign_out(request)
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


def _let_a_copy_wait(request: HttpRequest) -> None:
    """Put the game in play among the waiting ones, in case the new session cookie is lost."""
    lock_session(request)
    unfinished.add(request, games.load(request))


@contextmanager
def _keeping_the_game(request: HttpRequest) -> Iterator[None]:
    """If Django flushes the session meanwhile, put back all that belongs to no role."""
    kept = {key: value for key, value in request.session.items() if key not in _ROLE_KEYS}
    yield
    for key, value in kept.items():
        request.session.setdefault(key, value)
