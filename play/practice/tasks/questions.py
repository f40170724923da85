"""What a child is being asked, worked out from what they have done so far."""

from enum import Enum, auto
from typing import NamedTuple

from play.rules import Closure, Tiles


class Ask(Enum):
    ROLL = auto()
    DICE_TOTAL = auto()
    TILES = auto()
    SCORE = auto()
    NOTHING = auto()  # the box is over


ANSWERABLE = (Ask.DICE_TOTAL, Ask.TILES, Ask.SCORE)


class Question(NamedTuple):
    ask: Ask
    open_tiles: Tiles
    given: tuple[int, ...] = ()  # the latest fair dice
    total: int = 0  # to make, or to say
    ways: tuple[Closure, ...] = ()  # the right selections; none when the child is stuck
    may_roll_one_die: bool = False

    @property
    def way_to_show(self) -> Closure:
        """The closure that help shows: a pair if there is one. It is empty when stuck."""
        return min(self.ways, key=lambda way: (len(way) != 2, len(way)), default=())
