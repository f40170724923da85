"""`/record/move/` makes a link, which joins one more browser to the household."""

import secrets
import time

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from play.base.addresses import shareable_url
from play.base.http import form_page
from play.household.cookie import give_key, household_of, household_to_keep_in
from play.household.joining import join
from play.household.models import Household

_LINK_SECONDS = 10 * 60
_CLOCKS_MAY_DIFFER_SECONDS = 60


@form_page
def make_link(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        Household.objects.filter(pk=household_to_keep_in(request).pk).update(
            link=secrets.token_urlsafe(16), link_made_at=time.time(), link_is_used=False
        )
        return redirect("move_record")
    context: dict[str, object] = {}
    if (household := household_of(request)) and _has_a_working_link(household):
        path = reverse("bring_record", args=[household.link])
        shareable = shareable_url(request, path)
        context = {"url": shareable or request.build_absolute_uri(path), "reaches": shareable}
    return render(request, "household/moving/make.html", context)


@form_page
def use_link(request: HttpRequest, secret: str) -> HttpResponse:
    is_post, found = request.method == "POST", Household.objects.filter(link=secret)
    # Locked, so that of two browsers at once the second finds the link used.
    inviter = (
        (found.select_for_update() if is_post else found).first() if secret.isprintable() else None
    )
    is_own = inviter is not None and inviter == household_of(request)
    if not (inviter and is_own and inviter.link_is_used):
        if not (inviter and _has_a_working_link(inviter)):
            return render(request, "household/moving/gone.html", status=404)
        if is_own or not is_post:
            give_key(request)  # now, so that a second tap or a lost reply does not waste the link
            return render(request, "household/moving/bring.html", {"is_own": is_own})
        found.update(link_is_used=True)
        join(household_to_keep_in(request), inviter)
    messages.success(request, _("The link has worked. Your devices now share one record."))
    return redirect("record")


def _has_a_working_link(household: Household) -> bool:
    is_fresh = -_CLOCKS_MAY_DIFFER_SECONDS <= time.time() - household.link_made_at < _LINK_SECONDS
    return is_fresh and bool(household.link) and not household.link_is_used
