"""What a child is being asked, worked out from what they have done so far."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from play.practice.facts import Asked
from play.practice.plans import Level, Plan
from play.rules import Action, Closure, Game, Rules, Setup, Step, Tiles


class Ask(Enum):
    ROLL = auto()
    DICE_TOTAL = auto()
    TILES = auto()
    SCORE = auto()
    NOTHING = auto()  # the box is over


ANSWERABLE = (Ask.DICE_TOTAL, Ask.TILES, Ask.SCORE)


class Question(NamedTuple):
    ask: Ask
    open_tiles: Tiles
    given: tuple[int, ...] = ()  # the latest dice, or the part that a sum shows
    total: int = 0
    ways: tuple[Closure, ...] = ()  # the right selections; none when the child is stuck
    may_roll_one_die: bool = False

    @property
    def way_to_show(self) -> Closure:
        """A pair if there is one, since bonds are the point. Empty when the child is stuck."""
        return min(self.ways, key=lambda way: (len(way) != 2, len(way)), default=())


def sum_question(asked: Asked, open_tiles: Iterable[int]) -> Question:
    tiles = frozenset(open_tiles)
    return Question(Ask.TILES, tiles, (asked.shown,), asked.total, ((asked.answer,),))


def next_sum(sums: tuple[Asked, ...], actions: tuple[Action, ...]) -> Question:
    """In a box of sums, each action has shut the answer to one of them."""
    left = sums[len(actions) :]
    if not left:
        return Question(Ask.NOTHING, frozenset())
    return sum_question(left[0], (asked.answer for asked in left))


def make_question(plan: Plan, code: str, actions: tuple[Action, ...]) -> Question:
    return next_sum(plan.definition.deal(plan, code, {}), actions)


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
