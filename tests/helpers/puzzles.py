"""A second, plain solver for puzzles, and playing them on a page."""

from functools import cache
from itertools import combinations

FULL_BOX = frozenset(range(1, 10))


@cache
def closures(tiles, total):
    sizes = range(1, 5)
    return [c for size in sizes for c in combinations(sorted(tiles), size) if sum(c) == total]


def solve(rolls, tiles=FULL_BOX, habit=None):
    """A way to shut every tile, or None. A habit is a key, by whose highest closure it goes."""
    if not rolls:
        return None if tiles else []
    choices = closures(tiles, rolls[0])
    for closure in sorted(choices, key=habit)[-1:] if habit else choices:
        if (rest := solve(rolls[1:], tiles - set(closure), habit)) is not None:
            return [closure, *rest]
    return None


def rolls_on(page):
    return [int(total) for total in page.values("data-rolls")[0].split(",")]


def open_puzzle(player, address):
    page = player.get(address)
    player.board = page.one(id="board")["action"]
    return page


def solve_on_the_page(player):
    for closure in solve(rolls_on(player.page)):
        player.press("shut", closure)
    return player.page


def reach_a_dead_end(player):
    """Shut the highest tiles first, which solves no puzzle."""
    while player.page.primary == "shut":
        ways = closures(frozenset(player.page.open_tiles), sum(player.page.dice))
        player.press("shut", max(ways, key=lambda way: way[::-1]))
    return player.page
