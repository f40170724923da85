"""Lay out the charts that templates/board/chart.html draws."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from django.utils.formats import number_format

from play.board.figures import rounded

_LEFT, _RIGHT, _TOP, _BOTTOM = 36, 396, 12, 172  # the plot, inside a 400 by 214 picture
_WIDEST_BAR = 40
_LETTER = 6  # about how wide a label's digits are
Number = Fraction | int


class Point(NamedTuple):
    label: str
    text: str
    x: float
    y: float
    height: float
    guide_y: float | None
    guide_text: str


@dataclass(frozen=True)
class Chart:
    title: str
    x_name: str
    y_name: str
    guide_name: str
    is_line: bool
    points: list[Point]
    gridlines: list[tuple[int, float]]
    bar_width: float
    guide_is_line: bool = False

    @property
    def labelled_points(self) -> list[Point]:
        """The points whose labels fit along the axis, counting back from the last."""
        longest = max(len(point.label) for point in self.points[1:] or self.points)
        room = (_RIGHT - _LEFT) // (_LETTER * (longest + 2))
        return self.points[:: -ceil(len(self.points) / max(room, 1))][::-1]

    @property
    def has_room_for_dots(self) -> bool:
        return self.bar_width >= 2 * _LETTER


def chart(
    title: str,
    names: tuple[str, str],
    values: Sequence[tuple[object, Number]],
    *,
    is_line: bool = False,
    guide: Sequence[Number] = (),
    guide_name: str = "",
    guide_is_line: bool = False,
) -> Chart:
    """Lay out bars or a line. `guide` is a second series, drawn as marks on the bars or a line."""
    highest = max([1, *guide, *(value for _, value in values)])
    step = _round_step(highest)
    top = step * ceil(highest / step)
    slot = (_RIGHT - _LEFT) / len(values)

    def y(value: Number) -> float:
        return round(_BOTTOM - float(value) / top * (_BOTTOM - _TOP), 1)

    points = [
        Point(
            label=str(label),
            text=_text(value),
            x=round(_LEFT + slot * (index + 0.5), 1),
            y=y(value),
            height=round(_BOTTOM - y(value), 1),
            guide_y=y(guide[index]) if guide else None,
            guide_text=_text(guide[index]) if guide else "",
        )
        for index, (label, value) in enumerate(values)
    ]
    gridlines = [(value, y(value)) for value in range(0, top + 1, step)]
    bar_width = min(round(slot * 0.7, 1), _WIDEST_BAR)
    return Chart(title, *names, guide_name, is_line, points, gridlines, bar_width, guide_is_line)


def _round_step(highest: Number) -> int:
    steps = (digit * 10**power for power in range(12) for digit in (1, 2, 5))
    return int(next(step for step in steps if highest <= 5 * step))


def _text(value: Number) -> str:
    return number_format(value if isinstance(value, int) else rounded(value))
