"""A deletion is done once. Posted again, it gets the same answer in place of a 404."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from play.classroom.devices import RECEIPT_KEY
from play.web import stored
from shutbox_site.locking import lock_session


def done(request: HttpRequest, message: str, next_page: str) -> HttpResponse:
    """The message is stored, so it must not name what was deleted."""
    receipt = {"version": 1, "path": request.path, "message": message, "next": next_page}
    request.session[RECEIPT_KEY] = receipt
    messages.success(request, message)
    return redirect(next_page)


def done_already(request: HttpRequest) -> HttpResponse | None:
    if request.method != "POST":
        return None
    lock_session(request)  # the first post may have finished since this one read the session
    try:
        receipt = stored.entry(request.session, RECEIPT_KEY)
        path, message, next_page = (
            stored.field(receipt, name, str) for name in ("path", "message", "next")
        )
    except ValueError:
        return None
    return done(request, message, next_page) if path == request.path else None
