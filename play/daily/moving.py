"""`/record/move/` makes a link, and the link's own page brings the record."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from play.base.addresses import shareable_url
from play.base.errors import error_page
from play.base.http import form_page
from play.game import daily_store
from play.household import days, links
from play.household.merging import TooMuchToBring


@form_page
@never_cache
def move_record(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        links.make(request.session)
        return redirect("move_record")
    context: dict[str, object] = {}
    if secret := links.own_secret(request.session):
        path = reverse("bring_record", args=[secret])
        shareable = shareable_url(request, path)
        context = {"url": shareable or request.build_absolute_uri(path), "reaches": shareable}
    return render(request, "household/moving/make.html", context)


@form_page
@never_cache
def bring_record(request: HttpRequest, secret: str) -> HttpResponse:
    session = request.session
    if request.method != "POST" and links.works(session, secret):
        is_own = secret == links.own_secret(session)
        return render(request, "household/moving/bring.html", {"is_own": is_own})
    try:
        if request.method == "POST" and links.use(session, secret, days.today(request)):
            daily_store.give_way_to_the_calendar(session)
            messages.success(request, _("Your record is here, together with this browser’s own."))
            return redirect("record")
    except TooMuchToBring:
        message = _("Together they are more than one browser can hold. Nothing has changed.")
        return error_page(request, 422, _("These records cannot be joined"), message)
    return render(request, "household/moving/gone.html", status=404)
