from django import template

from play.classroom import giving_way

register = template.Library()


@register.simple_tag
def give_way() -> str:
    """For the loops of a long page."""
    giving_way.give_way()
    return ""
