"""Turn a saved turn into what the practice templates show."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from play.practice import evidence
from play.practice.evidence import Outcome
from play.practice.hints import hint
from play.practice.pictures import part_whole
from play.practice.plans import Level
from play.practice.questions import Ask
from play.practice.scenes import last_sum, scene
from play.practice.store import SavedTurn
from play.practice.turn import COMPARE, Turn
from play.rules import Roll
from play.web.board import Button
from play.web.words import plus

ASK_WITH_SECONDS_LEFT = 60
_PRIMARY = {
    Ask.ROLL: Button("roll-2", "Roll two dice"),
    Ask.DICE_TOTAL: Button("number", "Check"),
    Ask.TILES: Button("shut", "Shut tiles"),
    Ask.SCORE: Button("number", "Check"),
    Ask.NOTHING: Button("next-pupil", "Next pupil"),
}


@dataclass(frozen=True)
class Extras:
    """What one response shows on top of the saved turn."""

    message: str = ""
    ticked: tuple[int, ...] | None = None
    typed: str = ""
    just_moved: bool = False


def board_context(saved: SavedTurn, extras: Extras) -> dict[str, Any]:
    turn = saved.turn
    plan, question, echo = turn.plan, turn.question, last_sum(turn)
    wants_tiles, is_over = question.ask is Ask.TILES, question.ask is Ask.NOTHING
    event = _event(turn) if extras.just_moved else ""
    has_dice = not plan.is_make and question.ask is not Ask.ROLL and not echo
    context = {
        "turn": turn,
        "revision": saved.revision,
        "plan": plan,
        "extras": extras,
        "question": question,
        "scene": hint(turn) if turn.help_step else scene(turn),
        "event": event,
        "primary": _PRIMARY[question.ask],
        "first_tile": plan.tiles[0],
        "tile_count": len(plan.tiles),
        "tile_kind": "radio" if plan.is_make else "checkbox",
        "ticked": _still_ticked(turn) if extras.ticked is None else extras.ticked,
        "falling": (echo[1:] if plan.is_make else echo) if event.startswith("shut") else (),
        "dice": question.given if has_dice else (),
        "part": str(question.given[0]) if plan.is_make and wants_tiles else "",
        "echo": f"{plus(echo)} = {plan.size}" if plan.is_make and echo and wants_tiles else "",
        "wants_tiles": wants_tiles,
        "wants_number": question.ask in (Ask.DICE_TOTAL, Ask.SCORE),
        "has_running_sum": wants_tiles and plan.level is Level.SHOW,
        "can_say_stuck": wants_tiles and not plan.is_make and plan.level is Level.OWN,
        "offers_ways": wants_tiles and (plan.on_whiteboard or not plan.is_make),
        "is_over": is_over,
    }
    if turn.shows_ways:
        context["ways"] = _ways(turn)
    if is_over:
        context["summary"] = _summary(turn)
    if (left := saved.seconds_left) is not None:
        ask_in = left - ASK_WITH_SECONDS_LEFT
        context["idle"] = {"wipe_in": left, "ask_in": ask_in, "asks": ask_in <= 1}
    return context


def _still_ticked(turn: Turn) -> tuple[int, ...]:
    """Later help names other tiles, and lifted wrong ones would look like the ones it means."""
    return turn.tried if turn.help_step == COMPARE else ()


def _event(turn: Turn) -> str:
    if not turn.actions or turn.is_answered:
        return ""
    if isinstance(turn.actions[-1], Roll):
        return "" if turn.settled else "roll"
    return "shut" if turn.question.open_tiles else "shut-box"


def _ways(turn: Turn) -> list[tuple[str, str]]:
    """(the tiles it ticks, its picture) for every way. Make N's are only to look at."""
    total = turn.question.total
    if turn.plan.is_make:
        return [("", part_whole(total, (part, total - part))) for part in turn.plan.parts]
    by_size = sorted(turn.question.ways, key=len)  # so that the pairs stand together
    return [("+".join(map(str, way)), part_whole(total, way)) for way in by_size]


def _summary(turn: Turn) -> list[tuple[str, list[tuple[str, Outcome, str]]]]:
    names = dict(evidence.OUTCOME_NAMES)
    if turn.plan.level is Level.SHOW:
        names[Outcome.HELPED] = "with support, and with help"
    groups: dict[str, list[tuple[str, Outcome, str]]] = {}
    for kind, name in evidence.KIND_NAMES.items():
        for (fact, outcome), times in Counter(turn.answers).items():
            if fact.kind is kind:
                said = names[outcome] + (f" (× {times})" if times > 1 else "")
                groups.setdefault(name, []).append((str(fact), outcome, said))
    return list(groups.items())
