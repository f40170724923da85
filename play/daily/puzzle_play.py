"""Someone's tries at one puzzle, and what each button on its board does to them."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from play.analysis.puzzles import Rolls, Way, box_after
from play.board.cycle import Reply, ViewState, require
from play.board.moves import Move, Verb
from play.rules import IllegalAction, Reason
from play.rules.box import Box

MOST_TRIES = 3


@dataclass(frozen=True)
class PuzzleTries:
    rolls: Rolls
    ways: tuple[Way, ...] = ((),)  # one for each try, with the latest last

    @property
    def id(self) -> str:
        """The rolls as `data-rolls` and a puzzle's address give them, such as "10,11,6,3,6,9"."""
        return ",".join(map(str, self.rolls))

    @property
    def revision(self) -> int:
        return sum(len(way) + 1 for way in self.ways)

    @property
    def box(self) -> Box:
        return box_after(self.rolls, self.ways[-1])

    @property
    def is_solved(self) -> bool:
        return len(self.ways[-1]) == len(self.rolls)

    @property
    def finished_ways(self) -> tuple[Way, ...]:
        return self.ways if self.box.is_finished else self.ways[:-1]

    @property
    def is_over(self) -> bool:
        return self.is_solved or len(self.finished_ways) == MOST_TRIES


def _shut(tries: PuzzleTries, move: Move) -> Reply[PuzzleTries]:
    if tries.box.is_finished:
        raise IllegalAction(Reason.ROUND_OVER)
    way = (*tries.ways[-1], move.tiles_to_shut())
    box_after(tries.rolls, way)  # refuses a closure that the rules do not allow
    return Reply(replace(tries, ways=(*tries.ways[:-1], way)), ViewState(just_moved=True))


def _retry(tries: PuzzleTries, move: Move) -> Reply[PuzzleTries]:
    require(tries.box.is_stuck and not tries.is_over)
    return Reply(replace(tries, ways=(*tries.ways, ())), ViewState(just_moved=True))


def _show_next_step(tries: PuzzleTries, move: Move) -> Reply[PuzzleTries]:
    """Play the answer through, a roll at a time. Only the page remembers how far it has got."""
    require(tries.is_over)
    return Reply(tries, ViewState(help_step=move.help_step + 1, just_moved=True))


COMMANDS: dict[Verb, Callable[[PuzzleTries, Move], Reply[PuzzleTries]]] = {
    Verb.SHUT: _shut,
    Verb.RETRY: _retry,
    Verb.CARRY_ON: _show_next_step,
}
