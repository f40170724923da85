"""Limits on guessing, counted in the database so that they hold across processes.

A school shares one address. So each guesser has a tight limit, and the address only a loose one,
which a guesser who is already stopped no longer uses up.
"""

from datetime import timedelta
from typing import NamedTuple

from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import ngettext

from play.classroom.models import Strike, Teacher, user_called

WAIT_MINUTES = 15


class Limit(NamedTuple):
    key: str
    tries: int


class Throttled(Exception):
    pass


def too_many_tries() -> str:
    return ngettext(
        "Too many tries. Wait %(minutes)d minute, then try again.",
        "Too many tries. Wait %(minutes)d minutes, then try again.",
        WAIT_MINUTES,
    ) % {"minutes": WAIT_MINUTES}


def password_limits(request: HttpRequest, username: str) -> list[Limit]:
    """The limits on password guesses. They count per password, so a new one starts afresh."""
    address, user = _address(request), user_called(username)
    return [
        Limit(f"password {address} {username.casefold()} {user and user.password}", 10),
        Limit(f"password {address}", 200),
    ]


def recovery_limits(request: HttpRequest, username: str) -> list[Limit]:
    """The limits on recovery codes, counted apart from the wrong passwords that came first."""
    address = _address(request)
    return [
        Limit(f"recovery {address} {username.casefold()}", 10),
        Limit(f"recovery {address}", 200),
    ]


def join_limits(request: HttpRequest) -> list[Limit]:
    browser = request.META.get("CSRF_COOKIE", "")
    return [Limit(f"join {browser}", 10), Limit(f"join {_address(request)}", 500)]


def invitation_limits(teacher: Teacher) -> list[Limit]:
    return [Limit(f"invitation {teacher.pk}", 10)]


def sign_up_limits(request: HttpRequest) -> list[Limit]:
    return [Limit(f"sign-up {_address(request)}", 30)]


def count_a_try(limits: list[Limit]) -> list[Strike]:
    """Count a try before making it, so that slow ones made side by side all count."""
    with transaction.atomic():
        if any(map(is_reached, limits)):
            raise Throttled
        expiry = timezone.now() + timedelta(minutes=WAIT_MINUTES)
        return [Strike.objects.create(key=_hashed(limit), expires_at=expiry) for limit in limits]


def is_reached(limit: Limit) -> bool:
    return _in_force().filter(key=_hashed(limit)).count() >= limit.tries


def forgive(strikes: list[Strike]) -> None:
    Strike.objects.filter(pk__in=[strike.pk for strike in strikes]).delete()


def clear_expired(**signal: object) -> None:
    Strike.objects.exclude(pk__in=_in_force().values("pk")).delete()


def _hashed(limit: Limit) -> str:
    """A limit's key, hashed because people type passwords into the user name box."""
    return salted_hmac("throttle", limit.key, algorithm="sha256").hexdigest()


def _in_force() -> QuerySet[Strike]:
    """The strikes that still count. One that ends too far ahead predates a clock change."""
    now = timezone.now()
    return Strike.objects.filter(expires_at__range=(now, now + timedelta(minutes=WAIT_MINUTES + 1)))


def _address(request: HttpRequest) -> str:
    # Behind a trusted proxy, waitress has already put the real client here.
    return str(request.META.get("REMOTE_ADDR", ""))
