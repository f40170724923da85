"""The house rules, as one value."""

from dataclasses import dataclass
from enum import StrEnum

from play.rules.tiles import Closure, Tiles, closures

BOX_SIZES = (9, 10, 12)
TILE_LIMITS = (None, 2)
HIGHEST_FACE = 6


class OneDie(StrEnum):
    AFTER_HIGH_TILES = "after_high_tiles"
    TOTAL_SIX_OR_LESS = "total_six_or_less"
    NEVER = "never"


class Scoring(StrEnum):
    SUM = "sum"
    COUNT = "count"


@dataclass(frozen=True, slots=True)
class Rules:
    tiles: int = 9
    one_die: OneDie = OneDie.AFTER_HIGH_TILES
    most_tiles_per_roll: int | None = None
    scoring: Scoring = Scoring.SUM

    def __post_init__(self) -> None:
        if self.tiles not in BOX_SIZES:
            raise ValueError("A box has 9, 10 or 12 tiles.")
        if self.most_tiles_per_roll not in TILE_LIMITS:
            raise ValueError("A roll shuts any number of tiles, or at most two.")

    @property
    def full_box(self) -> Tiles:
        return frozenset(range(1, self.tiles + 1))

    def closures(self, open_tiles: Tiles, total: int) -> tuple[Closure, ...]:
        return closures(open_tiles, total, self.most_tiles_per_roll)

    def allows_one_die(self, open_tiles: Tiles) -> bool:
        if self.one_die is OneDie.AFTER_HIGH_TILES:
            return max(open_tiles, default=0) <= HIGHEST_FACE
        return self.one_die is OneDie.TOTAL_SIX_OR_LESS and sum(open_tiles) <= HIGHEST_FACE

    def dice_choices(self, open_tiles: Tiles) -> tuple[int, ...]:
        return (2, 1) if self.allows_one_die(open_tiles) else (2,)

    def score(self, open_tiles: Tiles) -> int:
        return sum(open_tiles) if self.scoring is Scoring.SUM else len(open_tiles)
