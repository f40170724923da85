"""The "Let tablets connect" button, and keeping teachers' pages on the laptop while it is on."""

from dataclasses import dataclass
from datetime import date

from django import forms, template
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _

from play.base import addresses
from play.base.errors import error_page
from play.base.http import Handler, form_page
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
    was_on_elsewhere: bool = False
    lets_teachers_in: bool = False
    address: str = ""
    networks: tuple[Network, ...] = ()


class ChoiceForm(forms.Form):
    tablets = forms.ChoiceField(choices=[("on", "on"), ("off", "off")], required=False)
    teachers = forms.ChoiceField(choices=[("on", "on"), ("off", "off")], required=False)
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
    choice, available = tablets.remembered(), tuple(networks.available())
    is_elsewhere = choice.is_on and bool(available) and not tablets.allowed_network()
    return Access(
        url,
        is_offered=True,
        is_on=tablets.is_open_by_flag or (choice.is_on and not is_elsewhere),
        can_turn_off=not tablets.is_open_by_flag,
        was_on_elsewhere=is_elsewhere,
        lets_teachers_in=choice.lets_teachers_in,
        address=tablets.host_for_other_devices() or "",
        networks=available,
    )


def keep_teachers_on_the_laptop(get_response: Handler) -> Handler:
    """Middleware that refuses teachers' pages to the devices that the button has let in.

    They connect over plain HTTP, so anyone on their network could read a password.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        door = tablets.door
        if (
            door
            and request.path.startswith("/teacher/")
            and request.META.get("REMOTE_ADDR") not in ("127.0.0.1", "::1", door.address)
            and not tablets.remembered().lets_teachers_in
        ):
            message = _(
                "This keeps passwords off the Wi-Fi. To use this device for today, open the join "
                "code on the laptop, and press “Let me teach from another device today”."
            )
            heading = _("Teachers’ pages open only on the laptop")
            return error_page(request, 403, heading, message, back="/")
        return get_response(request)

    return middleware


@locks_for_itself  # it saves nothing in the session, and asking about networks can be slow
@form_page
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
    """The setting that the form asks for, or None if the laptop is not on that network."""
    choice, asked = tablets.remembered(), form.cleaned_data
    if asked["teachers"]:
        return choice._replace(teachers_day=str(date.today()) if asked["teachers"] == "on" else "")
    if asked["tablets"] != "on":
        return choice._replace(is_on=False, teachers_day="")
    chosen = tablets.preferred(choice)
    if asked["address"]:
        chosen = next((n for n in networks.available() if n.address == asked["address"]), None)
    if chosen is None:
        return None
    if chosen.name != choice.network:
        choice = tablets.TabletSetting(network=chosen.name)
    # --lan lasts for one start, so it is never remembered.
    return choice._replace(is_on=choice.is_on or not tablets.is_open_by_flag)
