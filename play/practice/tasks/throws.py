"""How a dealt roll lies on the baize, for templates/practice/board/throw.html."""

from typing import NamedTuple

from play.board.pieces import Face
from play.learning.evidence import Level
from play.learning.facts import Counting, Sum, Way, is_tens


class DealtDice(NamedTuple):
    look: str  # "count", "total", "part" or "take"
    faces: tuple[Face, ...]  # for a missing part, the second is under the cup
    total: int = 0
    taken: int = 0
    spots: tuple[str, ...] = ()  # those that leave, and what is written on each


def dice_for(asked: Sum, level: Level, has_mat: bool = False) -> DealtDice:
    """The dice of a sum. Beside a mat of counters they show numerals, so no dot is there twice."""
    if isinstance(asked, Counting):
        return DealtDice("count", tuple(map(Face.with_dots, asked.dice or (asked.answer,))))
    in_numerals = has_mat or level is Level.OWN or is_tens(asked.pair)
    if asked.way is Way.TAKE:
        spots = ("10",) * (asked.shown // 10) if is_tens(asked.pair) else ("",) * asked.shown
        whole = (Face.with_numeral(asked.total),)
        return DealtDice("take", whole, asked.other, asked.shown, () if has_mat else spots)
    face = Face.with_numeral if in_numerals else Face.with_dots if level is Level.SHOW else Face.of
    look = "total" if asked.way is Way.TOTAL else "part"
    return DealtDice(look, (face(asked.shown), face(asked.other)), asked.total)
