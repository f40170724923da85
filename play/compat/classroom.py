"""Adapters for the classroom's retired names."""

from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

from django.db.models import Model
from django.forms import BaseModelForm
from django.http import HttpRequest, HttpResponse

from play.classroom.accounts import forms as account_forms
from play.classroom.accounts.confirmation import Confirmation, ask
from play.classroom.classes import forms as class_forms

Item = TypeVar("Item")

_PLACE_OF_FIELD_ORDER = 8  # where a model form has `instance`


class _TakesFieldOrder(BaseModelForm):  # type: ignore[type-arg]
    """In release 1.0 these were plain forms, which take two arguments that a model form lacks."""

    def __init__(
        self, *args: Any, field_order: Any = None, bound_field_class: Any = None, **kwargs: Any
    ) -> None:
        given = list(args)
        if given[_PLACE_OF_FIELD_ORDER:] and not isinstance(given[_PLACE_OF_FIELD_ORDER], Model):
            field_order, given[_PLACE_OF_FIELD_ORDER] = given[_PLACE_OF_FIELD_ORDER], None
        super().__init__(*given, **kwargs)
        self.order_fields(field_order)
        if bound_field_class:
            self.bound_field_class = bound_field_class


class ClassForm(_TakesFieldOrder, class_forms.ClassForm):
    pass


class PupilForm(_TakesFieldOrder, class_forms.PupilForm):
    pass


class TimeZoneForm(_TakesFieldOrder, account_forms.TimeZoneForm):
    pass


def give_way() -> None:
    """Reports no longer pause for other requests."""


def giving_way(items: Iterable[Item], every: int = 250) -> Iterator[Item]:
    return iter(items)


def ask_first(
    request: HttpRequest, question: str, effect: str, yes: str, back: str
) -> HttpResponse:
    return ask(request, Confirmation(question, effect, yes, back))
