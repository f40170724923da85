"""Five positions for each date. Friends compare them and answers are stored, so never change them.

Highest-first is wrong in two or three. In the others it is right, and the opposite habit of
keeping the lowest tiles is wrong.
"""

from bisect import bisect
from collections import defaultdict
from datetime import date
from fractions import Fraction
from functools import cache
from hashlib import sha256
from itertools import combinations, product

from play.analysis.advice import highest_first, keep_the_lowest
from play.analysis.puzzles import LEAST_COST, Puzzle, dice_making
from play.rules import Rules, Shut
from play.rules.dice import WAYS_TO_ROLL

# For each of the five, the least by which its best choice beats the next. Closer is harder.
_LEADS = (Fraction(3, 2), Fraction(9, 10), Fraction(11, 20), Fraction(3, 10), LEAST_COST)
CHOICES_A_DAY = len(_LEADS)
# Which of the five are traps for highest-first.
_PATTERNS = [row for row in product((False, True), repeat=CHOICES_A_DAY) if sum(row) in (2, 3)]


def choices_for(day: date) -> tuple[Puzzle, ...]:
    traps = _PATTERNS[_draw(day.isoformat()) % len(_PATTERNS)]
    pools = (_pools()[place, is_trap] for place, is_trap in enumerate(traps))
    # Going round each pool keeps a position away for as many days as the pool has positions.
    return tuple(pool[day.toordinal() % len(pool)] for pool in pools)


def written(puzzle: Puzzle) -> str:
    """Such as "1,2,5,7:8"."""
    return f"{','.join(map(str, sorted(puzzle.open_tiles)))}:{puzzle.total}"


@cache
def _pools() -> dict[tuple[int, bool], list[Puzzle]]:
    pools = defaultdict(list)
    for puzzle in sorted(_positions_with_a_choice(), key=lambda puzzle: _draw(written(puzzle))):
        best, second, *_ = puzzle.options()
        closures = puzzle.rules.closures(puzzle.open_tiles, puzzle.total)
        place = CHOICES_A_DAY - bisect(_LEADS[::-1], second.expected_score - best.expected_score)
        is_trap = best.action != Shut(highest_first(closures))
        if place < CHOICES_A_DAY and (is_trap or best.action != Shut(keep_the_lowest(closures))):
            pools[place, is_trap].append(puzzle)
    return dict(pools)


def _positions_with_a_choice() -> list[Puzzle]:
    rules = Rules()
    tiles = sorted(rules.full_box)
    positions = (frozenset(some) for size in tiles for some in combinations(tiles, size))
    return [
        Puzzle(rules, position, dice_making(total))
        for position in positions
        if rules.full_box - position != {1}  # no first roll shuts the 1 alone
        for total in WAYS_TO_ROLL[2]
        if len(rules.closures(position, total)) > 1
    ]


def _draw(name: str) -> int:
    return int.from_bytes(sha256(f"choices:{name}".encode()).digest())
