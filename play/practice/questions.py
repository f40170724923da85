"""What a child is being asked, worked out from what they have done so far."""

from enum import Enum, auto
from functools import lru_cache
from hashlib import sha256
from itertools import pairwise
from typing import NamedTuple

from play.practice.plans import Level, Plan
from play.rules import Action, Closure, Game, Rules, Setup, Shut, Step, Tiles


class Ask(Enum):
    ROLL = auto()
    DICE_TOTAL = auto()
    TILES = auto()
    SCORE = auto()
    NOTHING = auto()  # the turn is over


class Question(NamedTuple):
    ask: Ask
    open_tiles: Tiles
    given: tuple[int, ...] = ()  # the latest dice, or the part shown in Make N
    total: int = 0
    ways: tuple[Closure, ...] = ()  # the right selections; none when the child is stuck
    may_roll_one_die: bool = False


def make_question(plan: Plan, code: str, actions: tuple[Action, ...]) -> Question:
    shut = (tile for action in actions if isinstance(action, Shut) for tile in action.tiles)
    open_tiles = frozenset(plan.tiles).difference(shut)
    if not open_tiles:
        return Question(Ask.NOTHING, open_tiles)
    part = _shuffled_parts(plan, code)[len(actions)]
    return Question(Ask.TILES, open_tiles, (part,), plan.size, ((plan.size - part,),))


@lru_cache(maxsize=256)
def _shuffled_parts(plan: Plan, code: str) -> list[int]:
    """No part follows its partner, whose sum is still on show and would give the answer away."""
    # Ordered by a hash, so that a saved turn resumes the same on every Python version.
    digest = code.encode()
    while True:
        digest = sha256(digest).digest()
        parts = sorted(plan.parts, key=digest.__getitem__)
        if all(one + other != plan.size for one, other in pairwise(parts)):
            return parts


def game_question(plan: Plan, code: str, actions: tuple[Action, ...], settled: int) -> Question:
    """`settled` counts the questions answered since the dice fell."""
    now = Game(Setup(Rules(plan.size)), code, actions=actions).round
    box = now.box
    dice = box.throws[-1].dice if box.throws else ()
    if now.step is Step.ROLL:
        return Question(Ask.ROLL, box.open_tiles, dice, may_roll_one_die=now.may_roll_one_die)

    asks = []
    if plan.level is Level.OWN and not box.is_shut:
        asks = [Ask.DICE_TOTAL] if len(dice) == 2 else []
        asks += [Ask.TILES, Ask.SCORE]
    elif not now.is_over:
        asks = [Ask.TILES]
    ask = asks[settled] if settled < len(asks) else Ask.NOTHING
    if ask in (Ask.SCORE, Ask.NOTHING):
        return Question(ask, box.open_tiles, dice, now.setup.rules.score(box.open_tiles))
    return Question(ask, box.open_tiles, dice, box.total, now.closures)
