"""Home cards: a printed QR code that opens one child's own box."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from play.base.http import form_page
from play.classroom.accounts import receipts
from play.classroom.accounts.access import for_class, pupils_asked_for
from play.classroom.accounts.confirmation import Confirmation, ask
from play.classroom.models import HOME_CODE_LENGTH, Classroom, Pupil
from play.rules.codes import new_code


@form_page
@for_class
def cards(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    """Show the home cards. A post makes only the missing ones, so a second click is safe."""
    pupils = pupils_asked_for(request, classroom)
    without = [pupil for pupil in pupils if not pupil.home_code]
    if request.method == "POST" and settings.PUBLIC_URL:
        for pupil in without:
            pupil.home_code = new_code(HOME_CODE_LENGTH)
            pupil.save(update_fields=["home_code"])
        return redirect(request.get_full_path())
    context = {
        "classroom": classroom,
        "is_hosted": bool(settings.PUBLIC_URL),
        "is_for_one": "pupil" in request.GET,
        "cards": [(pupil, _address_of(pupil)) for pupil in pupils if pupil.home_code],
        "without": without,
    }
    return render(request, "classroom/classes/home_cards.html", context)


@form_page
@for_class
def cancel(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    pupils = pupils_asked_for(request, classroom)
    if "pupil" in request.GET:
        heading = _("Cancel the home card of %(pupil)s?") % {"pupil": pupils[0]}
        done = _("That card no longer works.")
    else:
        heading, done = _("Cancel every home card?"), _("Those cards no longer work.")
    question = Confirmation(
        heading,
        _("A cancelled card stops working at once. No answers are lost, and you can make another."),
        _("Yes, cancel"),
        reverse("home-cards", args=[classroom.pk]),
    )
    if not question.is_confirmed_by(request):
        return ask(request, question)
    classroom.pupils.filter(pk__in=[pupil.pk for pupil in pupils]).update(home_code=None)
    return receipts.done(request, done, question.back)


def _address_of(pupil: Pupil) -> str:
    return f"{settings.PUBLIC_URL}{reverse('home-card', kwargs={'code': pupil.home_code})}"
