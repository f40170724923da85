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
from play.learning.facts import Asked, Sum
from play.learning.strategies import Explanation, Hint

UNKNOWN = "?"
_HEIGHT, _MARGIN = 100, 9
_CELL, _FRAME_GAP, _ARROW, _LINE_SIZE = 20, 5, 22, 16
_LOOKS = {"o": "gap", "x": "leaving", "r": "dot-0", "b": "dot-1"}  # of a strategy's letters
_PART_SPACING = 46
_LONGEST_LINE = 18


class Picture(SafeString):
    width: int
    has_counters: bool
    strategy = ""
    still: "Picture | None" = None  # before and after, if it moves


class Scene(NamedTuple):
    """A prompt: its words, and the pictures that say the same to a child who cannot read."""

    headline: str
    detail: str = ""
    pictures: tuple[Picture, ...] = ()


class _Cell(NamedTuple):
    look: str
    x: int
    y: int


class _Counter(NamedTuple):
    look: str
    at: str
    slide: str  # where it waits, sets off and arrives, if it moves
    text: str


def ten_frames(groups: tuple[int, ...], gaps: int = 0, spaces: int = 0, worth: int = 1) -> Picture:
    """Draw dots in a colour for each group, then rings for `gaps` or bare cells for `spaces`.

    The rest of the frame is greyed, because a child counts empty cells as the answer. With a
    `worth` of 10, each counter stands for ten and says so.
    """
    looks = [
        f"dot-{index % 2}" for index, size in enumerate(groups) for _dot in range(size // worth)
    ]
    dots = _and(list(map(_dots, groups)))
    label = _("%(dots)s, with spaces to fill") % {"dots": dots} if gaps or spaces else dots
    return _frames((*looks, *["gap"] * (gaps // worth), *["space"] * spaces), label, worth)


def counters_leaving(whole: int, taken: int, worth: int = 1) -> Picture:
    """Draw a subtraction: the last counters are crossed out."""
    label = _("%(dots)s, with %(taken)s going away") % {"dots": _dots(whole), "taken": taken}
    looks = ("dot-0",) * ((whole - taken) // worth) + ("leaving",) * (taken // worth)
    return _frames(looks, label, worth)


def working(
    explanation: Explanation, step: int, lines: tuple[str, ...], moves: bool = True
) -> Picture:
    """Draw sums beside the counters of one hint, which move there from the hint before."""
    hints = explanation.hints
    hint, before = hints[step], hints[max(0, step - 1)]
    places = 20 if any(len(each.picture) > 10 for each in hints) else 10
    scale, top = (1, 7) if places == 20 else (1.2, 26)
    spacing = ceil(5 * _CELL * scale) + _ARROW
    # The room for the sums is the same at every step, so that the frames keep their place.
    left = max(_width_of(text, _LINE_SIZE) for text in (*lines, *(_widest(h.sum) for h in hints)))
    rows = tuple((line, 70 - 14 * len(lines) + 28 * row) for row, line in enumerate(lines))

    def draw(*shown: tuple[Hint, Hint]) -> Picture:
        frames = tuple(
            (
                f"translate({left + spacing * index} {top}) scale({scale})",
                _cells(now, places),
                _counters(now, earlier),
            )
            for index, (now, earlier) in enumerate(shown)
        )
        width = left + spacing * len(shown) - _ARROW + 2
        label = ", ".join(lines) if isinstance(hint.sum, Asked) else _dots(hint.sum.answer)
        drawn = _draw("working", width, lines=rows, frames=frames, label=label)
        picture = Picture(drawn)
        picture.width, picture.has_counters, picture.strategy = width, True, explanation.strategy
        return picture

    if not moves or hint.picture.lower() == before.picture.lower():
        return draw((hint, hint))
    picture = draw((hint, before))
    picture.still = draw((before, before), (hint, hint))
    return picture


def _widest(asked: Sum) -> str:
    return str(asked).replace(UNKNOWN, "00") if isinstance(asked, Asked) else "0000"


def _place(number: int) -> tuple[int, int]:
    return number % 5 * _CELL, number // 5 * _CELL + number // 10 * _FRAME_GAP


def _cells(hint: Hint, places: int) -> tuple[_Cell, ...]:
    return tuple(
        _Cell("unused" if letter == "." else "lit" if letter.isupper() else "used", *_place(number))
        for number, letter in enumerate(hint.picture.ljust(places, "."))
    )


def _counters(hint: Hint, before: Hint) -> tuple[_Counter, ...]:
    """A hint's counters. One that is new to its cell slides from one that its colour has left."""
    now, was = hint.picture.lower().ljust(20, "."), before.picture.lower().ljust(20, ".")
    changed = [number for number in range(20) if now[number] != was[number]]
    counters = []
    for letter, look in _LOOKS.items():
        arrived = [number for number in changed if now[number] == letter]
        left = [number for number in changed if was[number] == letter]
        origins = dict(zip(arrived, left, strict=True)) if len(arrived) == len(left) else {}
        for number in (number for number in range(20) if now[number] == letter):
            text = number + 1 if number < hint.numbered else hint.worth if hint.worth > 1 else ""
            start, end = ("{} {}".format(*_place(n)) for n in (origins.get(number, number), number))
            counters.append(
                _Counter(
                    look if number in changed else f"{look} resting",
                    end,
                    "" if start == end else f"{start};{start};{end}",
                    "" if letter == "o" else str(text),
                )
            )
    return tuple(counters)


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
    stills = tuple(picture.still or picture for picture in pictures)
    rows = {"": pictures} if stills == pictures else {"moving": pictures, "still": stills}
    cards = []
    for look, row in rows.items():
        *lefts, width = accumulate((picture.width + _MARGIN for picture in row), initial=_MARGIN)
        cards.append((look, width, tuple(zip(row, lefts, strict=True))))
    strategy = "".join(picture.strategy for picture in pictures)
    return _draw("mat", 0, cards=tuple(cards), strategy=strategy)


def _and(things: list[str]) -> str:
    joined = _("%(others)s and %(last)s")
    return reduce(lambda others, last: joined % {"others": others, "last": last}, things or [""])


def _dots(count: int) -> str:
    return ngettext("%(count)d dot", "%(count)d dots", count) % {"count": count}


def _width_of(text: str, size: int) -> int:
    """Estimate the text's width, allowing for a wide bold typeface."""
    return ceil(size * sum(0.3 if letter == " " else 0.72 for letter in text))


def _frames(looks: tuple[str, ...], label: str, worth: int) -> Picture:
    places = 5 if len(looks) <= 5 else 10 * ceil(len(looks) / 10)
    looks += ("unused",) * (places - len(looks))
    cells = tuple(_Cell(look, *_place(number)) for number, look in enumerate(looks))
    high = _CELL + cells[-1].y
    scale = min(1.4, (_HEIGHT - 2) / high)  # a few dots are drawn large
    placing = f"translate(1 {(_HEIGHT - high * scale) / 2:.1f}) scale({scale:.3f})"
    width = ceil(5 * _CELL * scale) + 2
    return _draw("ten_frames", width, cells=cells, placing=placing, label=label, worth=worth)


# A class meets the same few pictures all lesson, and dots are slow to draw.
@lru_cache(maxsize=1024)
def _draw(name: str, width: int, **context: object) -> Picture:
    context |= {"width": width, "middle": width // 2}
    picture = Picture(render_to_string(f"board/pictures/{name}.html", context).strip())
    picture.width, picture.has_counters = width, name == "ten_frames"
    return picture
