"""What people type in other languages is accepted, and every form answers in the page's own."""

import pytest
from django import forms
from django.contrib.auth.password_validation import get_default_password_validators
from django.urls import get_resolver
from django.utils import translation
from django.utils.formats import number_format

from play.base.http import small_number
from play.base.languages import language_choice
from play.rules.codes import read_code
from tests.languages.test_choosing import browser_in


def our_forms(parent=forms.BaseForm):
    for form in parent.__subclasses__():
        if form.__module__.startswith(("play.", "shutbox_site.")):
            yield form
        yield from our_forms(form)


def sentences():
    """Every error that a form of ours can show."""
    assert get_resolver().url_patterns  # imports every view, and so every form
    found = [validator.get_error_message() for validator in get_default_password_validators()]
    for form in our_forms():
        found += getattr(form, "error_messages", {}).values()
        for name, field in form.base_fields.items():
            validators, model = field.validators, getattr(getattr(form, "_meta", 0), "model", None)
            if model and name in (form._meta.fields or ()) and hasattr(model, name):
                validators = [*validators, *model._meta.get_field(name).validators]
            found += field.error_messages.values()
            found += [getattr(validator, "message", "") for validator in validators]
    numbers = dict.fromkeys(["limit_value", "show_value", "max", "length"], 8)
    # A plural has no text until it is given its number.
    return [each if isinstance(each, str) else str(each) or each % numbers for each in found]


@pytest.mark.parametrize("code", ["es", "es-mx", "fr", "cy", "pl", "ar"])
def test_every_form_error_is_translated(code):
    english = sentences()
    with translation.override(code):
        same = {one for one, other in zip(english, sentences(), strict=True) if one == other}
    assert "This password is too common." in english
    assert same - {""} == set()


@pytest.mark.parametrize("typed", ["AB١٢-٣٤CD", "ab۱۲۳۴cd", "AB१२३४CD"])
def test_a_code_takes_any_digits(typed):
    assert read_code(typed) == "AB1234CD"


def test_a_number_takes_any_digits():
    assert [small_number(typed) for typed in ("١٢", "²", "١٢٣٤")] == [12, None, None]


@pytest.mark.parametrize(("code", "shown"), [("ar", "1.5"), ("es-mx", "1.5"), ("es", "1,5")])
def test_the_decimal_mark(code, shown):
    with translation.override(code):
        assert number_format(1.5) == shown


def test_a_mexican_browser_gets_spanish_with_a_decimal_point(db):
    spain, mexico = (browser_in(tag).get("/learn/strategy/") for tag in ("es-ES", "es-MX"))
    assert ("11,01" in spain.text, "11.01" in mexico.text) == (True, True)
    assert spain.one(tag="h1").text == mexico.one(tag="h1").text


@pytest.mark.parametrize(
    ("tag", "code"),
    [("en", "en-gb"), ("en-US", "en-gb"), ("es-MX", "es"), ("AR_eg", "ar"), ("", ""), ("de", None)],
)
def test_a_link_takes_any_tag_of_our_languages(tag, code):
    form = type("Link", (forms.Form,), {"lang": language_choice()})({"lang": tag})
    form.is_valid()
    assert form.cleaned_data.get("lang") == code
