"""Playing a turn over HTTP. Practice with no account and a class's tablets both sit here."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple, Protocol

from django.http import HttpRequest, HttpResponse

from play.practice import handover, store
from play.practice.board import CHEERING, LEAVING, Screen, screen_of
from play.practice.evidence import Answer
from play.practice.facts import Asked, Way
from play.practice.questions import Ask
from play.practice.store import SavedTurn
from play.practice.turn import NotAsked, Turn
from play.rules import IllegalAction, Reason
from play.web import adding, words
from play.web.cycle import Cycle, Look, Refused, Reply
from play.web.http import leave_for
from play.web.moves import Move


class NoNumber(Refused):
    """Check was pressed with nothing on the number pad."""


class Response(NamedTuple):
    """A first answer, with what a teacher's record adds to it."""

    number: int
    answer: Answer
    asked: Asked | None = None
    milliseconds: int | None = None


class Keeper(Protocol):
    """Whoever keeps a record of this child: a class."""

    def answered(self, response: Response) -> None: ...

    def ended(self, is_shut: bool) -> None: ...

    def boxes_shut(self) -> int: ...

    def another_box(self) -> Turn:
        """May raise Refused."""


@dataclass(frozen=True)
class Desk:
    key: str  # where the turn lives in the session
    way_out: str  # where "Next pupil" leads
    who: str = ""
    keep: Callable[[int, Answer], object] | None = None  # given each answer and its number
    keeper: Keeper | None = None


def play(request: HttpRequest, desk: Desk, saved: SavedTurn | None) -> HttpResponse:
    if saved is None:
        handover.end_lost_turn(request, desk.key)
        return leave_for(request, desk.way_out)
    if sent_away := handover.send_old_page_away(request, saved.turn, desk.way_out):
        return sent_away
    cycle = Cycle(
        page="practice/play.html",
        fragment="practice/board.html",
        act=partial(_act, request, desk),
        screen=partial(_screen, desk),
        query=handover.query_for(saved.turn),
    )
    return cycle.run(request, saved)


def _screen(desk: Desk, saved: SavedTurn, look: Look) -> Screen:
    boxes = desk.keeper.boxes_shut() if desk.keeper and saved.turn.is_over else 0
    return screen_of(saved, look, desk.who, boxes)


def _act(
    request: HttpRequest, desk: Desk, saved: SavedTurn, move: Move
) -> Reply[SavedTurn] | HttpResponse:
    if move.verb == "next-pupil":
        store.wipe(request.session, desk.key)
        return leave_for(request, desk.way_out)
    if move.verb == "another-box":
        turn = _another_box(desk, saved.turn)
    else:
        turn = _respond(saved.turn, move)
        _hand_back(desk, saved.turn, turn)
    saved = store.save(request.session, desk.key, turn, saved.revision + 1)

    as_it_was = Look(ticked=move.ticked, typed=move.typed)
    match move.verb:
        case "help":
            return Reply(saved, Look(typed=move.typed))
        case "still-here" | "combinations" | "hide-combinations":
            return Reply(saved, as_it_was)
        case "ask-next-pupil":
            return Reply(saved, replace(as_it_was, panel=LEAVING))
        case "cheer":
            return Reply(saved, Look(panel=CHEERING))
    return Reply(saved, Look(), 422) if turn.help_step else Reply(saved, Look(just_moved=True))


def _respond(turn: Turn, move: Move) -> Turn:
    try:
        return _turn_after(turn, move)
    except NotAsked:
        raise Refused(words.UNKNOWN_ACTION) from None
    except IllegalAction as error:
        if error.reason is Reason.NO_TILES:  # the usual words would tell the total
            raise Refused("Pick a tile first.") from None
        raise


def _turn_after(turn: Turn, move: Move) -> Turn:
    match move.verb:
        case "roll-1" | "roll-2":
            return turn.roll(int(move.verb[-1]))
        case "shut":
            return turn.shut(move.tiles_to_shut())
        case "number":
            if move.number is None:
                raise NoNumber(adding.NO_NUMBER)
            return turn.say_number(move.number)
        case "stuck":
            return turn.say_stuck()
        case "help":
            return turn.ask_for_help()
        case "combinations" | "hide-combinations":
            return turn.show_ways(move.verb == "combinations")
        case "try-again":
            return turn.try_again()
        case "still-here" | "ask-next-pupil" | "cheer":
            return turn
    raise NotAsked


def _another_box(desk: Desk, turn: Turn) -> Turn:
    if not turn.is_over:
        raise Refused("Finish this box first.")
    fresh = desk.keeper.another_box() if desk.keeper else Turn.begin(turn.plan)
    return replace(fresh, first_id=turn.stay)


def _hand_back(desk: Desk, before: Turn, after: Turn) -> None:
    number = len(after.answers)
    if number > len(before.answers):
        if desk.keep:
            desk.keep(number, after.answers[-1])
        if desk.keeper:
            desk.keeper.answered(Response(number, after.answers[-1], _asked(before), _took(before)))
    if desk.keeper and before.is_shut is None and after.is_shut is not None:
        desk.keeper.ended(after.is_shut)


def _asked(turn: Turn) -> Asked | None:
    question = turn.question
    return Asked(Way.TOTAL, *question.given) if question.ask is Ask.DICE_TOTAL else turn.asked


def _took(turn: Turn) -> int | None:
    """Milliseconds since the question was sent. Unknown if the clock was changed, or for hours."""
    seconds = time.time() - turn.asked_at
    return round(1000 * seconds) if 0 <= seconds < 3600 else None
