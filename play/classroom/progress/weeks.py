"""Facts known, week by week, as a small bar chart."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from django.utils.dateformat import format as format_date
from django.utils.translation import gettext as _

from play.board.words import listed

_SLOT, _GAP, _TALLEST = 50, 10, 100  # in the units of the picture


class Bar(NamedTuple):
    monday: date
    known: int
    middle: int
    top: int


@dataclass(frozen=True)
class Weeks:
    known: Mapping[date, int]  # by each week's Monday
    highest: int  # what the full height stands for

    @property
    def width(self) -> int:
        return _SLOT * len(self.known)

    @property
    def bars(self) -> list[Bar]:
        scale = _TALLEST / max(self.highest, 1)
        return [
            Bar(monday, known, _SLOT * place + _SLOT // 2, _TALLEST - round(known * scale))
            for place, (monday, known) in enumerate(self.known.items())
        ]

    @property
    def outline(self) -> str:
        """All the bars as one SVG path. They start below the line, so that nought still shows."""
        wide = _SLOT - _GAP
        return "".join(f"M{bar.middle - wide // 2} 104V{bar.top}h{wide}V104z" for bar in self.bars)

    @property
    def in_words(self) -> str:
        first = format_date(min(self.known), _("j F"))
        counts = listed(self.known.values())
        return _("Facts known, week by week from %(day)s: %(counts)s.") % {
            "day": first,
            "counts": counts,
        }
