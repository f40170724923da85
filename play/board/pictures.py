"""Ten frames, part-whole pictures and number sentences, as SVG.

Each is 100 units high and knows its width, so a row of them scales to fit any space.
"""

from functools import lru_cache, reduce
from itertools import accumulate
from math import ceil
from textwrap import wrap
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from play.board.words import plus

UNKNOWN = "?"
_HEIGHT, _MARGIN = 100, 9
_CELL, _FRAME_GAP, _CAPTION_HEIGHT = 20, 5, 18
_APART = 16  # more room round pictures that are compared, so that they do not read as one
_PART_SPACING = 46
_LONGEST_LINE = 18


class Picture(SafeString):
    width: int
    has_counters: bool


class Scene(NamedTuple):
    """A prompt: its words, and the pictures that say the same to a child who cannot read."""

    headline: str
    detail: str = ""
    pictures: tuple[Picture, ...] = ()


class _Cell(NamedTuple):
    look: str
    x: int
    y: int


def ten_frames(
    groups: tuple[int, ...], gaps: int = 0, caption: str = "", spaces: int = 0, worth: int = 1
) -> Picture:
    """Draw dots in a colour for each group, then rings for `gaps` or bare cells for `spaces`.

    The rest of the frame is greyed, because a child counts empty cells as the answer. With a
    `worth` of 10, each counter stands for ten and says so.
    """
    looks = [
        f"dot-{index % 2}" for index, size in enumerate(groups) for _dot in range(size // worth)
    ]
    dots = _and(list(map(_dots, groups)))
    label = _("%(dots)s, with spaces to fill") % {"dots": dots} if gaps or spaces else dots
    return _frames((*looks, *["gap"] * (gaps // worth), *["space"] * spaces), label, caption, worth)


def counters_leaving(whole: int, taken: int, numbered: bool = False, worth: int = 1) -> Picture:
    """Draw a subtraction: the last counters are crossed out. `numbered` numbers the rest."""
    remaining = "counted" if numbered and worth == 1 else "dot-0"
    dots = _dots(whole)
    label = _("%(dots)s, with %(taken)s going away") % {"dots": dots, "taken": taken}
    looks = (remaining,) * ((whole - taken) // worth) + ("leaving",) * (taken // worth)
    return _frames(looks, label, "", worth)


def counting_on(start: int, more: int) -> Picture:
    """Draw an addition: the first counters are numbered, and the rest are there to count."""
    return _frames(("counted",) * start + ("dot-1",) * more, _and([str(start), _dots(more)]), "")


def counted(count: int) -> Picture:
    """Draw dots that each show their number."""
    return _frames(("counted",) * count, _dots(count), "")


def part_whole(whole: int | str, parts: tuple[int | str, ...]) -> Picture:
    width = _PART_SPACING * max(len(parts), 2)
    first = (width - _PART_SPACING * (len(parts) - 1)) // 2
    placed = tuple((part, first + _PART_SPACING * index) for index, part in enumerate(parts))
    named, *listed = (_("what") if each == UNKNOWN else str(each) for each in (whole, *parts))
    label = _("%(whole)s is made of %(parts)s") % {"whole": named, "parts": _and(listed)}
    return _draw("part_whole", width, whole=whole, parts=placed, label=label)


def sentence(parts: tuple[int | str, ...], whole: int | str) -> Picture:
    return numerals(f"{plus(parts)} = {whole}")


def numerals(text: object) -> Picture:
    lines = wrap(str(text), _LONGEST_LINE)
    size = 60 if len(str(text)) <= 2 else 30 if len(lines) == 1 else min(22, 84 // len(lines))
    top = (_HEIGHT - size * len(lines)) // 2 - size // 6
    placed = tuple((line, top + size * row) for row, line in enumerate(lines, start=1))
    width = max(_width_of(line, size) for line in lines)
    return _draw("numerals", width, lines=placed, size=size)


def mat(pictures: tuple[Picture, ...]) -> SafeString:
    """The card that pictures lie on, side by side."""
    *lefts, width = accumulate((picture.width + _MARGIN for picture in pictures), initial=_MARGIN)
    return _draw("mat", width, pictures=tuple(zip(pictures, lefts, strict=True)))


def _and(things: list[str]) -> str:
    joined = _("%(others)s and %(last)s")
    return reduce(lambda others, last: joined % {"others": others, "last": last}, things or [""])


def _dots(count: int) -> str:
    return ngettext("%(count)d dot", "%(count)d dots", count) % {"count": count}


def _width_of(text: str, size: int) -> int:
    """Estimate the text's width, allowing for a wide bold typeface."""
    return ceil(size * sum(0.3 if letter == " " else 0.72 for letter in text))


def _frames(looks: tuple[str, ...], label: str, caption: str, worth: int = 1) -> Picture:
    frames = max(1, ceil(len(looks) / 10))
    # Pictures with captions are compared, so they all have ten frames.
    places = 5 if len(looks) <= 5 and not caption else 10 * frames
    looks += ("unused",) * (places - len(looks))
    down = min(frames, 2 if frames <= 4 else 3)
    frame_width, frame_height = 5 * _CELL + _FRAME_GAP, 2 * _CELL + _FRAME_GAP

    def cell(number: int, look: str) -> _Cell:
        (column, row), (line, place) = divmod(number // 10, down), divmod(number % 10, 5)
        return _Cell(look, column * frame_width + place * _CELL, row * frame_height + line * _CELL)

    cells = tuple(cell(number, look) for number, look in enumerate(looks))
    wide, high = _CELL + max(each.x for each in cells), _CELL + max(each.y for each in cells)
    room = _HEIGHT - (_CAPTION_HEIGHT if caption else 0)
    # A few dots are drawn large, unless a caption says that they are to be compared with others.
    largest = 1.2 if caption else 1.4
    scale = min(largest, (room - 2) / high)
    width = max(ceil(wide * scale) + 2, _width_of(caption, 12)) + (_APART if caption else 0)
    top = (room - high * scale) / 2
    return _draw(
        "ten_frames",
        width,
        cells=cells,
        placing=f"translate({(width - wide * scale) / 2:.1f} {top:.1f}) scale({scale:.3f})",
        label=label,
        worth=worth,
        caption=caption,
        caption_at=round(top + high * scale) + _CAPTION_HEIGHT - 3,
    )


# A class meets the same few pictures all lesson, and dots are slow to draw.
@lru_cache(maxsize=1024)
def _draw(name: str, width: int, **context: object) -> Picture:
    context |= {"width": width, "middle": width // 2}
    picture = Picture(render_to_string(f"board/pictures/{name}.html", context).strip())
    picture.width, picture.has_counters = width, name == "ten_frames"
    return picture
