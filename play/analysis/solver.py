"""Best play from every position, exactly.

A position is a bit mask of its open tiles, so every closure leads to a smaller number and one
upward pass solves them all. A round has at most one closure for each tile, so every average is
a whole number of 36**-tiles: plain integers keep the sums exact, and equal moves equal.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from play.rules import Closure, Rules, Tiles
from play.rules.dice import WAYS_TO_ROLL

TOTALS = range(1, 13)
# The chance of each total, in 36ths.
_CHANCES = {
    dice: [(total, 36 * ways // falls.total()) for total, ways in falls.items()]
    for dice, falls in WAYS_TO_ROLL.items()
}


class Outlook(NamedTuple):
    """Each figure assumes best play for that figure alone."""

    expected_score: Fraction
    shut_chance: Fraction


@dataclass(frozen=True)
class Solution:
    rules: Rules
    _scores: list[int]
    _shut_chances: list[int]

    def before_roll(self, open_tiles: Tiles) -> Outlook:
        position, unit = _mask(open_tiles), 36**self.rules.tiles
        return Outlook(
            Fraction(self._scores[position], unit), Fraction(self._shut_chances[position], unit)
        )

    def ranked_closures(self, open_tiles: Tiles, total: int) -> list[tuple[Closure, Outlook]]:
        """Lowest expected score first."""
        closures = self.rules.closures(open_tiles, total)
        outlooks = [(c, self.before_roll(open_tiles.difference(c))) for c in closures]
        return sorted(outlooks, key=lambda option: option[1].expected_score)

    def after_roll(self, open_tiles: Tiles, total: int) -> Outlook:
        outlooks = [outlook for _, outlook in self.ranked_closures(open_tiles, total)]
        if not outlooks:
            return Outlook(Fraction(self.rules.score(open_tiles)), Fraction(0))
        return Outlook(outlooks[0].expected_score, max(o.shut_chance for o in outlooks))

    def rolling(self, open_tiles: Tiles, dice: int) -> Outlook:
        if open_tiles and self.rules.dice_choices(open_tiles) == (dice,):
            return self.before_roll(open_tiles)  # saves most of a review's time
        score = shut = Fraction(0)
        for total, chance in _CHANCES[dice]:
            outlook = self.after_roll(open_tiles, total)
            score += outlook.expected_score * chance / 36
            shut += outlook.shut_chance * chance / 36
        return Outlook(score, shut)


def chance_of_a_move(rules: Rules, open_tiles: Tiles, dice: int) -> Fraction:
    playable = (chance for total, chance in _CHANCES[dice] if rules.closures(open_tiles, total))
    return Fraction(sum(playable), 36)


@cache
def solve(rules: Rules) -> Solution:
    unit = 36**rules.tiles
    positions: list[Tiles] = [frozenset()]
    for tile in range(1, rules.tiles + 1):
        positions += [position | {tile} for position in positions]
    moves = _moves_from_each_position(rules)

    scores, shut_chances = [0], [unit]
    for tiles, moves_here in zip(positions[1:], moves[1:], strict=True):
        # Being stuck is the default. Any closure beats it, since a score only ever falls.
        score_by_total, shut_by_total = [rules.score(tiles) * unit] * 13, [0] * 13
        for total, after in moves_here:
            if scores[after] < score_by_total[total]:
                score_by_total[total] = scores[after]
            if shut_chances[after] > shut_by_total[total]:
                shut_by_total[total] = shut_chances[after]
        score, shut = _average(score_by_total, 2), _average(shut_by_total, 2)
        if rules.allows_one_die(tiles):
            score = min(score, _average(score_by_total, 1))
            shut = max(shut, _average(shut_by_total, 1))
        scores.append(score)
        shut_chances.append(shut)
    return Solution(rules, scores, shut_chances)


def _moves_from_each_position(rules: Rules) -> list[list[tuple[int, int]]]:
    """(total, position after) pairs. A closure of the full box is legal wherever it is open."""
    full_box = rules.full_box
    moves: list[list[tuple[int, int]]] = [[] for _ in range(2**rules.tiles)]
    for total in TOTALS:
        for closure in rules.closures(full_box, total):
            shut, remainders = _mask(closure), [0]
            for tile in full_box.difference(closure):
                bit = 1 << (tile - 1)
                remainders += [position | bit for position in remainders]
            for after in remainders:
                moves[after | shut].append((total, after))
    return moves


def _average(by_total: list[int], dice: int) -> int:
    return sum([by_total[total] * chance for total, chance in _CHANCES[dice]]) // 36


def _mask(tiles: Iterable[int]) -> int:
    return sum(1 << (tile - 1) for tile in tiles)
