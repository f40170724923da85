"""The wooden pieces that every page shares."""

import re
from collections.abc import Iterable, Sized
from functools import lru_cache

import segno
from django import template
from django.conf import settings
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from play.board import pictures, words
from play.board.pieces import Dice, Face
from play.rules.setup import MOST_PLAYERS

register = template.Library()
register.filter("plus", words.plus)
register.filter("as_sum", words.as_sum)
register.filter("beside", Dice.beside)
register.filter("name", words.name)
register.filter("called", words.called)
register.filter("listed", words.listed)
register.simple_tag(pictures.mat, name="mat")

_INDENT = re.compile(r"\n\s+")  # indentation is over a quarter of a board's HTML
_LEFT, _MIDDLE, _RIGHT = 27, 50, 73
_DIAGONAL = ((_RIGHT, _LEFT), (_LEFT, _RIGHT))
_CORNERS = (*_DIAGONAL, (_LEFT, _LEFT), (_RIGHT, _RIGHT))
_CENTRE = ((_MIDDLE, _MIDDLE),)
_PIPS = {
    1: _CENTRE,
    2: _DIAGONAL,
    3: _DIAGONAL + _CENTRE,
    4: _CORNERS,
    5: _CORNERS + _CENTRE,
    6: (*_CORNERS, (_LEFT, _MIDDLE), (_RIGHT, _MIDDLE)),
}
_TEN_FRAME = tuple((x, y) for y in (40, 60) for x in range(14, 100, 18))


@lru_cache(maxsize=2048)
def _render_cached(name: str, language: str, context: tuple[tuple[str, object], ...]) -> SafeString:
    html = render_to_string(name, dict(context)).strip()
    return mark_safe(_INDENT.sub("\n", html))


@register.simple_tag
def piece(name: str, /, **context: object) -> SafeString:
    """Include a template that sees only its arguments, so that its HTML can be cached.

    Drawing tiles, pips and seats afresh would be most of the work of a move.
    """
    if settings.DEBUG:
        _render_cached.cache_clear()
    return _render_cached(name, get_language(), tuple(context.items()))


@register.simple_tag
def die(face: int | Face, showing: bool = False) -> SafeString:
    """Draw a die. `showing` marks a die in play, as opposed to a picture of one."""
    number, look = face if isinstance(face, Face) else Face.of(face)
    places = _PIPS[number] if look == "pips" else _TEN_FRAME[:number]
    pips = "".join(f"M{x} {y}h0" for x, y in places)
    return piece("board/pieces/die.html", face=number, look=look, pips=pips, showing=showing)


@register.simple_tag
def small_box(size: int, open_tiles: Iterable[int], marked: tuple[int, ...] = ()) -> SafeString:
    tiles = tuple(sorted(open_tiles))
    return piece(
        "board/pieces/small_box.html", numbers=range(1, size + 1), open=tiles, marked=marked
    )


@register.simple_tag
def stars(won: int) -> SafeString:
    return piece("board/pieces/stars.html", won=won, stars="★" * won)


@register.simple_tag
def qr_code(url: str) -> SafeString:
    title = _("QR code: %(url)s") % {"url": url}
    code = segno.make_qr(url, error="m")
    picture = code.svg_inline(omitsize=True, light="#fff", svgclass="qr", title=title)
    return mark_safe(picture.replace("<svg", '<svg role="img"', 1))


@register.filter
def how_many(cards: Sized) -> str:
    """The classes that size players' cards to fill the tray."""
    return "many" if len(cards) > 4 else "few" if len(cards) == 4 else "few roomy"


@register.simple_tag
def players_from(fewest: int) -> str:
    """The `data-when` of a part of the set-up form that needs this many players."""
    return " ".join(f"players={number}" for number in range(fewest, MOST_PLAYERS + 1))
