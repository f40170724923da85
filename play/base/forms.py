"""Form fields and a base form that several features share."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext, gettext_lazy, ngettext

from play.base.names import NOTHING_VISIBLE, is_visible, tidy
from play.base.text import Text

CODE_INPUT = {"autocomplete": "off", "autocapitalize": "characters", "spellcheck": "false"}
_NOT_A_CHOICE = gettext_lazy("“%(value)s” is not one of the choices.")


def choice(
    label: Text, options: Mapping[Any, object], error: Text | None = None
) -> forms.ChoiceField:
    """Radio buttons whose first option is also what a missing value means."""
    return forms.ChoiceField(
        label=label,
        choices=[(str(value), text) for value, text in options.items()],
        initial=str(next(iter(options))),
        widget=forms.RadioSelect,
        error_messages={"invalid_choice": _NOT_A_CHOICE if error is None else error},
    )


def fault_in_name(name: str, longest: int) -> str:
    """Why a name will not do, or "" if it will."""
    if len(name) > longest:
        return ngettext(
            "A name can have %(most)s character at most.",
            "A name can have %(most)s characters at most.",
            longest,
        ) % {"most": longest}
    return "" if is_visible(name) else gettext(NOTHING_VISIBLE)


class NameField(forms.CharField):
    """The name of a person, a class or a group."""

    def __init__(self, label: Text, longest: int) -> None:
        super().__init__(label=label, error_messages={"required": gettext_lazy("Type a name.")})
        self.longest, self.widget.attrs = longest, {"dir": "auto", "autocomplete": "off"}

    def to_python(self, value: Any) -> str:
        typed = super().to_python(value) or ""
        if typed and (fault := fault_in_name(tidy(typed), self.longest)):
            raise forms.ValidationError(fault)
        return tidy(typed)


class DefaultingForm(forms.Form):
    """A form that is always bound, and fills in the default of any field that was left out."""

    def __init__(self, data: QueryDict) -> None:
        filled = data.copy()
        for name, field in self.base_fields.items():
            if not filled.get(name) and field.initial is not None:
                filled[name] = field.initial
        super().__init__(filled)
