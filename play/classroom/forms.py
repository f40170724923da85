"""A teacher's forms."""

from functools import cache
from typing import Any, cast
from zoneinfo import available_timezones

from django import forms
from django.contrib.auth import forms as auth_forms
from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.http import QueryDict

from play.classroom.enrolling import TOO_LONG, too_many
from play.classroom.models import (
    JOIN_CODE_LENGTH,
    LONGEST_NAME,
    MOST_PUPILS,
    Classroom,
    Pupil,
    Teacher,
)
from play.classroom.roster.files import LARGEST_TEXT
from play.practice.plans import LEVEL_NAMES
from play.rules.codes import read_code
from play.web.forms import CODE_INPUT, choice
from play.web.http import row_id
from play.web.names import NOTHING_VISIBLE, is_visible, tidy

LARGEST_PASTE = LARGEST_TEXT  # its name in version 1.0
AS_THE_CLASS = "Same as the class"
_LONGEST_USERNAME = 150
_LONGEST_TYPED_CODE = 100
_NOT_A_CODE = f"A code has {JOIN_CODE_LENGTH} letters and numbers."
_USERNAME_HELP = "Letters and numbers, with no spaces. No email is needed."
_PASSWORD_HELP = "At least 8 characters, and not a common password."


@cache
def time_zones() -> list[str]:
    return sorted(available_timezones() - {"localtime", "Factory"})


class NameField(forms.CharField):
    """A pupil's or a class's name."""

    def __init__(self, label: str) -> None:
        errors = {"required": "Type a name.", "max_length": TOO_LONG}
        super().__init__(label=label, max_length=LONGEST_NAME, error_messages=errors)
        self.widget.attrs = {"dir": "auto", "autocomplete": "off"}

    def to_python(self, value: Any) -> str:
        typed = super().to_python(value) or ""
        if typed and not is_visible(typed):
            raise forms.ValidationError(NOTHING_VISIBLE)
        return tidy(typed)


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


class ClassForm(forms.ModelForm):  # type: ignore[type-arg]
    name = NameField("Class name")

    class Meta:
        model = Classroom
        fields = ["name"]


class PupilForm(forms.ModelForm):  # type: ignore[type-arg]
    name = NameField("Name")
    level = choice("Support", {"": AS_THE_CLASS, **LEVEL_NAMES})
    level.required = False
    reads_aloud = forms.TypedChoiceField(
        label="Read each question aloud",
        choices=[("", AS_THE_CLASS), ("True", "Yes"), ("False", "No")],
        coerce=lambda typed: typed == "True",
        empty_value=None,
        required=False,
    )

    class Meta:
        model = Pupil
        fields = ["name", "level", "reads_aloud"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        reads_aloud = self.instance.reads_aloud
        self.initial["reads_aloud"] = "" if reads_aloud is None else str(reads_aloud)


class NewClassForm(ClassForm):
    # The teacher's newest class when the page was shown. A newer namesake is a double-click's.
    newest = forms.IntegerField(required=False, widget=forms.HiddenInput)
    again = forms.BooleanField(required=False, widget=forms.HiddenInput)


class PupilsForm(forms.Form):
    """Some of a class's pupils."""

    pupil = forms.TypedMultipleChoiceField(
        coerce=int,
        error_messages={
            "required": "Tick at least one pupil.",
            "invalid_choice": "One of those pupils is no longer in this class. Check the ticks.",
        },
    )

    def __init__(self, classroom: Classroom, data: QueryDict | None, **kwargs: Any) -> None:
        super().__init__(data, **kwargs)
        self.register = classroom.register()
        self._allow(self.register)

    def _allow(self, pupils: list[Pupil]) -> None:
        field = cast(forms.ChoiceField, self.fields["pupil"])
        field.choices = [(pupil.pk, pupil.name) for pupil in pupils]

    def ticked(self) -> list[Pupil]:
        typed = self["pupil"].value() or ()
        return [pupil for pupil in self.register if str(pupil.pk) in typed]


class MoveForm(PupilsForm):
    to = forms.ModelChoiceField(
        Classroom.objects.none(),
        label="Move them to",
        empty_label=None,
        error_messages=dict.fromkeys(["required", "invalid_choice"], "Choose one of your classes."),
    )

    def __init__(
        self, classroom: Classroom, data: QueryDict, destinations: QuerySet[Classroom]
    ) -> None:
        super().__init__(classroom, data)
        cast("forms.ModelChoiceField[Classroom]", self.fields["to"]).queryset = destinations
        # The second post of a double-click may find that the first has moved some already.
        to = destinations.filter(pk=row_id(data.get("to", "")))
        self._allow([*self.register, *Pupil.objects.filter(classroom__in=to)])

    def clean_to(self) -> Classroom:
        to: Classroom = self.cleaned_data["to"]
        if (size := to.pupils.count() + len(self.ticked())) > MOST_PUPILS:
            raise forms.ValidationError(too_many(size))
        return to


class InvitationForm(forms.Form):
    code = forms.CharField(
        label="Invitation code",
        max_length=_LONGEST_TYPED_CODE,
        widget=forms.TextInput(CODE_INPUT),
        error_messages={"required": "Type the code.", "max_length": _NOT_A_CODE},
    )

    def clean_code(self) -> str:
        try:
            return read_code(self.cleaned_data["code"], JOIN_CODE_LENGTH)
        except ValueError as error:
            raise forms.ValidationError(_NOT_A_CODE) from error
