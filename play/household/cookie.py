"""Find a browser's household by its cookie, make one when it is needed, and renew the cookie.

The cookie is not signed, so it outlasts a changed secret key.
"""

import re
import secrets
from contextlib import suppress
from datetime import timedelta
from hashlib import sha256

from django.conf import settings
from django.db import OperationalError
from django.db.models import Q
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.cache import patch_vary_headers

from play.base import new_sessions
from play.base.database import sweep
from play.base.http import Handler, is_htmx
from play.household.models import Device, Household

_COOKIE_LASTS = timedelta(days=400)  # the most that Chrome allows
_HOSTED_UNVISITED = timedelta(days=3 * 365 + 1)


class _TooManyToday(Exception):
    """This address has made its share of households."""


def household_of(request: HttpRequest) -> Household | None:
    """This browser's household, or None if it has kept nothing yet."""
    if "household" not in vars(request):
        key = device_key(request)
        vars(request)["household"] = Household.objects.filter(devices=key).first() if key else None
    household: Household | None = vars(request)["household"]
    return household


def in_household(request: HttpRequest) -> Q:
    """A filter for this browser's household's rows, which saves reading the household itself."""
    return Q(household__devices=device_key(request))


def lock_household(request: HttpRequest) -> Household | None:
    """Read the household afresh, and hold it against its other devices. Needs the session lock."""
    found = Household.objects.filter(devices=device_key(request)).select_for_update(of=["self"])
    # A household that was joined to another during the wait is found by asking again.
    vars(request)["household"] = found.first() or found.first()
    return household_of(request)


def household_to_keep_in(request: HttpRequest) -> Household:
    """As `lock_household`, but a browser that has none is given one."""
    if household := lock_household(request):
        return household
    origin = new_sessions.origin_of(request)
    if Household.objects.filter(origin=origin).count() >= new_sessions.MOST_A_DAY:
        raise _TooManyToday
    household = vars(request)["household"] = Household.objects.create(origin=origin)
    Device.objects.create(key=give_key(request), household=household)
    return household


def give_key(request: HttpRequest) -> str:
    """This browser's key, or a new one. The response carries it, even with no household yet."""
    key = vars(request)["device_key"] = device_key(request) or secrets.token_hex(32)
    return key


def device_key(request: HttpRequest) -> str:
    """The key in the household cookie, or else the one that follows from the session cookie."""
    key: str = vars(request).get("device_key") or request.COOKIES.get(
        settings.HOUSEHOLD_COOKIE_NAME, ""
    )
    if re.fullmatch("[0-9a-f]{64}", key):
        return key
    session_key = request.COOKIES.get(settings.SESSION_COOKIE_NAME, "")
    return key_from_session(session_key) if re.fullmatch("[0-9a-z]{32,40}", session_key) else ""


def key_from_session(session_key: str) -> str:
    """A browser's first key, so that it finds its household even if the cookie never arrives."""
    return sha256(f"household {session_key}".encode()).hexdigest()


def forget(request: HttpRequest, on_every_device: bool) -> None:
    """Take this browser out of its household, which is deleted once no device is left in it."""
    if household := lock_household(request):
        household.devices.filter(key=device_key(request)).delete()
        Household.objects.filter(pk=household.pk).update(link="")
        if on_every_device or not household.devices.exists():
            household.delete()
    vars(request)["household"] = None


@receiver(sweep)
def clear_unvisited(**signal: object) -> None:
    """Only a hosted copy clears households, because a laptop's clock can be years wrong."""
    if settings.PUBLIC_URL:
        Household.objects.filter(visited_on__lt=timezone.now().date() - _HOSTED_UNVISITED).delete()


class HouseholdMiddleware:
    """Renews the cookie on any visit, and notes the day of the visit."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        if response.status_code >= 500 or response.status_code == 429:  # nothing more can be read
            return response
        if is_htmx(request) and "household" not in vars(request):  # a move or poll that needs none
            return response
        household, today = household_of(request), timezone.now().date()
        if household and household.visited_on != today:
            with suppress(OperationalError):  # a full disk need not stop a page being read
                Household.objects.filter(pk=household.pk).update(visited_on=today)
        # An unreadable session may hold an old record, which this key finds once it can be read.
        is_unreadable = getattr(request.session, "is_unreadable", False)
        if household or is_unreadable or "device_key" in vars(request):
            patch_vary_headers(response, ["Cookie"])
            response.set_cookie(
                settings.HOUSEHOLD_COOKIE_NAME,
                device_key(request),
                max_age=_COOKIE_LASTS,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return new_sessions.refuse(request) if isinstance(error, _TooManyToday) else None
