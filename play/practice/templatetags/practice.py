import segno
from django import template
from django.utils.safestring import SafeString, mark_safe

from play.board.templatetags.pieces import piece
from play.practice.buttons import ICONS

register = template.Library()


@register.simple_tag
def icon(name: str) -> SafeString:
    return piece("practice/icon.html", path=ICONS[name])


@register.simple_tag
def qr_code(url: str) -> SafeString:
    code = segno.make_qr(url, error="m")
    picture = code.svg_inline(omitsize=True, light="#fff", svgclass="qr", title=f"QR code: {url}")
    return mark_safe(picture.replace("<svg", '<svg role="img"', 1))
