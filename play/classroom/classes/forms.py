"""The forms for a class and its pupils, and what a teacher changed on them."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, TypeVar, cast
from urllib.parse import urlencode

from django import forms
from django.db.models import QuerySet
from django.forms import BaseForm, BoundField
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from play.base.forms import CODE_INPUT, NameField, choice
from play.base.http import row_id
from play.base.languages import language_choice
from play.base.names import same_name_key
from play.base.text import translated
from play.classroom.lists.preview import too_many
from play.classroom.models import (
    JOIN_CODE_LENGTH,
    LONGEST_NAME,
    MOST_PUPILS,
    TURN_LENGTHS,
    Classroom,
    Pupil,
)
from play.learning.evidence import LEVEL_NAMES
from play.rules.codes import read_code

AS_THE_CLASS = gettext_lazy("Same as the class")

Named = TypeVar("Named", Classroom, Pupil)


class ClassForm(forms.ModelForm):  # type: ignore[type-arg]
    name = NameField(gettext_lazy("Class name"), LONGEST_NAME)

    class Meta:
        model = Classroom
        fields = ["name"]


class PupilForm(forms.ModelForm):  # type: ignore[type-arg]
    name = NameField(gettext_lazy("Name"), LONGEST_NAME)
    level = choice(gettext_lazy("Support"), {"": AS_THE_CLASS, **translated(LEVEL_NAMES)})
    level.required = False
    reads_aloud = forms.TypedChoiceField(
        label=gettext_lazy("Read each question aloud"),
        choices=[("", AS_THE_CLASS), ("True", gettext_lazy("Yes")), ("False", gettext_lazy("No"))],
        coerce=lambda typed: typed == "True",
        empty_value=None,
        required=False,
    )

    language = language_choice(AS_THE_CLASS)

    class Meta:
        model = Pupil
        fields = ["name", "level", "reads_aloud", "language"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        reads_aloud = self.instance.reads_aloud
        self.initial["reads_aloud"] = "" if reads_aloud is None else str(reads_aloud)


class NewClassForm(ClassForm):
    # The newest class's id when the page was shown. A later one of this name means a double-click.
    newest = forms.IntegerField(required=False, widget=forms.HiddenInput)
    # The page draws this checkbox itself. Unticked, the class starts on Make 10.
    my_box = forms.BooleanField(required=False, widget=forms.HiddenInput)
    again = forms.BooleanField(required=False, widget=forms.HiddenInput)


class PupilsForm(forms.Form):
    """Some of a class's pupils."""

    pupil = forms.TypedMultipleChoiceField(
        coerce=int,
        error_messages={
            "required": gettext_lazy("Tick at least one pupil."),
            "invalid_choice": gettext_lazy(
                "One of those pupils is no longer in this class. Check the ticks."
            ),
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


class GroupForm(PupilsForm):
    name = NameField(gettext_lazy("Name of the group"), LONGEST_NAME)

    def __init__(self, classroom: Classroom, data: QueryDict | None, old_name: str) -> None:
        """`old_name` is blank for a new group."""
        super().__init__(classroom, data)
        self.old_name = old_name
        members = [str(p.pk) for p in self.register if old_name and p.group == old_name]
        self.initial = {"name": old_name, "pupil": members}

    def clean_name(self) -> str:
        """The group's name. Reusing a name adds to that group, so a double-click is harmless."""
        name: str = self.cleaned_data["name"]
        others = {
            same_name_key(p.group): p.group for p in self.register if p.group != self.old_name
        }
        if self.old_name and same_name_key(name) in others:
            raise forms.ValidationError(_("Another group has that name."))
        return others.get(same_name_key(name), name)


class TurnLengthForm(forms.Form):
    boxes_a_turn = forms.TypedChoiceField(
        label=gettext_lazy("Boxes in a turn, before the tablet asks for the next child"),
        choices=[("", gettext_lazy("No limit")), *((str(n), str(n)) for n in TURN_LENGTHS)],
        coerce=int,
        empty_value=None,
        required=False,
        error_messages={"invalid_choice": gettext_lazy("A turn is 1 to 5 boxes, or has no limit.")},
    )


class TransferForm(PupilsForm):
    to = forms.ModelChoiceField(
        Classroom.objects.none(),
        label=gettext_lazy("Move them to"),
        empty_label=None,
        error_messages=dict.fromkeys(
            ["required", "invalid_choice"], gettext_lazy("Choose one of your classes.")
        ),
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
        label=gettext_lazy("Invitation code"),
        widget=forms.TextInput(CODE_INPUT),
        error_messages={"required": gettext_lazy("Type the code.")},
    )

    def clean_code(self) -> str:
        try:
            return read_code(self.cleaned_data["code"], JOIN_CODE_LENGTH)
        except ValueError as error:
            wrong = _("A code has %(length)d letters and numbers.")
            raise forms.ValidationError(wrong % {"length": JOIN_CODE_LENGTH}) from error


def shared_names(named: Iterable[Named]) -> list[str]:
    """The names that more than one of these pupils or classes has."""
    names = [one.name for one in named]
    spelt = {same_name_key(name): name for name in reversed(names)}
    return [spelt[key] for key, times in Counter(map(same_name_key, names)).items() if times > 1]


def called(name: str, named: Iterable[Named]) -> Named | None:
    """The pupil or class with this name, or the newest if several have it."""
    alike = [one for one in named if same_name_key(one.name) == same_name_key(name)]
    return max(alike, key=lambda one: one.pk, default=None)


def first_shown(posted: QueryDict | None, *forms: BaseForm) -> str:
    """The hidden `was` field: the values first shown. A refused form keeps its own.

    Where two forms have a field of one name, the page shows the first form's.
    """
    if posted is not None:
        return posted.get("was", "")
    values = {field.name: field.value() for form in reversed(forms) for field in form}
    return urlencode({name: value for name, value in values.items() if value})


def edited(posted: QueryDict, form: BaseForm) -> set[str]:
    """The names of the fields that were changed. With no `was`, that is all that were sent."""
    was = QueryDict(posted.get("was", ""))
    return {
        field.name
        for field in form
        if not field.field.widget.value_omitted_from_data(posted, {}, field.name)
        and (not was or _differs(field, was))
    }


def _differs(field: BoundField, was: QueryDict) -> bool:
    before = field.field.widget.value_from_datadict(was, {}, field.name)
    return field.field.has_changed(before, field.data)
