"""`/record/`: how this browser's solo rounds have gone."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from play.web.daily.days import ZONE_COOKIE
from play.web.http import form_page
from play.web.study.progress import record_screen


@require_safe
@never_cache
def show_record(request: HttpRequest) -> HttpResponse:
    return render(request, "web/record/record.html", {"screen": record_screen(request.session)})


@form_page
@never_cache
def forget(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "web/record/forget.html")
    request.session.flush()
    response = redirect("record")
    response.delete_cookie(ZONE_COOKIE)
    return response
