"""A teacher's forms."""

from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.contrib.auth import forms as auth_forms
from django.contrib.auth.models import User

from play.classroom.enrolling import TOO_LONG
from play.classroom.models import LONGEST_NAME
from play.practice.plans import LEVEL_NAMES
from play.web.forms import choice
from play.web.names import tidy

LARGEST_PASTE = 200_000
_PASSWORD_HELP = "At least 8 characters, and not a common password."


@cache
def time_zones() -> list[str]:
    return sorted(available_timezones() - {"localtime", "Factory"})


class NameField(forms.CharField):
    def __init__(self, label: str) -> None:
        errors = {"required": "Type a name.", "max_length": TOO_LONG}
        super().__init__(label=label, max_length=LONGEST_NAME, error_messages=errors)
        self.widget.attrs = {"dir": "auto", "autocomplete": "off"}

    def to_python(self, value: Any) -> str:
        return tidy(super().to_python(value) or "")


class SignUpForm(auth_forms.UserCreationForm):  # type: ignore[type-arg]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].label = "User name"
        self.fields[
            "username"
        ].help_text = "Letters and numbers, with no spaces. No email is needed."
        self.fields["password1"].help_text = _PASSWORD_HELP
        self.fields["password2"].label = "Password again"
        self.fields["password2"].help_text = ""


class SignInForm(auth_forms.AuthenticationForm):
    error_messages = dict.fromkeys(
        ("invalid_login", "inactive"), "That user name and password do not match."
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].label = "User name"
        del self.fields["username"].widget.attrs["autofocus"]  # it would scroll past "Sign up"

    def clean_username(self) -> str:
        """Sign-up refuses names that differ only in case, so case need not matter here."""
        typed: str = self.cleaned_data["username"]
        user = User.objects.filter(username__iexact=typed).first()
        return user.username if user else typed


class PasswordForm(auth_forms.PasswordChangeForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["new_password1"].help_text = _PASSWORD_HELP
        self.fields["new_password2"].label = "New password again"
        self.fields["new_password2"].help_text = ""


class TimeZoneForm(forms.Form):
    time_zone = forms.ChoiceField(
        label="Time zone",
        help_text="“Today” in a report follows this clock.",
        choices=lambda: [(zone, zone.replace("_", " ")) for zone in time_zones()],
    )


class ClassForm(forms.Form):
    name = NameField("Class name")


class PupilForm(forms.Form):
    name = NameField("Name")
    level = choice(
        "Support",
        {"": "Same as the class"} | {level.value: name for level, name in LEVEL_NAMES.items()},
    )
    level.required = False
