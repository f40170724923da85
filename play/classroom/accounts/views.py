"""Signing up, in and out, and a teacher's account. Passwords are hashed outside the session lock.

The second post of a double-click finds the work done. It holds the password that the first one
set, so it is signed in by that.
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import wraps

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.models import User
from django.db import IntegrityError, transaction
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt, csrf_protect
from django.views.decorators.http import require_POST

from play.base import disk
from play.base.errors import error_page
from play.base.http import form_page, posted, status_of
from play.base.locking import holds_lock, lock_session, locks_for_itself
from play.classroom.accounts import access, devices, passwords, receipts, recovery, throttle
from play.classroom.accounts.access import View, for_teacher
from play.classroom.accounts.confirmation import Confirmation, ask
from play.classroom.accounts.forms import (
    OwnPasswordForm,
    PasswordForm,
    RecoveryForm,
    SignInForm,
    SignUpForm,
    TimeZoneForm,
    time_zones,
    typed_username,
)
from play.classroom.classes import invitations, removal
from play.classroom.classes.forms import called
from play.classroom.models import Classroom, Teacher
from play.rules.codes import spell_code

# The server keeps no copy of a recovery code, so a cookie takes it to the page that shows it.
_CODE_COOKIE, _CODE_COOKIE_SECONDS = "shutbox_recovery", 300


def _signs_in(view: View) -> View:
    """Check CSRF, but forgive a late second click, whose token the sign-in has replaced."""
    protected = csrf_protect(view)

    @csrf_exempt
    @wraps(view)
    def forgiving(request: HttpRequest) -> HttpResponse:
        response = protected(request)
        teacher = devices.signed_in_teacher(request) if response.status_code == 403 else None
        if teacher and teacher.user.username.casefold() == typed_username(request.POST).casefold():
            return redirect(access.next_page(request.GET.get("next", ""), teacher))
        return response

    return forgiving


def _changes_the_password(view: View) -> View:
    """Forgive a second click, which may carry the session that the change signed out."""

    @wraps(view)
    def forgiving(request: HttpRequest) -> HttpResponse:
        if request.method == "POST" and not devices.signed_in_teacher(request):
            with suppress(throttle.Throttled):
                if user := passwords.already_changed(request):
                    devices.sign_in(request, user)
                    return _carry_on(request, user)
        return view(request)

    return forgiving


@locks_for_itself
@form_page
@_signs_in
def sign_up(request: HttpRequest) -> HttpResponse:
    if settings.SIGN_UP_CLOSED:
        return error_page(request, 403, _("Sign-up is closed"), _("Ask whoever runs this site."))
    form = SignUpForm(posted(request))
    try:
        user = _new_user(request, form) if form.is_valid() else None
        if "username" in form.errors:
            user = passwords.already_signed_up(request)
    except throttle.Throttled:
        return _show(request, "sign_up", form, is_throttled=True)
    return _welcome(request, user) if user else _show(request, "sign_up", form)


@locks_for_itself
@form_page
@_signs_in
def sign_in(request: HttpRequest) -> HttpResponse:
    form = SignInForm(request, posted(request))
    if not form.is_bound:
        return _show(request, "sign_in", form)
    disk.make_room_if_full()
    username = typed_username(request.POST)
    try:
        strikes = throttle.count_a_try(throttle.password_limits(request, username))
    except throttle.Throttled:
        # Unbound, because showing a bound form would check its password.
        blank = SignInForm(request, initial={"username": username})
        return _show(request, "sign_in", blank, is_throttled=True)
    if not form.is_valid():
        return _show(request, "sign_in", form)
    throttle.forgive(strikes)
    return _welcome(request, form.get_user())


@locks_for_itself
@form_page
@_signs_in
def recover(request: HttpRequest) -> HttpResponse:
    form = RecoveryForm(posted(request))
    try:
        user = recovery.recover(request, form) if form.is_valid() else None
    except throttle.Throttled:
        return _show(request, "recover", form, is_throttled=True)
    if user is None:
        return _show(request, "recover", form)
    devices.sign_in(request, user)
    messages.success(request, _("Your password is changed. That recovery code is now used up."))
    return redirect("teacher")


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    devices.sign_out(request)
    return redirect("sign-in")


@form_page
@for_teacher
def account(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    form = TimeZoneForm(posted(request), instance=teacher, initial={"time_zone": teacher.zone.key})
    if not form.is_valid():
        return _show(request, "account", form)
    form.save()
    messages.success(request, _("Saved."))
    return redirect("account")


@locks_for_itself
@form_page
@_changes_the_password
@for_teacher
def change_password(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    user = teacher.user
    form = PasswordForm(user, posted(request))
    try:
        is_changed = form.is_bound and passwords.change(request, form)
    except throttle.Throttled:
        return _show(request, "password", PasswordForm(user), is_throttled=True)
    return _carry_on(request, user) if is_changed else _show(request, "password", form)


@locks_for_itself
@form_page
@for_teacher
def recovery_code(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    code = request.COOKIES.get(_CODE_COOKIE, "")
    if request.method != "POST" and recovery.is_current(teacher, code):
        context = {"teacher": teacher, "code": spell_code(code)}
        response = render(request, "classroom/accounts/recovery_code.html", context)
        response.delete_cookie(_CODE_COOKIE, request.path)
        return response
    form = OwnPasswordForm(posted(request))
    try:
        if form.is_valid():
            if passwords.user_with(request, teacher.user.username, form.cleaned_data["password"]):
                return _to_a_new_code(request, teacher)
            form.add_error("password", _("That is not your password."))
    except throttle.Throttled:
        return _show(request, "new_recovery_code", form, is_throttled=True)
    return _show(request, "new_recovery_code", form)


def _to_a_new_code(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    lock_session(request)
    response = redirect("recovery-code")
    response.set_cookie(
        _CODE_COOKIE,
        recovery.issue(teacher),
        max_age=_CODE_COOKIE_SECONDS,
        path=request.path,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Strict",
    )
    return response


@form_page
@for_teacher
def delete_account(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    if holds_lock(request):  # so that no class changes hands between the question and the deed
        list(teacher.classes.select_for_update(no_key=True))
    question = Confirmation(
        _("Delete your account?"),
        _("Your account will be gone for good."),
        _("Yes, delete"),
        reverse("account"),
        details=[line for one in teacher.all_classes() for line in _fate_of(one, teacher)],
    )
    if not question.is_confirmed_by(request):
        return ask(request, question)
    removal.remove_account(teacher)
    del request.session[devices.TEACHER_KEY]  # a second click needs this session's receipt
    return receipts.done(request, _("Your account is deleted."), reverse("sign-in"))


def _fate_of(classroom: Classroom, leaver: Teacher) -> Iterator[str]:
    name = classroom.name
    if called(name, leaver.all_classes().exclude(pk=classroom.pk)):
        name = _("%(class)s (pupils: %(pupils)d, join code: %(code)s)") % {
            "class": name,
            "pupils": classroom.pupils.count(),
            "code": spell_code(classroom.join_code),
        }
    names = {"class": name, "owner": classroom.teacher, "heir": invitations.heir_of(classroom)}
    costs = invitations.costs_of_leaving(classroom)
    if classroom.teacher != leaver:
        yield " ".join([_("%(class)s stays with its owner, %(owner)s.") % names, *costs])
        return
    if names["heir"]:
        passes = _("%(class)s passes to %(heir)s, with its pupils and their answers.") % names
        yield " ".join([passes, *costs])
    else:
        yield _("%(class)s is deleted, with its pupils and their answers.") % names
    if invitations.open_invitations(classroom).filter(hands_over=True).exists():
        unused = _(
            "The hand-over code for %(class)s has not been used, and will stop working. "
            "To pass the class on, wait until the other teacher has typed it."
        )
        yield unused % names


def _new_user(request: HttpRequest, form: SignUpForm) -> User | None:
    throttle.count_a_try(throttle.sign_up_limits(request))
    user: User = form.save(commit=False)
    try:
        with transaction.atomic():
            user.save()
    except IntegrityError:
        form.add_error("username", _("A user with that username already exists."))
        return None
    return user


def _carry_on(request: HttpRequest, user: User) -> HttpResponse:
    devices.stay_signed_in(request, user)
    messages.success(request, _("Your password is changed."))
    return redirect("account")


def _welcome(request: HttpRequest, user: User) -> HttpResponse:
    devices.sign_in(request, user)
    teacher = Teacher.objects.get_or_create(user=user)[0]
    browsers_zone = request.POST.get("time_zone", "")
    if not teacher.time_zone and browsers_zone in time_zones():
        teacher.time_zone = browsers_zone
        teacher.save(update_fields=["time_zone"])
    return redirect(access.next_page(request.GET.get("next", ""), teacher))


def _show(
    request: HttpRequest, page: str, form: BaseForm, is_throttled: bool = False
) -> HttpResponse:
    context = {
        "form": form,
        "refusal": throttle.too_many_tries() if is_throttled else "",
        "can_sign_up": not settings.SIGN_UP_CLOSED,
        "has_timed_out": devices.TIMED_OUT_KEY in request.session,
    }
    status = 429 if is_throttled else status_of(form)
    return render(request, f"classroom/accounts/{page}.html", context, status=status)
