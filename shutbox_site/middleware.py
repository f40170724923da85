"""What the site adds to each request: security headers, a quick 503 in an outage, messages."""

import math
import time

from django.contrib.messages.storage.base import Message
from django.contrib.messages.storage.cookie import CookieStorage
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.cache import add_never_cache_headers

from play.base.errors import unavailable
from play.base.http import Handler, is_htmx

# data: images are the wood grain and the icon, which are drawn in SVG.
_POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'"

_SECONDS_TO_FOLLOW_A_REDIRECT = 30


def security_headers(get_response: Handler) -> Handler:
    """Add the content policy, and forbid caching: nearly every page shows a game or a child."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response["Content-Security-Policy"] = _POLICY
        add_never_cache_headers(response)
        return response

    return middleware


class OutageMiddleware:
    """Answers 503 at once to requests that were already queued when the database failed.

    Otherwise each of a class's requests would wait out the database's timeout in turn.
    """

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response
        self.failed_at = -math.inf

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if request.META.get("shutbox.queued_at", math.inf) < self.failed_at:
            return unavailable(request)
        response = self.get_response(request)
        if response.status_code == 503 and not hasattr(response, "can_still_read"):
            self.failed_at = time.monotonic()
        return response


class NextPageStorage(CookieStorage):
    """Keeps a message only for the page that a redirect leads to, so it never shows up later."""

    cookie_name = "shutbox_messages"

    def update(self, response: HttpResponseBase) -> list[Message] | None:
        if "Location" in response or "HX-Redirect" in response:
            if self.added_new:
                super().update(response)
                if (cookie := response.cookies.get(self.cookie_name)) and cookie.value:
                    cookie["max-age"] = _SECONDS_TO_FOLLOW_A_REDIRECT
        elif self.cookie_name in self.request.COOKIES and (self.used or not is_htmx(self.request)):
            # Another tab's poll does not use the message up.
            response.delete_cookie(self.cookie_name, samesite="Lax")
        return None
