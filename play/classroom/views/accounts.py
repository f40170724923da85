"""Signing up, in and out. Passwords are hashed outside the session lock."""

from django.conf import settings
from django.contrib.auth.models import User
from django.db import IntegrityError, transaction
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from play.classroom import devices, throttle
from play.classroom.access import for_teacher
from play.classroom.forms import PasswordForm, SignInForm, SignUpForm, TimeZoneForm, time_zones
from play.classroom.models import Pupil, Teacher
from play.classroom.recording import stop_recording
from play.classroom.views.asking import ask_first
from play.web.http import form_page, posted, status_of
from shutbox_site.errors import error_page
from shutbox_site.locking import lock_session, slow


@slow
@form_page
@never_cache
def sign_up(request: HttpRequest) -> HttpResponse:
    if settings.SIGN_UP_CLOSED:
        return error_page(request, 403, "Sign-up is closed", "Ask whoever runs this site.")
    form = SignUpForm(posted(request))
    if not form.is_valid():
        return _show(request, "sign_up", form)
    try:
        throttle.count_a_try(throttle.sign_up_limits(request))
        user = form.save(commit=False)
        lock_session(request)
        with transaction.atomic():
            user.save()
    except throttle.Throttled:
        return _show(request, "sign_up", form, is_throttled=True)
    except IntegrityError:
        form.add_error("username", "A user with that username already exists.")
        return _show(request, "sign_up", form)
    return _welcome(request, user)


@slow
@form_page
@never_cache
def sign_in(request: HttpRequest) -> HttpResponse:
    form = SignInForm(request, posted(request))
    if not form.is_bound:
        return _show(request, "sign_in", form)
    username = form.fields["username"].to_python(request.POST.get("username", "")) or ""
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


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    devices.sign_out(request)
    return redirect("sign-in")


@form_page
@for_teacher
def account(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    form = TimeZoneForm(posted(request), initial={"time_zone": teacher.zone.key})
    if not form.is_valid():
        return _show(request, "account", form)
    teacher.time_zone = form.cleaned_data["time_zone"]
    teacher.save(update_fields=["time_zone"])
    return redirect(f"{reverse('account')}?saved=1")


@slow
@form_page
@for_teacher
def change_password(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    form = PasswordForm(teacher.user, posted(request))
    if not form.is_bound:
        return _show(request, "password", form)
    try:
        strikes = throttle.count_a_try(throttle.password_limits(request, teacher.user.username))
    except throttle.Throttled:
        return _show(request, "password", PasswordForm(teacher.user), is_throttled=True)
    if "old_password" not in form.errors:
        throttle.forgive(strikes)
    if not form.is_valid():
        return _show(request, "password", form)
    user = form.save(commit=False)
    lock_session(request)
    user.save(update_fields=["password"])
    devices.sign_in(request, teacher.user)
    return redirect(f"{reverse('account')}?saved=1")


@form_page
@for_teacher
def delete_account(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    if request.method != "POST":
        effect = "Every class, pupil and answer in it will be gone for good."
        return ask_first(request, "Delete your account?", effect, "Yes, delete", reverse("account"))
    stop_recording(Pupil.objects.filter(classroom__teacher=teacher))
    teacher.user.delete()
    devices.sign_out(request)
    return redirect("sign-in")


def _welcome(request: HttpRequest, user: User) -> HttpResponse:
    devices.sign_in(request, user)
    teacher, _ = Teacher.objects.get_or_create(user=user)
    browsers_zone = request.POST.get("time_zone", "")
    if not teacher.time_zone and browsers_zone in time_zones():
        teacher.time_zone = browsers_zone
        teacher.save(update_fields=["time_zone"])
    return redirect("teacher")


def _show(
    request: HttpRequest, page: str, form: BaseForm, is_throttled: bool = False
) -> HttpResponse:
    context = {
        "form": form,
        "refusal": throttle.TOO_MANY if is_throttled else "",
        "can_sign_up": not settings.SIGN_UP_CLOSED,
    }
    status = 429 if is_throttled else status_of(form)
    return render(request, f"classroom/{page}.html", context, status=status)
