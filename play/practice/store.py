"""Keep a turn in the session, for as long as the child is there."""

import time
from dataclasses import replace
from typing import NamedTuple

from django.contrib.sessions.backends.base import SessionBase

from play.practice.evidence import Answer, Fact, Kind, Outcome
from play.practice.facts import Asked, Pair, Step
from play.practice.plans import Level, Plan, Task, Ways
from play.practice.questions import ANSWERABLE
from play.practice.turn import WHOLE_ANSWER, Turn
from play.rules import IllegalAction, Shut
from play.web.formats import read_actions, write_actions
from play.web.stored import Json, Unreadable, entry, field, items, row

VERSION = 2  # version 1 lacks every field that is read with a default
_READABLE = (1, VERSION)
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


def load_plan(session: SessionBase, key: str) -> Plan | None:
    try:
        return _read_plan(entry(session, key, _READABLE))
    except ValueError:
        return None


def load(session: SessionBase, key: str) -> SavedTurn | None:
    """The turn in progress, unless it has been wiped, has timed out or cannot be read."""
    try:
        data = entry(session, key, _READABLE)
        stored = field(data, "turn", dict)
        turn = _read_turn(_read_plan(data), stored)
        saved = SavedTurn(turn, field(stored, "revision", int), field(stored, "seen_at", int))
    except (ValueError, IllegalAction):
        return None
    seconds_left = saved.seconds_left
    return saved if seconds_left is None or seconds_left > 0 else None


def save(session: SessionBase, key: str, turn: Turn, revision: int = 0) -> SavedTurn:
    now = time.time()
    if not turn.asked_at:
        turn = replace(turn, asked_at=now)
    session[key] = {
        "version": VERSION,
        **_write_plan(turn.plan),
        "turn": _write_turn(turn) | {"revision": revision, "seen_at": round(now)},
    }
    return SavedTurn(turn, revision, now)


def wipe(session: SessionBase, key: str) -> None:
    """Forget the child's work. The plan stays, to lead the next child to the same Start."""
    if holds_a_turn(session, key):
        session[key] = session[key] | {"turn": None}


def holds_a_turn(session: SessionBase, key: str) -> bool:
    """Even one that has timed out."""
    return load_plan(session, key) is not None and bool(session[key].get("turn"))


def _write_plan(plan: Plan) -> Json:
    return {
        "plan": [plan.task, plan.size, plan.level, plan.on_whiteboard],
        "step": plan.step or "",
        "ways": plan.ways,
        "facts": plan.facts,
        "aloud": plan.reads_aloud,
    }


def _read_plan(data: Json) -> Plan:
    task, size, level, on_whiteboard = row(data.get("plan"), str, int, str, bool)
    step = field(data, "step", str, default="")
    return Plan(
        Task(task),
        size,
        Level(level),
        on_whiteboard,
        Step(step) if step else None,
        Ways(field(data, "ways", str, default=Ways.BOTH)),
        tuple(Pair(*row(pair, int, int)) for pair in items(data.get("facts", ()), object)),
        field(data, "aloud", bool, default=False),
    )


def _write_turn(turn: Turn) -> Json:
    return {
        "id": turn.id,
        "code": turn.code,
        "actions": write_actions(turn.actions),
        "settled": turn.settled,
        "answers": [[*answer.fact, answer.outcome] for answer in turn.answers],
        "answered": turn.is_answered,
        "help": turn.help_step,
        "tried": turn.tried,
        "ways": turn.shows_ways,
        "demonstrated": turn.was_demonstrated,
        "led": turn.is_led,
        "asked_at": float(turn.asked_at),
        "dealt": _write_sums(turn.dealt),
        "to_repeat": _write_sums(turn.to_repeat),
        "repeated": _write_sums(turn.repeated),
        "repeating": turn.is_repeating,
        "first_id": turn.first_id,
    }


def _read_turn(plan: Plan, data: Json) -> Turn:
    turn = Turn(
        plan,
        id=field(data, "id", str),
        code=field(data, "code", str),
        actions=read_actions(field(data, "actions", str)),
        settled=field(data, "settled", int),
        answers=tuple(map(_read_answer, items(data.get("answers"), object))),
        is_answered=field(data, "answered", bool),
        help_step=field(data, "help", int),
        tried=items(data.get("tried"), int),
        shows_ways=field(data, "ways", bool),
        was_demonstrated=field(data, "demonstrated", bool, default=False),
        is_led=field(data, "led", bool, default=False),
        asked_at=field(data, "asked_at", float, default=0.0),
        dealt=_read_sums(data, "dealt"),
        to_repeat=_read_sums(data, "to_repeat"),
        repeated=_read_sums(data, "repeated"),
        is_repeating=field(data, "repeating", bool, default=False),
        first_id=field(data, "first_id", str, default=""),
    )
    if not _is_possible(turn):
        raise Unreadable("No child could have played this turn.")
    return turn


def _is_possible(turn: Turn) -> bool:
    if turn.settled < 0 or not all(0 <= number < 1000 for number in turn.tried):
        return False
    if turn.sums:
        shut = tuple(Shut((asked.answer,)) for asked in turn.sums)
        if turn.actions != shut[: len(turn.actions)] or len(turn.answers) > len(shut):
            return False
    # Finding the question replays a game, and the rules refuse an impossible one.
    most_help = WHOLE_ANSWER if turn.question.ask in ANSWERABLE else 0
    return 0 <= turn.help_step <= most_help


def _read_answer(stored: object) -> Answer:
    kind, parts, total, outcome = row(stored, str, object, int, str)
    return Answer(Fact(Kind(kind), items(parts, int), total), Outcome(outcome))


def _write_sums(sums: tuple[Asked, ...]) -> str:
    return " ".join(asked.code for asked in sums)


def _read_sums(data: Json, name: str) -> tuple[Asked, ...]:
    return tuple(map(Asked.read, field(data, name, str, default="").split()))
