"""A deletion or a move is done once. Posted again, it gets the same answer and not a refusal."""

from hashlib import sha256

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from play.classroom.devices import RECEIPT_KEY
from play.web import stored
from shutbox_site.locking import lock_session


def done(request: HttpRequest, message: str, next_page: str) -> HttpResponse:
    """The message is stored, so it must not name what was deleted."""
    receipt = {"version": 1, "post": _digest(request), "message": message, "next": next_page}
    request.session[RECEIPT_KEY] = receipt
    messages.success(request, message)
    return redirect(next_page)


def done_already(request: HttpRequest) -> HttpResponse | None:
    if request.method != "POST":
        return None
    lock_session(request)  # the first post may have finished since this one read the session
    try:
        receipt = stored.entry(request.session, RECEIPT_KEY)
        post, message, next_page = (
            stored.field(receipt, name, str) for name in ("post", "message", "next")
        )
    except ValueError:
        return None
    return done(request, message, next_page) if post == _digest(request) else None


def _digest(request: HttpRequest) -> str:
    return sha256(request.path.encode() + request.body).hexdigest()[:16]
