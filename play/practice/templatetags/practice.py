from django import template
from django.utils.safestring import SafeString

from play.board.templatetags.pieces import piece
from play.practice.buttons import ICONS

register = template.Library()


@register.simple_tag
def icon(name: str) -> SafeString:
    return piece("practice/icon.html", path=ICONS[name])
