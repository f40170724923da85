"""Limits on guessing, counted in the database so that they hold across processes.

A school shares one address. So each guesser has a tight limit, and the address only a loose one,
which a guesser who is already stopped no longer uses up.
"""

from datetime import timedelta
from typing import NamedTuple

from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac

from play.classroom.models import Strike

WAIT_MINUTES = 15
TOO_MANY = f"Too many tries. Wait {WAIT_MINUTES} minutes, then try again."


class Limit(NamedTuple):
    key: str
    tries: int


class Throttled(Exception):
    pass


def password_limits(request: HttpRequest, username: str) -> list[Limit]:
    address = _address(request)
    return [
        Limit(f"password {address} {username.casefold()}", 10),
        Limit(f"password {address}", 200),
    ]


def join_limits(request: HttpRequest) -> list[Limit]:
    browser = request.META.get("CSRF_COOKIE", "")
    return [Limit(f"join {browser}", 10), Limit(f"join {_address(request)}", 500)]


def sign_up_limits(request: HttpRequest) -> list[Limit]:
    return [Limit(f"sign-up {_address(request)}", 30)]


def count_a_try(limits: list[Limit]) -> list[Strike]:
    """Count a try before making it, so that slow ones made side by side all count."""
    now = timezone.now()
    # Hashed, because people type passwords into the user name box.
    keys = [salted_hmac("throttle", limit.key, algorithm="sha256").hexdigest() for limit in limits]
    with transaction.atomic():
        for key, limit in zip(keys, limits, strict=True):
            if Strike.objects.filter(key=key, expires_at__gt=now).count() >= limit.tries:
                raise Throttled
        expiry = now + timedelta(minutes=WAIT_MINUTES)
        return [Strike.objects.create(key=key, expires_at=expiry) for key in keys]


def forgive(strikes: list[Strike]) -> None:
    Strike.objects.filter(pk__in=[strike.pk for strike in strikes]).delete()


def clear_expired(**signal: object) -> None:
    Strike.objects.filter(expires_at__lte=timezone.now()).delete()


def _address(request: HttpRequest) -> str:
    # Behind a trusted proxy, waitress has already put the real client here.
    return str(request.META.get("REMOTE_ADDR", ""))
