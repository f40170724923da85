"""Ask before doing what cannot be undone."""

from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from play.classroom.models import Classroom, Pupil


class Confirmation(NamedTuple):
    heading: str
    effect: str
    yes: str
    back: str
    details: Sequence[str] = ()
    # `pupils` and `to` are posted back with the answer.
    pupils: Sequence[Pupil] = ()
    to: Classroom | None = None

    @property
    def digest(self) -> str:
        return sha256("\n".join(self.details).encode()).hexdigest()[:16]

    def is_confirmed_by(self, request: HttpRequest) -> bool:
        """Whether this post says yes to the question as it stands now, and not to an older one."""
        return request.method == "POST" and request.POST.get("asked", self.digest) == self.digest


def ask(request: HttpRequest, question: Confirmation) -> HttpResponse:
    has_changed = request.method == "POST"
    context = {"question": question, "has_changed": has_changed}
    return render(
        request, "classroom/accounts/confirm.html", context, status=409 if has_changed else 200
    )
