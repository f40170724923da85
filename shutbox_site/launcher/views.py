"""The "Let tablets connect" button: what launcher/tablets.html shows, and the view it posts to."""

from dataclasses import dataclass

from django import forms, template
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from play.base import addresses
from play.base.errors import error_page
from play.base.locking import locks_for_itself
from shutbox_site.launcher import networks, tablets
from shutbox_site.launcher.networks import Network

register = template.Library()


@dataclass(frozen=True)
class Access:
    url: str | None  # where other devices find the game, if they can
    is_offered: bool = False
    is_on: bool = False
    can_turn_off: bool = False
    address: str = ""
    networks: tuple[Network, ...] = ()


class ChoiceForm(forms.Form):
    tablets = forms.ChoiceField(choices=[("on", "on"), ("off", "off")])
    address = forms.CharField(required=False, max_length=45)
    next = forms.CharField(required=False, max_length=2000)


def is_offered(request: HttpRequest) -> bool:
    is_a_laptop = tablets.door is not None or tablets.is_open_by_flag
    return is_a_laptop and addresses.is_own_browser(request)


@register.simple_tag
def tablet_access(request: HttpRequest) -> Access:
    url = addresses.shareable_url(request, "/")
    if not is_offered(request):
        return Access(url)
    return Access(
        url,
        is_offered=True,
        is_on=tablets.is_open_by_flag or tablets.remembered().is_on,
        can_turn_off=not tablets.is_open_by_flag,
        address=tablets.host_for_other_devices() or "",
        networks=tuple(networks.available()),
    )


@locks_for_itself  # it saves nothing in the session, and asking about networks can be slow
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def let_tablets_connect(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "launcher/tablets_page.html")
    if not is_offered(request):
        message = _("Only the computer that runs the game can change this.")
        return error_page(request, 403, _("This button is not for you"), message)
    form = ChoiceForm(request.POST)
    if not form.is_valid():
        return error_page(request, 422, _("That did not make sense"), _("Nothing has changed."))
    choice = _choice_in(form)
    if choice is None:
        message = _("Nothing has changed. Go back and choose another.")
        return error_page(request, 422, _("This computer is not on that network"), message)
    tablets.remember(choice)
    if tablets.door:
        tablets.door.follow_choice()
    back = form.cleaned_data["next"]
    is_ours = back.startswith("/") and url_has_allowed_host_and_scheme(back, allowed_hosts=None)
    return redirect(back if is_ours else "tablets")


def _choice_in(form: ChoiceForm) -> tablets.TabletSetting | None:
    choice = tablets.remembered()
    if not tablets.is_open_by_flag:  # --lan lasts for one start, so it is never remembered
        choice = choice._replace(is_on=form.cleaned_data["tablets"] == "on")
    if not (address := form.cleaned_data["address"]):
        return choice
    chosen = next((each for each in networks.available() if each.address == address), None)
    return choice._replace(address=address, adapter=chosen.adapter) if chosen else None
