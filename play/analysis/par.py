"""Par: what best play scores on one sequence of dice, knowing nothing of the rolls to come."""

from play.analysis.advice import highest_first
from play.analysis.review import Option, closure_options, roll_options
from play.analysis.solver import solve
from play.rules import Action, Box, Closure, Roll, Rules, Shut, Tiles
from play.rules.dice import pair_at


def par_box(rules: Rules, code: str, stream: int = 0) -> Box:
    """Always the lowest expected score. A tie goes to two dice, or to the highest tiles."""
    box = Box(rules.full_box)
    while not box.is_finished:
        dice = par_dice(rules, box.open_tiles)
        box = box.after_dice(pair_at(code, stream, len(box.throws))[:dice], rules)
        if not box.is_stuck:
            box = box.after_shutting(par_closure(rules, box.open_tiles, box.total), rules)
    return box


def par_dice(rules: Rules, tiles: Tiles) -> int:
    return 2 if Roll(2) in _equal_best(roll_options(solve(rules), tiles)) else 1


def par_closure(rules: Rules, tiles: Tiles, total: int) -> Closure:
    best = _equal_best(closure_options(solve(rules), tiles, total))
    return highest_first(tuple(action.tiles for action in best if isinstance(action, Shut)))


def _equal_best(options: tuple[Option, ...]) -> list[Action]:
    return [action for action, score in options if score == options[0].expected_score]
