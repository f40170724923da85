"""The forms of a teacher's account."""

from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.contrib.auth import forms as auth_forms
from django.contrib.auth.models import User
from django.http import QueryDict

from play.classroom.models import Teacher

_LONGEST_USERNAME = 150
_USERNAME_HELP = "Letters and numbers, with no spaces. No email is needed."
_PASSWORD_HELP = "At least 8 characters, and not a common password."


@cache
def time_zones() -> list[str]:
    return sorted(available_timezones() - {"localtime", "Factory"})


def typed_username(data: QueryDict) -> str:
    """Blank if nobody could have it."""
    field = auth_forms.UsernameField(max_length=_LONGEST_USERNAME)
    try:
        return str(field.clean(data.get("username")))
    except forms.ValidationError:
        return ""


class SignUpForm(auth_forms.UserCreationForm):  # type: ignore[type-arg]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].label = "User name"
        self.fields["username"].help_text = _USERNAME_HELP
        del self.fields["username"].widget.attrs["autofocus"]  # it would scroll past a refusal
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
        del self.fields["old_password"].widget.attrs["autofocus"]
        self.fields["new_password1"].help_text = _PASSWORD_HELP
        self.fields["new_password2"].label = "New password again"
        self.fields["new_password2"].help_text = ""


class TimeZoneForm(forms.ModelForm):  # type: ignore[type-arg]
    time_zone = forms.ChoiceField(
        label="Time zone",
        help_text="“Today” in your classes follows this clock.",
        choices=lambda: [(zone, zone.replace("_", " ")) for zone in time_zones()],
    )

    class Meta:
        model = Teacher
        fields = ["time_zone"]
