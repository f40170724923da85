"""The form on which a tablet is given its class's code."""

from django import forms

from play.classroom.models import JOIN_CODE_LENGTH, Classroom
from play.rules.codes import read_code
from play.web.forms import CODE_INPUT

_NO_SUCH_CLASS = f"No class has that code. It has {JOIN_CODE_LENGTH} letters and numbers."


def read_join_code(typed: str) -> str:
    """Empty for what cannot be a code."""
    try:
        return read_code(typed, JOIN_CODE_LENGTH)
    except ValueError:
        return ""


class JoinForm(forms.Form):
    code = forms.CharField(
        label="Join code",
        help_text="Your teacher has it. Joining signs any teacher out of this device.",
        widget=forms.TextInput(CODE_INPUT | {"class": "code-box", "id": "code"}),
        error_messages={"required": _NO_SUCH_CLASS},
    )

    def clean_code(self) -> Classroom:
        code = read_join_code(self.cleaned_data["code"])
        classroom = Classroom.objects.filter(join_code=code).first()
        if classroom is None:
            raise forms.ValidationError(_NO_SUCH_CLASS)
        return classroom
