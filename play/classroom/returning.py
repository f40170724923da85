"""Signing in leads back to the page that asked for it."""

from urllib.parse import urlencode, urlsplit

from django.http import HttpRequest
from django.urls import Resolver404, resolve, reverse

from play.classroom.models import Teacher
from play.web.http import is_htmx

_LONGEST_ADDRESS = 2000


def sign_in_url(request: HttpRequest, has_timed_out: bool) -> str:
    if is_htmx(request):
        page = _local_part(request.headers.get("HX-Current-URL", ""))
    elif request.method == "POST":
        page = _local_part(request.headers.get("Referer", "")) if has_timed_out else ""
    else:
        page = request.get_full_path()
    if page in ("", reverse("teacher")):
        return reverse("sign-in")
    return f"{reverse('sign-in')}?{urlencode({'next': page}, safe='/')}"


def next_page(typed: str, teacher: Teacher) -> str:
    """Only ever a teacher's page on this site, and not one in somebody else's class."""
    home, page = reverse("teacher"), _local_part(typed)
    if page != typed or not page.startswith(home):
        return home
    try:
        ids = resolve(urlsplit(page).path).kwargs
    except Resolver404:
        return home
    if "class_id" in ids and not teacher.all_classes().filter(pk=ids["class_id"]).exists():
        return home
    return page


def _local_part(url: str) -> str:
    if len(url) > _LONGEST_ADDRESS or not (url.isascii() and url.isprintable()):
        return ""
    try:
        return urlsplit(url)._replace(scheme="", netloc="", fragment="").geturl()
    except ValueError:
        return ""
