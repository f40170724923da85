"""One player's box, and what has happened on it."""

from typing import NamedTuple

from play.rules.house_rules import Rules
from play.rules.tiles import Closure, Tiles, why_not


class Throw(NamedTuple):
    """Dice that fell on a box, and the tiles shut with them, if any."""

    open_before: Tiles
    dice: tuple[int, ...]
    shut: Closure = ()

    @property
    def total(self) -> int:
        return sum(self.dice)


class Box(NamedTuple):
    open_tiles: Tiles
    throws: tuple[Throw, ...] = ()
    is_stuck: bool = False

    @property
    def is_shut(self) -> bool:
        return not self.open_tiles

    @property
    def is_finished(self) -> bool:
        return self.is_stuck or not self.open_tiles

    @property
    def total(self) -> int:
        """What the latest dice add up to."""
        return self.throws[-1].total

    def after_dice(self, dice: tuple[int, ...], rules: Rules) -> "Box":
        is_stuck = not rules.closures(self.open_tiles, sum(dice))
        return Box(self.open_tiles, (*self.throws, Throw(self.open_tiles, dice)), is_stuck)

    def after_shutting(self, tiles: tuple[int, ...], rules: Rules) -> "Box":
        picked, latest = tuple(sorted(tiles)), self.throws[-1]
        if picked not in rules.closures(self.open_tiles, latest.total):
            raise why_not(picked, latest.total, self.open_tiles, rules.full_box)
        played = Throw(self.open_tiles, latest.dice, picked)
        return Box(self.open_tiles.difference(picked), (*self.throws[:-1], played))
