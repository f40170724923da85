from django import template
from django.urls import reverse

from play.classroom.models import Pupil

register = template.Library()


@register.simple_tag
def name_address(pupil: Pupil, chosen: list[Pupil], is_pairing: bool) -> str:
    """Where a tap on an animal leads. A second tap on a chosen one changes nothing."""
    if not is_pairing:
        return reverse("is-this-you", args=[pupil.pk])
    return reverse("pair", query={"pupil": [each.pk for each in (*chosen, pupil)]})
