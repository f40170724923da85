"""A code that a teacher prints, and that lets them choose a new password once."""

from hashlib import sha256

from django.contrib.auth.models import User
from django.db import transaction
from django.http import HttpRequest
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _

from play.classroom.accounts import passwords, throttle
from play.classroom.accounts.forms import RECOVERY_CODE_LENGTH, RecoveryForm
from play.classroom.models import Teacher
from play.rules.codes import new_code


def issue(teacher: Teacher) -> str:
    """Make and return a new recovery code. Any earlier code stops working."""
    code = new_code(RECOVERY_CODE_LENGTH)
    Teacher.objects.filter(pk=teacher.pk).update(recovery_code=_hashed(code))
    return code


def is_current(teacher: Teacher, code: str) -> bool:
    return constant_time_compare(teacher.recovery_code, _hashed(code))


def recover(request: HttpRequest, form: RecoveryForm) -> User | None:
    """The user, if they now have the form's password. Slow, and it can raise Throttled."""
    data, user = form.cleaned_data, form.user
    strikes = throttle.count_a_try(throttle.recovery_limits(request, data["username"]))
    if user and user.is_active and _has_changed(user, data["code"], data["new_password1"]):
        throttle.forgive(strikes)
        return user
    form.add_error(None, _("That user name and recovery code do not match. A code works once."))
    return None


def _has_changed(user: User, code: str, password: str) -> bool:
    unused = Teacher.objects.filter(user=user, recovery_code=_hashed(code))
    if unused.exists():
        user.set_password(password)
        with transaction.atomic():
            if unused.update(recovery_code=""):
                user.save(update_fields=["password"])
                passwords.note_change(user, code)
                return True
        user.refresh_from_db()
    return passwords.was_just_changed(user, code) and user.check_password(password)


def _hashed(code: str) -> str:
    """Hash a code. It is too random to need a slow hash, and survives a lost secret key."""
    return sha256(code.encode()).hexdigest()
