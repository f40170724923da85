"""A device has one current turn, whatever began it. The whiteboard's is kept apart."""

import time
from dataclasses import dataclass, replace
from typing import NamedTuple

from django.contrib.sessions.backends.base import SessionBase
from django.dispatch import Signal

from play.base import earlier_formats
from play.base.sessions import Codec, Json, store_as_text
from play.board.help import WHOLE_ANSWER
from play.learning.facts import (
    COUNTS,
    PAIRS,
    NumberFact,
    Sum,
    read_fact,
    read_sum,
    write_fact,
    write_sum,
)
from play.practice.tasks.plans import Plan, Task
from play.practice.tasks.questions import ANSWERABLE
from play.practice.turn import Turn
from play.rules import IllegalAction, Shut

KEY, WHITEBOARD_KEY = "practice", "whiteboard"
JOINED_KEY = "joined"  # in the session of a tablet that belongs to a class
IDLE_SECONDS = 10 * 60
_CLOCK_SLACK = 5  # seconds by which two servers' clocks may differ
_EVERY_FACT = frozenset((*COUNTS, *PAIRS))

written = Signal()  # with `session` and `practice`, so that a class can tell who is on its tablet


class SavedTurn(NamedTuple):
    turn: Turn
    revision: int
    seen_at: float

    @property
    def id(self) -> str:
        return self.turn.id

    @property
    def seconds_left(self) -> int | None:
        """Seconds until an idle turn is wiped, or None on the whiteboard, which never is."""
        if self.turn.plan.on_whiteboard:
            return None
        idle = time.time() - self.seen_at
        # Once the clock has gone back, nobody knows how long the child has been gone.
        return round(IDLE_SECONDS - idle) if idle > -_CLOCK_SLACK else 0

    @property
    def has_timed_out(self) -> bool:
        left = self.seconds_left
        return left is not None and left <= 0


@dataclass(frozen=True)
class _Start:
    plan: Plan  # it outlasts the turn, to lead the next child to the same Start


@dataclass(frozen=True)
class PracticeSession(_Start):
    """One child's time at a device, or one pair's."""

    saved: SavedTurn | None = None
    is_in_doubt: bool = False  # a start page was opened since, so another child may be here
    # The rest are for a pupil in a class.
    is_recorded: bool = False
    boxes: int = 1
    seconds_paused: float = 0  # the class's reading, at the last tap
    partner: Turn | None = None  # whose go it is not
    seat: int = 0  # of whoever's go it is

    @classmethod
    def begin(cls, turn: Turn) -> "PracticeSession":
        return cls(turn.plan).with_turn(turn)

    @property
    def turns(self) -> list[Turn]:
        """The turns being played, beginning with that of the child whose go it is."""
        return [turn for turn in (self.saved and self.saved.turn, self.partner) if turn]

    def with_turn(self, turn: Turn) -> "PracticeSession":
        """The session after a tap, with a new revision and the time that it was made."""
        now, revision = time.time(), self.saved.revision + 1 if self.saved else 0
        saved = SavedTurn(turn if turn.asked_at else replace(turn, asked_at=now), revision, now)
        return replace(self, plan=turn.plan, saved=saved, is_in_doubt=False)

    def in_doubt(self) -> "PracticeSession":
        """The session while "Is this you?" shows, with a revision that no old form has."""
        saved = self.saved and self.saved._replace(revision=self.saved.revision + 1)
        return replace(self, saved=saved, is_in_doubt=True)

    def ended(self) -> "PracticeSession":
        return PracticeSession(self.plan, is_recorded=self.is_recorded)

    def without_pauses(self, seconds_paused: float) -> "PracticeSession":
        """The session with the class's pause taken off its idle time and answer time."""
        pause = seconds_paused - self.seconds_paused
        if not (self.saved and pause):
            return self
        turn, revision, seen_at = self.saved
        saved = SavedTurn(replace(turn, asked_at=turn.asked_at + pause), revision, seen_at + pause)
        return replace(self, saved=saved, seconds_paused=seconds_paused)


store_as_text(Sum, write_sum, read_sum)
store_as_text(NumberFact, write_fact, read_fact)
_UPGRADES = (dict, earlier_formats.turn_2, earlier_formats.turn_3)  # version 2 only added fields
_START, _CODEC = Codec(_Start, *_UPGRADES), Codec(PracticeSession, *_UPGRADES)


def key_for(plan: Plan) -> str:
    return WHITEBOARD_KEY if plan.on_whiteboard else KEY


def read(session: SessionBase, key: str = KEY) -> PracticeSession | None:
    return decode(session.get(key))


def decode(data: object) -> PracticeSession | None:
    """The stored session. If its turn is damaged, only its plan comes back."""
    practice = _CODEC.decode(data)
    if practice and all(map(_is_possible, practice.turns)):
        return practice
    start = _START.decode(data)
    return PracticeSession(start.plan) if start else None


def encode(practice: PracticeSession) -> Json:
    return _CODEC.encode(practice)


def write(session: SessionBase, practice: PracticeSession, key: str = "") -> None:
    session[key or key_for(practice.plan)] = encode(practice)
    written.send(PracticeSession, session=session, practice=practice)


def _is_possible(turn: Turn) -> bool:
    if turn.settled < 0 or not all(0 <= number < 1000 for number in turn.tried):
        return False
    if turn.plan.task is not Task.GAME and not _are_sums_possible(turn):
        return False
    try:
        most_help = WHOLE_ANSWER if turn.question.ask in ANSWERABLE else 0
    except IllegalAction:  # finding the question replays a game
        return False
    return 0 <= turn.help_step <= most_help


def _are_sums_possible(turn: Turn) -> bool:
    """Whether each sum so far was made with open tiles, and the one to come can be."""
    if turn.check:
        is_in_step = (
            len(turn.answers) == len(turn.actions) == len(turn.dealt) - bool(turn.check.step)
        )
        return bool(is_in_step and turn.dealt and (turn.is_over or turn.question.ways))
    deck = turn.deck
    if deck and not (deck.facts and deck.ways and _EVERY_FACT.issuperset(deck.facts + deck.missed)):
        return False
    shut = [action.tiles for action in turn.actions if isinstance(action, Shut)]
    tiles = [tile for way in shut for tile in way]
    return (
        list(map(sum, shut)) == [asked.answer for asked in turn.dealt[: len(turn.actions)]]
        and sorted(tiles) == [tile for tile in turn.tiles if tile in tiles]
        and len(turn.answers) == len(shut) + turn.is_answered
        and bool(turn.dealt and (turn.question.ways or not turn.question.open_tiles))
    )
