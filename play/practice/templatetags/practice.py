from django import template
from django.utils.safestring import SafeString

from play.board.templatetags.pieces import piece
from play.practice.buttons import ICONS

register = template.Library()


@register.simple_tag
def icon(name: str) -> SafeString:
    return piece("practice/icon.html", path=ICONS[name])


@register.simple_tag
def jar(marbles: int) -> SafeString:
    places = (*((x, y) for y in (41, 31, 21) for x in (13, 24, 35)), (24, 11))
    return piece("practice/jar.html", places=places[:marbles])
