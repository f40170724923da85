"""Helpers for views that serve both plain forms and htmx."""

from collections.abc import Callable, Iterable
from typing import Any

from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRedirect

form_page = require_http_methods(["GET", "HEAD", "POST"])

Handler = Callable[[HttpRequest], HttpResponse]


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def status_of(form: BaseForm) -> int:
    return 422 if form.errors else 200


def is_htmx(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))


def page_or_fragment(
    request: HttpRequest, page: str, fragment: str, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    return render(request, fragment if is_htmx(request) else page, context, status=status)


def leave_for(request: HttpRequest, url: str) -> HttpResponse:
    """Send the whole browser to another page, not just the fragment."""
    return HttpResponseClientRedirect(url) if is_htmx(request) else redirect(url)


def small_number(typed: str, most_digits: int = 3) -> int | None:
    return int(typed) if typed.isdecimal() and len(typed) <= most_digits else None


def row_id(typed: str) -> int:
    """A database id from a form or an address. Nonsense gives 0, which no row has."""
    return small_number(typed, most_digits=18) or 0


def numbers_among(typed: Iterable[str]) -> tuple[int, ...]:
    return tuple(sorted(n for n in map(small_number, typed) if n is not None))
