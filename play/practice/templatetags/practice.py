from django import template
from django.utils.safestring import SafeString, mark_safe

from play.web.templatetags.pieces import piece

register = template.Library()

_TICK = "M4 13l5 5L20 6"
_ICONS = {
    "roll-2": "M2 9h9v9H2zM13 5h9v9h-9zM6.5 13.5h0M16 8h0M19 11h0",
    "roll-1": "M5 5h14v14H5zM12 12h0",
    "shut": _TICK,
    "number": _TICK,
    "next-pupil": "M8 11a3 3 0 1 1 .1 0M2 20a6 6 0 0 1 12 0M15 11h7l-3-3m3 3-3 3",
    "help": "M8 9a4 4 0 1 1 6 3.5c-1.5 1-2 1.5-2 3M12 20h0",
    "stuck": "M6 6l12 12M18 6 6 18",
    "ways": "M12 8a2.5 2.5 0 1 1 .1 0M5 21a2.5 2.5 0 1 1 .1 0M19 21a2.5 2.5 0 1 1 .1 0"
    "M10 8l-4 8M14 8l4 8",
    "start": "M7 4v16l13-8z",
    "speak": "M3 9v6h4l5 4V5L7 9zM16 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",
    "rub-out": "M9 5h12v14H9l-7-7zM12 9l6 6M18 9l-6 6",
}


@register.simple_tag
def icon(name: str) -> SafeString:
    """A picture for each button, for children who cannot read it yet."""
    return piece("practice/icon.html", path=_ICONS[name])


@register.simple_tag
def qr_code(url: str) -> SafeString:
    import segno  # only a teacher's pages need it

    code = segno.make_qr(url, error="m")
    picture = code.svg_inline(omitsize=True, light="#fff", svgclass="qr", title=f"QR code: {url}")
    return mark_safe(picture.replace("<svg", '<svg role="img"', 1))
