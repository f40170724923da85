"""The board of a pupil or a pair: every answer is stored for the child who gave it."""

from dataclasses import replace
from typing import NamedTuple, cast

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from play.base.http import form_page, is_htmx, leave_for
from play.base.languages import speak
from play.base.locking import holds_lock, lock_session
from play.board import cycle
from play.board.cycle import Refused, Reply, ViewState
from play.board.moves import Move, Verb
from play.classroom.classes.room import LONGEST_CALL, Room
from play.classroom.learners import learner_of
from play.classroom.models import Pupil, PupilTurn, Tablet
from play.classroom.tablets import calls, records, rows, turns
from play.practice import commands, handover, pairs, store
from play.practice.class_context import Child, ClassContext
from play.practice.screen import PASSING
from play.practice.shelf import Shelf
from play.practice.store import PracticeSession, SavedTurn


class WayIn(NamedTuple):
    """How this device came by its pupils: as a class's tablet, or by one child's home card."""

    address: str
    manifest: str
    home_code: str = ""


class Board(NamedTuple):
    """The turn in play on a device, with what is stored about it."""

    practice: PracticeSession
    saved: SavedTurn
    stored: list[PupilTurn]  # whoever's go it is comes first
    tablet: Tablet | None  # None at home
    way_in: WayIn

    @property
    def is_paused(self) -> bool:
        return bool(self.tablet and self.tablet.classroom.is_paused)

    @property
    def has_had_enough(self) -> bool:
        most = self.tablet.classroom.boxes_a_turn if self.tablet else None
        return most is not None and self.practice.boxes >= most


@form_page
def play(request: HttpRequest) -> HttpResponse:
    return board_page(request, WayIn(reverse("join"), reverse("class-manifest")))


def board_page(request: HttpRequest, way_in: WayIn) -> HttpResponse:
    """Show the board, or pass a tap on it to the view for that button."""
    board = _find_board(request, way_in)
    if isinstance(board, HttpResponse):
        return board
    _speak_to(request, board)
    move = commands.move_for(request, board.practice, board.saved)
    if move is None:
        return _show(request, board, cycle.unchanged(request, board.saved))
    if board.is_paused:
        return _show(request, board, Reply(board.saved, ViewState.before(move), 409))
    return _VIEWS.get(move.verb, _answer)(request, board, move)


def _answer(request: HttpRequest, board: Board, move: Move) -> HttpResponse:
    before, reply = board.saved.turn, commands.reply_to(move, board.saved)
    if reply.state is board.saved:
        return _show(request, board, reply)
    records.record_move(board.stored[0], before, reply.state.turn)
    practice = board.practice.with_turn(reply.state.turn)
    if pairs.ends_a_go(before, reply.state.turn) and pairs.can_pass(practice):
        return _save(request, board, pairs.passed_on(practice), ViewState(panel=PASSING))
    return _save(request, board, practice, reply.view, reply.status)


def _go_on(request: HttpRequest, board: Board, move: Move) -> HttpResponse:
    """After a box: the partner finishes theirs, and then each gets another."""
    if not board.saved.turn.is_over:
        return _answer(request, board, move)
    if pairs.can_pass(board.practice):
        return _save(request, board, pairs.passed_on(board.practice), ViewState(panel=PASSING))
    try:
        return _another_box(request, board)
    except Refused as refusal:
        return _show(request, board, cycle.refusal(board.saved, move, refusal))


def _another_box(request: HttpRequest, board: Board) -> HttpResponse:
    if board.has_had_enough:
        raise Refused(_("It is someone else’s turn now."))
    last = board.practice
    boxes = turns.new_boxes([each.pupil for each in board.stored], board.tablet is None)
    first, *others = (old.followed_by(new) for old, new in zip(last.turns, boxes, strict=True))
    after = replace(last.with_turn(first), partner=next(iter(others), None), boxes=last.boxes + 1)
    board = board._replace(stored=records.stored_turns(boxes, lock=False))
    return _save(request, board, after, ViewState(just_moved=True))


def _leave(request: HttpRequest, board: Board, move: Move) -> HttpResponse:
    """Hand the tablet on. With a seat's number, only that one of a pair leaves."""
    practice = board.practice
    if move.argument not in ("0", "1"):
        return handover.hand_on(request, practice, board.way_in.address)
    staying = practice.turns[-1 if int(move.argument) == practice.seat else 0]
    return _save(request, board, pairs.alone(practice, staying), ViewState(just_moved=True))


