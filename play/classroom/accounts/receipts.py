"""A deletion or a move is done once. Posted again, it gets the same answer and not a refusal."""

from dataclasses import dataclass
from hashlib import sha256

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from play.base.locking import lock_session
from play.base.sessions import Codec
from play.classroom.accounts.devices import RECEIPT_KEY


@dataclass(frozen=True)
class _Receipt:
    post: str  # a digest
    words: str
    next: str


_CODEC = Codec(_Receipt)


def done(request: HttpRequest, message: str, next_page: str) -> HttpResponse:
    """Redirect with `message` and keep a receipt. It is stored, so put no names in it."""
    _CODEC.write(request.session, RECEIPT_KEY, _Receipt(_digest(request), message, next_page))
    messages.success(request, message)
    return redirect(next_page)


def done_already(request: HttpRequest) -> HttpResponse | None:
    if request.method != "POST":
        return None
    lock_session(request)  # the first post may have finished since this one read the session
    receipt = _CODEC.read(request.session, RECEIPT_KEY)
    if receipt and receipt.post == _digest(request):
        return done(request, receipt.words, receipt.next)
    return None


def _digest(request: HttpRequest) -> str:
    digest = sha256(f"{request.path}?{request.POST.urlencode()}".encode())
    for name in request.FILES:
        for file in request.FILES.getlist(name):
            for chunk in file.chunks():
                digest.update(chunk)
    return digest.hexdigest()[:16]
