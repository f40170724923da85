"""What the forms of any page share."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.http import QueryDict

from play.base.text import Text

CODE_INPUT = {"autocomplete": "off", "autocapitalize": "characters", "spellcheck": "false"}


def choice(label: Text, options: Mapping[Any, object], error: Text = "") -> forms.ChoiceField:
    """Radio buttons whose first option is also what a missing value means."""
    return forms.ChoiceField(
        label=label,
        choices=[(str(value), str(text)) for value, text in options.items()],
        initial=str(next(iter(options))),
        widget=forms.RadioSelect,
        error_messages={"invalid_choice": error or "“%(value)s” is not one of the choices."},
    )


class DefaultingForm(forms.Form):
    """Always bound, so that a link or a post may leave out any field that has a default."""

    def __init__(self, data: QueryDict) -> None:
        filled = data.copy()
        for name, field in self.base_fields.items():
            if not filled.get(name) and field.initial is not None:
                filled[name] = field.initial
        super().__init__(filled)
