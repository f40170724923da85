"""The forms of a teacher's account."""

from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.contrib.auth import forms as auth_forms
from django.contrib.auth.models import User
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from play.base.forms import CODE_INPUT
from play.classroom.models import Teacher, user_called
from play.rules.codes import read_code

RECOVERY_CODE_LENGTH = 20
_LONGEST_USERNAME = 150
_USERNAME_HELP = gettext_lazy("Letters and numbers, with no spaces. No email is needed.")
_PASSWORD_HELP = gettext_lazy("At least 8 characters, and not a common password.")


@cache
def time_zones() -> list[str]:
    return sorted(available_timezones() - {"localtime", "Factory"})


def typed_username(data: QueryDict) -> str:
    """The posted user name, normalised, or "" if it is not a possible name."""
    field = auth_forms.UsernameField(max_length=_LONGEST_USERNAME)
    try:
        return str(field.clean(data.get("username")))
    except forms.ValidationError:
        return ""


class SignUpForm(auth_forms.UserCreationForm):  # type: ignore[type-arg]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].label = _("User name")
        self.fields["username"].help_text = _USERNAME_HELP
        del self.fields["username"].widget.attrs["autofocus"]  # it would scroll past a refusal
        self.fields["password1"].help_text = _PASSWORD_HELP
        self.fields["password2"].label = _("Password again")
        self.fields["password2"].help_text = ""

    def clean_username(self) -> str:
        typed: str = self.cleaned_data["username"]
        if user_called(typed):
            raise self.instance.unique_error_message(User, ["username"])
        return typed


class SignInForm(auth_forms.AuthenticationForm):
    error_messages = dict.fromkeys(
        ("invalid_login", "inactive"), gettext_lazy("That user name and password do not match.")
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].label = _("User name")
        del self.fields["username"].widget.attrs["autofocus"]  # it would scroll past "Sign up"

    def clean_username(self) -> str:
        """The stored spelling of the name. Sign-up refuses names that differ only in case."""
        typed: str = self.cleaned_data["username"]
        user = user_called(typed)
        return user.username if user else typed


class PasswordForm(auth_forms.PasswordChangeForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        del self.fields["old_password"].widget.attrs["autofocus"]
        self.fields["new_password1"].help_text = _PASSWORD_HELP
        self.fields["new_password2"].label = _("New password again")
        self.fields["new_password2"].help_text = ""


class OwnPasswordForm(forms.Form):
    password = forms.CharField(
        label=gettext_lazy("Your password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )


class RecoveryForm(auth_forms.SetPasswordMixin, forms.Form):  # type: ignore[type-arg]
    username = auth_forms.UsernameField(
        label=gettext_lazy("User name"), max_length=_LONGEST_USERNAME
    )
    code = forms.CharField(label=gettext_lazy("Recovery code"), widget=forms.TextInput(CODE_INPUT))
    new_password1, new_password2 = auth_forms.SetPasswordMixin.create_password_fields(
        gettext_lazy("New password"), gettext_lazy("New password again")
    )
    new_password1.help_text, new_password2.help_text = _PASSWORD_HELP, ""

    @property
    def user(self) -> User | None:
        return user_called(self.cleaned_data["username"])

    def clean_code(self) -> str:
        try:
            return read_code(self.cleaned_data["code"], RECOVERY_CODE_LENGTH)
        except ValueError as error:
            wrong = _("A recovery code has %(length)d letters and numbers.")
            raise forms.ValidationError(wrong % {"length": RECOVERY_CODE_LENGTH}) from error

    def clean(self) -> None:
        owner = User(username=self.cleaned_data.get("username", ""))
        self.validate_passwords("new_password1", "new_password2")
        self.validate_password_for_user(owner, "new_password1")


class TimeZoneForm(forms.ModelForm):  # type: ignore[type-arg]
    time_zone = forms.ChoiceField(
        label=gettext_lazy("Time zone"),
        help_text=gettext_lazy("“Today” in your classes follows this clock."),
        choices=lambda: [(zone, zone.replace("_", " ")) for zone in time_zones()],
    )

    class Meta:
        model = Teacher
        fields = ["time_zone"]
