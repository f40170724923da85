"""Par: what best play scores on one sequence of dice, knowing nothing of the rolls to come."""

from play.analysis.advice import highest_first
from play.analysis.review import Option, closure_options, roll_options
from play.analysis.solver import solve
from play.rules import Action, Box, Roll, Rules, Shut
from play.rules.dice import pair_at


def par_box(rules: Rules, code: str, stream: int = 0) -> Box:
    """Always the lowest expected score. A tie goes to two dice, or to the highest tiles."""
    solution, box = solve(rules), Box(rules.full_box)
    while not box.is_finished:
        dice = 2 if Roll(2) in _equal_best(roll_options(solution, box.open_tiles)) else 1
        box = box.after_dice(pair_at(code, stream, len(box.throws))[:dice], rules)
        if not box.is_stuck:
            best = _equal_best(closure_options(solution, box.open_tiles, box.total))
            closures = tuple(action.tiles for action in best if isinstance(action, Shut))
            box = box.after_shutting(highest_first(closures), rules)
    return box


def _equal_best(options: tuple[Option, ...]) -> list[Action]:
    return [action for action, score in options if score == options[0].expected_score]
