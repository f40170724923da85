"""Limit new sessions: each lasts a year, so a visitor with no cookie could fill the disk.

The session keys that one address starts in a day share a prefix. Counting the keys with that prefix
works across servers, and needs no other table.
"""

from typing import cast

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from play.base.errors import error_page
from play.base.http import Handler
from play.base.locking import holds_lock
from play.base.session_store import SessionStore

MOST_A_DAY = 3000
_PREFIX_LENGTH, _RANDOM_LENGTH = 8, 32  # together, the width of Django's column


def limit_new_sessions(get_response: Handler) -> Handler:
    """Middleware that refuses an address's excess sessions before SessionMiddleware saves them."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if response.status_code >= 500 or not _is_starting_one(request):
            return response
        prefix = origin_of(request)
        if (
            Session.objects.filter(pk__range=(prefix, prefix + "z" * _RANDOM_LENGTH)).count()
            >= MOST_A_DAY
        ):
            return refuse(request)
        cast(SessionStore, request.session).key_prefix = prefix
        if request.session.session_key:  # signing in has made one already
            request.session.cycle_key()
        return response

    return middleware


def origin_of(request: HttpRequest) -> str:
    """A short hash of the visitor's address and the date, under which new rows are counted."""
    source = f"{request.META.get('REMOTE_ADDR')} {timezone.now().date()}"
    return salted_hmac("new session", source, algorithm="sha256").hexdigest()[:_PREFIX_LENGTH]


def _is_starting_one(request: HttpRequest) -> bool:
    session = cast(SessionStore, request.session)
    return session.modified and not session.is_empty() and not session.was_stored


def refuse(request: HttpRequest) -> HttpResponse:
    request.session = SessionStore(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
    if holds_lock(request):
        transaction.set_rollback(True)
    advice = _("Games that have begun can carry on. Please try this device again tomorrow.")
    return error_page(request, 429, _("Too many new devices on this network today"), advice)
