"""Keep a turn in the session, for as long as the child is there."""

import time
from dataclasses import dataclass, replace
from typing import NamedTuple

from django.contrib.sessions.backends.base import SessionBase

from play.base import earlier_formats
from play.base.sessions import Codec, store_as_text
from play.board.adding import WHOLE_ANSWER
from play.practice.learning.facts import Sum, read_sum, write_sum
from play.practice.tasks.plans import Plan
from play.practice.tasks.questions import ANSWERABLE
from play.practice.turn import Turn
from play.rules import IllegalAction, Shut

IDLE_SECONDS = 10 * 60
_CLOCK_SLACK = 5  # seconds by which two servers' clocks may differ


class SavedTurn(NamedTuple):
    turn: Turn
    revision: int
    seen_at: float

    @property
    def id(self) -> str:
        return self.turn.id

    @property
    def seconds_left(self) -> int | None:
        """Until an idle turn is wiped. The whiteboard never times out."""
        if self.turn.plan.on_whiteboard:
            return None
        idle = time.time() - self.seen_at
        # Once the clock has gone back, nobody knows how long the child has been gone.
        return round(IDLE_SECONDS - idle) if idle > -_CLOCK_SLACK else 0


@dataclass(frozen=True)
class _Start:
    plan: Plan  # it outlasts the turn, to lead the next child to the same Start


@dataclass(frozen=True)
class _Kept(_Start):
    saved: SavedTurn | None = None


store_as_text(Sum, write_sum, read_sum)
_UPGRADES = (earlier_formats.turn_1, earlier_formats.turn_2)
_START, _CODEC = Codec(_Start, *_UPGRADES), Codec(_Kept, *_UPGRADES)


def load_plan(session: SessionBase, key: str) -> Plan | None:
    start = _START.read(session, key)
    return start.plan if start else None


def load(session: SessionBase, key: str) -> SavedTurn | None:
    """The turn in progress, unless it has been wiped, has timed out or cannot be read."""
    kept = _CODEC.read(session, key)
    if not (kept and kept.saved and _is_possible(kept.saved.turn)):
        return None
    seconds_left = kept.saved.seconds_left
    return kept.saved if seconds_left is None or seconds_left > 0 else None


def save(session: SessionBase, key: str, turn: Turn, revision: int = 0) -> SavedTurn:
    now = time.time()
    saved = SavedTurn(turn if turn.asked_at else replace(turn, asked_at=now), revision, now)
    _CODEC.write(session, key, _Kept(turn.teachers_plan, saved))
    return saved


def wipe(session: SessionBase, key: str) -> None:
    """Forget the child's work."""
    if (kept := _CODEC.read(session, key)) and kept.saved:
        _CODEC.write(session, key, _Kept(kept.plan))


def holds_a_turn(session: SessionBase, key: str) -> bool:
    """Even one that has timed out."""
    kept = _CODEC.read(session, key)
    return bool(kept and kept.saved)


def _is_possible(turn: Turn) -> bool:
    if turn.came_from and not _is_possible(turn.came_from):
        return False
    if turn.settled < 0 or not all(0 <= number < 1000 for number in turn.tried):
        return False
    if turn.sums:
        shut = tuple(Shut((asked.answer,)) for asked in turn.sums)
        if turn.actions != shut[: len(turn.actions)] or len(turn.answers) > len(shut):
            return False
    try:
        most_help = WHOLE_ANSWER if turn.question.ask in ANSWERABLE else 0
    except IllegalAction:  # finding the question replays a game
        return False
    return 0 <= turn.help_step <= most_help
