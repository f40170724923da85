"""Error pages that look like the game. They touch neither the session nor the database."""

import sys

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from play.base import disk
from play.base.http import is_htmx

# An error page's link back, by the path's first part: a child returns to their own turn.
_WAY_BACK = {
    "my-box": "/my-box/",
    "practice": "/practice/play/",
    "join": "/join/play/",
    "teacher": "/teacher/",
}


def error_page(
    request: HttpRequest, status: int, heading: str, message: str, back: str = ""
) -> HttpResponse:
    if is_htmx(request):
        # static/js/connection.js shows this over the page that is already there.
        text = _("%(heading)s. %(message)s") % {"heading": heading, "message": message}
        return HttpResponse(text, status=status, content_type="text/plain; charset=utf-8")
    back = back or _WAY_BACK.get(request.path.strip("/").partition("/")[0], "/")
    context = {"status": status, "heading": heading, "message": message, "back": back}
    return HttpResponse(render_to_string("base/error.html", context), status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if disk.means_full(exception):  # Django takes a session that cannot be saved for a deleted one
        return disk_full(request)
    return error_page(request, 400, _("That did not make sense"), _("Nothing has changed."))


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_page(request, 403, _("This page is not for you"), _("Nothing has changed."))


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    if settings.CSRF_COOKIE_NAME not in request.COOKIES:
        message = _(
            "A cookie is how the box remembers your round. Allow cookies here, then go back."
        )
        return error_page(request, 403, _("The game needs cookies"), message)
    message = _("Nothing has changed. Open the page again and carry on.")
    return error_page(request, 403, _("That page was out of date"), message)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_page(
        request, 404, _("There is no page here"), _("Your game is safe where you left it.")
    )


def too_large(request: HttpRequest) -> HttpResponse:
    message = _(
        "Nothing has changed. Go back and send less: "
        "a class list can be 200 kB at most, or 1 MB as a file."
    )
    return error_page(request, 413, _("That was too much to send"), message)


def file_too_large(request: HttpRequest, most_bytes: int) -> HttpResponse:
    message = _("Nothing has changed. The file can be %(size)d MB at most.")
    heading = _("That file is too big")
    return error_page(request, 413, heading, message % {"size": most_bytes // 1_000_000})


def unavailable(request: HttpRequest) -> HttpResponse:
    message = _("Nothing is lost. Please try again in a moment.")
    response = error_page(request, 503, _("The box is having a rest"), message)
    response["Retry-After"] = "5"
    return response


def disk_full(request: HttpRequest) -> HttpResponse:
    message = _(
        "Nothing is lost, but nothing new can be saved. Make some room on the computer that runs "
        "the game, and try again. A teacher can still read and download reports."
    )
    response = error_page(request, 503, _("The disk is full"), message)
    vars(response)["can_still_read"] = True
    return response


def server_error(request: HttpRequest) -> HttpResponse:
    if disk.means_full(sys.exception()):
        return disk_full(request)
    if isinstance(sys.exception(), OperationalError | InterfaceError):
        return unavailable(request)
    return error_page(request, 500, _("Something went wrong"), _("Your game is just as it was."))
