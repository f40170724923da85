"""Which days, and whose answers, the address of a report asks for."""

from dataclasses import dataclass
from datetime import date
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db.models import QuerySet

from play.classroom.models import Classroom, Pupil, RecordedAnswer
from play.classroom.periods import PERIOD_NAMES, Period, Span, answers_in

DATES = "dates"  # the value of `period` that goes with a first and a last day


class _DayField(forms.DateField):
    widget = forms.DateInput({"type": "date", "placeholder": "dd/mm/yyyy"}, format="%Y-%m-%d")
    default_validators = [
        MinValueValidator(date(2000, 1, 1), "Choose a day in this century."),
        MaxValueValidator(date(2099, 12, 31), "Choose a day in this century."),
    ]
    default_error_messages = {
        "required": "Choose a day.",
        "invalid": "That is not a day. Write it like 31/01/2026.",
    }

    def __init__(self, label: str) -> None:
        # A browser with no date picker sends what was typed.
        super().__init__(label=label, label_suffix="", input_formats=["%Y-%m-%d", "%d/%m/%Y"])


class DatesForm(forms.Form):
    first = _DayField("From")
    last = _DayField("To")

    def clean(self) -> dict[str, Any]:
        if not self.errors and self.cleaned_data["first"] > self.cleaned_data["last"]:
            self.add_error("last", "The last day cannot come before the first.")
        return self.cleaned_data

    def span(self) -> Span:
        return Span(self.cleaned_data["first"], self.cleaned_data["last"])


@dataclass(frozen=True)
class Scope:
    classroom: Classroom
    period: Period | Span
    pupil: Pupil | None = None

    @property
    def span(self) -> Span:
        if isinstance(self.period, Span):
            return self.period
        return Span.of(self.period, self.classroom.teacher.today())

    @property
    def name(self) -> str:
        return "Chosen dates" if isinstance(self.period, Span) else PERIOD_NAMES[self.period]

    @property
    def is_today(self) -> bool:
        return self.period is Period.TODAY

    @property
    def is_long(self) -> bool:
        """Whether it can hold more than a week."""
        return self.period is Period.ALL or isinstance(self.period, Span)

    @property
    def period_query(self) -> str:
        if isinstance(self.period, Span):
            return urlencode({"period": DATES, **self.period._asdict()})
        return urlencode({"period": self.period})

    @property
    def query(self) -> str:
        return f"{self.period_query}&pupil={self.pupil.pk}" if self.pupil else self.period_query

    def answers(self) -> QuerySet[RecordedAnswer]:
        answers = answers_in(self.period, self.classroom)
        return answers.filter(turn__pupil=self.pupil) if self.pupil else answers