_VIEWS = {Verb.NEXT_PUPIL: _leave, Verb.ANOTHER_BOX: _go_on, Verb.CARRY_ON: _go_on}


def _find_board(request: HttpRequest, way_in: WayIn) -> Board | HttpResponse:
    """The board that the request is for, or else the response that leads back to the start."""
    practice = store.read(request.session)
    if practice is None or practice.saved is None:
        return leave_for(request, way_in.address)
    if not practice.is_recorded or handover.is_old_page(request, practice):
        return handover.send_away(request, way_in.address)
    stored, tablet = _still_here(request, practice, way_in)
    if tablet:
        practice = practice.without_pauses(tablet.classroom.seconds_paused)
    if not (stored and practice.saved) or practice.saved.has_timed_out:
        return handover.hand_on(request, practice, way_in.address)
    if len(stored) < len(practice.turns):  # one of a pair has gone, and the other plays on
        if not holds_lock(request):
            lock_session(request)
            return _find_board(request, way_in)
        practice = pairs.only(practice, stored[0].token)
        store.write(request.session, practice)
    return Board(practice, cast(SavedTurn, practice.saved), stored, tablet, way_in)


def _still_here(
    request: HttpRequest, practice: PracticeSession, way_in: WayIn
) -> tuple[list[PupilTurn], Tablet | None]:
    """The turns that may go on here, and the tablet. A pupil may be deleted, or on another."""
    if request.POST.get("action") in (Verb.ANOTHER_BOX, Verb.CARRY_ON):
        # A new box needs its pupil, who is locked before the turn, as when deleting.
        theirs = Pupil.objects.filter(turns__token__in=[turn.id for turn in practice.turns])
        list(theirs.order_by("pk").select_for_update(of=["self"]).values_list("pk"))
    stored = records.stored_turns(practice.turns, lock=holds_lock(request))
    if code := way_in.home_code:
        return [each for each in stored if each.is_from_home and each.pupil.home_code == code], None
    tablet = rows.tablet_of(request, stored[0].pupil.classroom) if stored else None
    return [each for each in stored if tablet and tablet.holds(each)], tablet


def _save(
    request: HttpRequest, board: Board, after: PracticeSession, view: ViewState, status: int = 200
) -> HttpResponse:
    store.write(request.session, after)
    stored = [each for turn in after.turns for each in board.stored if each.token == turn.id]
    board = board._replace(practice=after, stored=stored)
    return _show(request, board, Reply(board.saved, view, status))


def _show(request: HttpRequest, board: Board, reply: Reply[SavedTurn]) -> HttpResponse:
    _speak_to(request, board)  # the go may have passed
    context = _class_context(request, board)
    # Round the board, the page has names and words too, so a change needs a whole new page.
    is_outdated = is_htmx(request) and request.POST.get("heading") not in (None, context.heading)
    return commands.show(request, board.practice, reply, context, is_outdated)


def _speak_to(request: HttpRequest, board: Board) -> None:
    speak(board.stored[0].pupil.speaks or request.LANGUAGE_CODE)


def _class_context(request: HttpRequest, board: Board) -> ClassContext:
    pupils, turn, tablet = (
        [each.pupil for each in board.stored],
        board.practice.turns[0],
        board.tablet,
    )
    context = ClassContext(
        tuple(Child(pupil.name, pupil.picture, pupil.speaks) for pupil in pupils),
        is_at_home=tablet is None,
        is_paused=board.is_paused,
        manifest=board.way_in.manifest,
    )
    if not turn.is_over:
        return context
    shelf = Shelf.of(learner_of(pupils[0]), pupils[0].plan, turn.shelf_had)
    context = context._replace(shelf=shelf, has_had_enough=board.has_had_enough)
    if not (tablet and board.has_had_enough) or pairs.can_pass(board.practice):
        return context
    called = calls.call_someone(request, tablet, Room.of(tablet.classroom))
    if not (called and tablet.called_at):
        return context
    left = tablet.called_at + LONGEST_CALL - timezone.now()
    return context._replace(next_up=Child(called.name, called.picture), call_lasts=left.seconds + 1)
