"""A deletion or a move is done once. Posted again, it gets the same answer and not a refusal."""

from dataclasses import dataclass
from hashlib import sha256

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext, ngettext_lazy

from play.base.locking import lock_session
from play.base.sessions import Codec
from play.classroom.accounts.devices import RECEIPT_KEY


@dataclass(frozen=True)
class _Receipt:
    post: str  # a digest
    message: str
    next: str
    count: int = 0


_CODEC = Codec(_Receipt)
PUPILS_DELETED, PUPILS_MOVED = "pupils-deleted", "pupils-moved"
_COUNTED = {
    PUPILS_DELETED: ngettext_lazy(
        "%(count)d pupil is deleted.", "%(count)d pupils are deleted.", "count"
    ),
    PUPILS_MOVED: ngettext_lazy(
        "%(count)d pupil has moved.", "%(count)d pupils have moved.", "count"
    ),
}


def done(request: HttpRequest, message: str, next_page: str, count: int = 0) -> HttpResponse:
    """Redirect with `message` and keep a receipt. It is stored, so put no names in it."""
    _CODEC.write(
        request.session, RECEIPT_KEY, _Receipt(_digest(request), message, next_page, count)
    )
    words = _COUNTED[message] % {"count": count} if message in _COUNTED else gettext(message)
    messages.success(request, words)
    return redirect(next_page)


def done_already(request: HttpRequest) -> HttpResponse | None:
    if request.method != "POST":
        return None
    lock_session(request)  # the first post may have finished since this one read the session
    receipt = _CODEC.read(request.session, RECEIPT_KEY)
    is_a_repeat = receipt and receipt.post == _digest(request)
    return (
        done(request, receipt.message, receipt.next, receipt.count)
        if receipt and is_a_repeat
        else None
    )


def _digest(request: HttpRequest) -> str:
    digest = sha256(f"{request.path}?{request.POST.urlencode()}".encode())
    for name in request.FILES:
        for file in request.FILES.getlist(name):
            for chunk in file.chunks():
                digest.update(chunk)
    return digest.hexdigest()[:16]
