"""Sharing a class with a colleague, and handing it to next year's teacher."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from play.base.http import form_page, posted, row_id, status_of
from play.classroom.accounts import receipts, throttle
from play.classroom.accounts.access import for_class, for_owner, for_teacher, note_change, visitor
from play.classroom.accounts.confirmation import Confirmation, ask
from play.classroom.classes import invitations
from play.classroom.classes.forms import InvitationForm
from play.classroom.classes.invitations import colleagues_of, open_invitations
from play.classroom.models import Classroom, Teacher


@require_safe
@for_class
def colleagues(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    invitations = open_invitations(classroom)
    context = {
        "classroom": classroom,
        "is_owner": classroom.teacher == visitor(request),
        "colleagues": colleagues_of(classroom),
        "to_share": invitations.filter(hands_over=False).first(),
        "to_hand_over": invitations.filter(hands_over=True).first(),
    }
    return render(request, "classroom/classes/colleagues.html", context)


@require_POST
@for_owner
def invite(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    invitations.invite(classroom, hands_over=False)
    return redirect("colleagues", classroom.pk)


@form_page
@for_owner
def hand_over(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    back = reverse("colleagues", args=[classroom.pk])
    question = Confirmation(
        _("Hand %(class)s to another teacher?") % {"class": classroom},
        _(
            "You get a code. The teacher who types it becomes the owner, with every pupil and"
            " answer, and you leave the class. Until then, nothing changes."
        ),
        _("Yes, make the code"),
        back,
        invitations.costs_of_leaving(classroom),
    )
    if not question.is_confirmed_by(request):
        return ask(request, question)
    invitations.invite(classroom, hands_over=True)
    return redirect(f"{back}#hand-over")


@require_POST
@for_owner
def cancel_code(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    classroom.invitations.filter(pk=row_id(request.POST.get("invitation", ""))).delete()
    messages.success(request, _("That code no longer works."))
    return redirect("colleagues", classroom.pk)


@form_page
@for_owner
def remove(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    back = reverse("colleagues", args=[classroom.pk])
    colleague = classroom.colleagues.filter(pk=row_id(request.GET.get("colleague", ""))).first()
    if colleague:
        question = Confirmation(
            _("Remove %(colleague)s from %(class)s?")
            % {"colleague": colleague, "class": classroom},
            _("They can no longer open the class. No answers are lost."),
            _("Yes, remove"),
            back,
            invitations.costs_of_leaving(classroom),
        )
        if not question.is_confirmed_by(request):
            return ask(request, question)
        invitations.remove_colleague(classroom, colleague)
    messages.success(request, _("That colleague is no longer in this class."))
    return redirect(back)


@form_page
@for_class
def leave(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    back = reverse("colleagues", args=[classroom.pk])
    if classroom.teacher == visitor(request):
        messages.warning(request, _("You own this class. To leave it, hand it to another teacher."))
        return redirect(back)
    effect = _("It stays with %(owner)s. To come back, you will need a new code.") % {
        "owner": classroom.teacher
    }
    question = Confirmation(
        _("Leave %(class)s?") % {"class": classroom},
        effect,
        _("Yes, leave"),
        back,
        invitations.costs_of_leaving(classroom),
    )
    if not question.is_confirmed_by(request):
        return ask(request, question)
    invitations.remove_colleague(classroom, visitor(request))
    return receipts.done(request, _("You have left the class."), reverse("teacher"))


@form_page
@for_teacher
def accept(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    form = InvitationForm(posted(request))
    if not form.is_valid():
        return _ask_for_code(request, form, status_of(form))
    try:
        strikes = throttle.count_a_try(throttle.invitation_limits(teacher))
        classroom = invitations.accept(teacher, form.cleaned_data["code"])
    except throttle.Throttled:
        form.add_error("code", throttle.too_many_tries())
        return _ask_for_code(request, form, 429)
    except invitations.NotAccepted as refusal:
        form.add_error("code", str(refusal))
        return _ask_for_code(request, form, 422)
    throttle.forgive(strikes)
    note_change(classroom.pk)
    if classroom.teacher == teacher:
        messages.success(
            request,
            _(
                "This class is now yours, with its history. Its tablets must scan the new join"
                " code, and any home cards must be printed again."
            ),
        )
    else:
        messages.success(
            request, _("You now share this class with %(owner)s.") % {"owner": classroom.teacher}
        )
    return redirect("class", classroom.pk)


def _ask_for_code(request: HttpRequest, form: InvitationForm, status: int) -> HttpResponse:
    return render(request, "classroom/classes/invitation.html", {"form": form}, status=status)
