"""Which tiles a total can shut."""

from functools import cache
from itertools import combinations

from play.rules.errors import IllegalAction, Reason

Tiles = frozenset[int]
Closure = tuple[int, ...]


def closures(open_tiles: Tiles, total: int, most: int | None = None) -> tuple[Closure, ...]:
    """Every legal closure, in counting order: the order says nothing about which is best."""
    return tuple(filter(open_tiles.issuperset, _ways_to_make(total, most)))


@cache
def _ways_to_make(total: int, most: int | None) -> tuple[Closure, ...]:
    sizes = [size for size in range(1, (most or total) + 1) if size * (size + 1) <= 2 * total]
    numbers = range(1, total + 1)
    ways = (way for size in sizes for way in combinations(numbers, size) if sum(way) == total)
    return tuple(sorted(ways))


def why_not(picked: Closure, total: int, open_tiles: Tiles, full_box: Tiles) -> IllegalAction:
    """Explain a selection that `closures` does not yield."""
    if not picked:
        return IllegalAction(Reason.NO_TILES, total=total)
    faults = {
        Reason.UNKNOWN_TILE: [tile for tile in picked if tile not in full_box],
        Reason.REPEATED_TILE: [tile for tile in picked if picked.count(tile) > 1],
        Reason.TILE_SHUT: [tile for tile in picked if tile not in open_tiles],
    }
    for reason, tiles in faults.items():
        if tiles:
            return IllegalAction(reason, (tiles[0],), total)
    reason = Reason.TOO_MANY_TILES if sum(picked) == total else Reason.WRONG_SUM
    return IllegalAction(reason, picked, total)
