"""Checking and changing a password. Both are slow, so call them outside the session lock.

Whatever takes a request is a try at a password: it counts, and it can raise Throttled.
"""

from datetime import timedelta

from django.contrib.auth import authenticate
from django.contrib.auth.models import User
from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from play.classroom.accounts import throttle
from play.classroom.accounts.forms import PasswordForm, typed_username

_JUST_NOW = timedelta(minutes=2)


def change(request: HttpRequest, form: PasswordForm) -> bool:
    """Whether `form.user` now has the new password, by this post or by one just before it."""
    user: User = form.user
    strikes = throttle.count_a_try(throttle.password_limits(request, user.username))
    old, new = request.POST.get("old_password", ""), request.POST.get("new_password1", "")
    if form.is_valid():
        unchanged = User.objects.filter(pk=user.pk, password=user.password)
        user.set_password(new)
        with transaction.atomic():
            if unchanged.update(password=user.password):
                note_change(user, old)
                throttle.forgive(strikes)
                return True
        user.refresh_from_db()
        form.add_error("old_password", _("Your password has just been changed somewhere else."))
    is_done = was_just_changed(user, old) and user.check_password(new)
    if is_done or "old_password" not in form.errors:
        throttle.forgive(strikes)
    return is_done


def note_change(user: User, proof: str) -> None:
    """Record a change made with `proof` (old password or recovery code), to spot a repeat."""
    throttle.count_a_try([_once(user, proof)])


def was_just_changed(user: User, proof: str) -> bool:
    return throttle.is_reached(_once(user, proof))


def _once(user: User, proof: str) -> throttle.Limit:
    return throttle.Limit(f"changed {user.password} {proof}", 1)


def already_changed(request: HttpRequest) -> User | None:
    """The user, if a post just like this one has changed their password."""
    user = user_with(request, typed_username(request.POST), request.POST.get("new_password1", ""))
    return user if user and was_just_changed(user, request.POST.get("old_password", "")) else None


def already_signed_up(request: HttpRequest) -> User | None:
    """The user, if they have just signed up with the name and password that were posted."""
    username = typed_username(request.POST)
    newcomers = User.objects.filter(date_joined__gt=timezone.now() - _JUST_NOW)
    if not newcomers.filter(username=username).exists():
        return None
    return user_with(request, username, request.POST.get("password1", ""))


def user_with(request: HttpRequest, username: str, password: str) -> User | None:
    if not (username and password):
        return None
    strikes = throttle.count_a_try(throttle.password_limits(request, username))
    user = authenticate(request, username=username, password=password)
    if not isinstance(user, User):
        return None
    throttle.forgive(strikes)
    return user
