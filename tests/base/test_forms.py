from django.utils.functional import lazy

from play.base.forms import choice


def test_a_choices_labels_are_translated_when_they_are_shown():
    catalogue = {"Never": "Never"}
    field = choice("One die", {1: lazy(catalogue.get, str)("Never")})
    catalogue["Never"] = "Jamais"
    assert [(value, str(label)) for value, label in field.choices] == [("1", "Jamais")]
