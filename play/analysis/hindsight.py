"""The best finish that one sequence of dice allowed, had it been known in advance."""

from collections.abc import Iterator

from play.rules import Box, Rules, Tiles
from play.rules.dice import pair_at


def best_finish(rules: Rules, code: str, stream: int, start: Tiles | None = None) -> Box:
    """`start` is the open tiles of a player with a head start."""
    start = start or rules.full_box
    # Two ways to the same tiles in the same number of rolls have the same future: keep one.
    still_open: dict[Tiles, Box] = {start: Box(start)}
    finished: list[Box] = []
    for index in range(rules.tiles):
        pair = pair_at(code, stream, index)
        reached = [after for box in still_open.values() for after in _one_roll(box, pair, rules)]
        finished += [box for box in reached if box.is_finished]
        still_open = {box.open_tiles: box for box in reached if not box.is_finished}
    return min(finished, key=lambda box: rules.score(box.open_tiles))


def _one_roll(box: Box, pair: tuple[int, int], rules: Rules) -> Iterator[Box]:
    for dice in rules.dice_choices(box.open_tiles):
        rolled = box.after_dice(pair[:dice], rules)
        if rolled.is_stuck:
            yield rolled
        for closure in rules.closures(box.open_tiles, rolled.total):
            yield rolled.after_shutting(closure, rules)
