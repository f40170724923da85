"""Keep a turn in the session, for as long as the child is there."""

import time
from typing import NamedTuple

from django.contrib.sessions.backends.base import SessionBase

from play.practice.evidence import Answer, Fact, Kind, Outcome
from play.practice.plans import Level, Plan, Task
from play.practice.turn import Turn
from play.rules import IllegalAction
from play.web.formats import MALFORMED, Json, read_actions, write_actions

VERSION = 1
IDLE_SECONDS = 10 * 60


class SavedTurn(NamedTuple):
    turn: Turn
    revision: int
    seen_at: float

    @property
    def seconds_left(self) -> int | None:
        """Until an idle turn is wiped. The whiteboard never times out."""
        if self.turn.plan.on_whiteboard:
            return None
        return round(self.seen_at + IDLE_SECONDS - time.time())


def load_plan(session: SessionBase, key: str) -> Plan | None:
    try:
        task, size, level, on_whiteboard = session[key]["plan"]
        return Plan(Task(task), size, Level(level), bool(on_whiteboard))
    except MALFORMED:
        return None


def load(session: SessionBase, key: str) -> SavedTurn | None:
    """The turn in progress, unless it has been wiped, has timed out or cannot be read."""
    plan = load_plan(session, key)
    if plan is None:
        return None
    try:
        data = session[key]["turn"]
        saved = SavedTurn(_read_turn(plan, data), int(data["revision"]), float(data["seen_at"]))
        saved.turn.question  # noqa: B018  (replays the turn, so an impossible one is refused here)
    except (*MALFORMED, IllegalAction):
        return None
    seconds_left = saved.seconds_left
    return saved if seconds_left is None or seconds_left > 0 else None


def save(session: SessionBase, key: str, turn: Turn, revision: int = 0) -> SavedTurn:
    plan, now = turn.plan, time.time()
    session[key] = {
        "version": VERSION,
        "plan": [plan.task, plan.size, plan.level, plan.on_whiteboard],
        "turn": _write_turn(turn) | {"revision": revision, "seen_at": round(now)},
    }
    return SavedTurn(turn, revision, now)


def wipe(session: SessionBase, key: str) -> None:
    """Forget the child's work. The plan stays, to lead the next child to the same Start."""
    if load_plan(session, key):
        session[key] = session[key] | {"turn": None}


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
    }


def _read_turn(plan: Plan, data: Json) -> Turn:
    answers = tuple(
        Answer(Fact(Kind(kind), tuple(parts), total), Outcome(outcome))
        for kind, parts, total, outcome in data["answers"]
    )
    return Turn(
        plan,
        str(data["id"]),
        str(data["code"]),
        read_actions(data["actions"]),
        int(data["settled"]),
        answers,
        bool(data["answered"]),
        int(data["help"]),
        tuple(map(int, data["tried"])),
        bool(data["ways"]),
    )
