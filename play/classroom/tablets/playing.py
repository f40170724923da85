"""A pupil's turn, or a pair's: every answer is stored for the child who gave it."""

from dataclasses import replace
from typing import NamedTuple

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from play.base.http import form_page, leave_for
from play.base.languages import speak
from play.board import cycle
from play.board.cycle import Refused, Reply, ViewState
from play.board.moves import Move, Verb
from play.classroom.accounts import devices
from play.classroom.learners import learner_of
from play.classroom.models import Pupil, PupilTurn
from play.classroom.tablets import contact, queue, records
from play.practice import commands, handover, pairs, store
from play.practice.class_context import Child, ClassContext
from play.practice.screen import PASSING
from play.practice.shelf import Shelf
from play.practice.store import PracticeSession, SavedTurn
from play.practice.turn import Turn


class WayIn(NamedTuple):
    """How this device came by its pupils: a class's join code, or one child's home card."""

    code: str
    address: str
    manifest: str
    is_from_home: bool = False

    def opens(self, turn: PupilTurn) -> bool:
        code = turn.pupil.home_code if self.is_from_home else turn.pupil.classroom.join_code
        return (code, turn.is_from_home) == (self.code, self.is_from_home)


def begin_session(request: HttpRequest, pupils: list[Pupil], is_from_home: bool = False) -> Turn:
    """Start or resume these pupils' turn, or raise Refused. The caller locks the pupils."""
    practice = store.read(request.session)
    if practice and practice.saved and _can_go_on(practice, pupils, is_from_home):
        store.write(
            request.session,
            practice.with_turn(practice.saved.turn) if practice.is_in_doubt else practice,
        )
        return practice.saved.turn
    with transaction.atomic():  # both of a pair, or neither
        first, *others = [records.begin_turn(one, is_from_home=is_from_home) for one in pupils]
    records.leave(practice.turns if practice else [])
    begun = replace(
        PracticeSession.begin(first),
        is_recorded=True,
        seconds_paused=pupils[0].classroom.seconds_paused,
        partner=next((replace(turn, first_id=first.id) for turn in others), None),
    )
    store.write(request.session, begun)
    return first


def _can_go_on(practice: PracticeSession, pupils: list[Pupil], is_from_home: bool) -> bool:
    """Whether to resume their turn, as after a double tap on "Yes"."""
    stored = records.stored_turns(practice.turns, lock=False)
    are_theirs = {(each.pupil, each.is_from_home) for each in stored} == {
        (pupil, is_from_home) for pupil in pupils
    }
    if (
        not (practice.saved and are_theirs and len(stored) == len(practice.turns))
        or practice.saved.has_timed_out
    ):
        return False
    turns = zip(practice.turns, stored, strict=True)
    return all(turn.is_untouched and turn.plan == each.pupil.plan for turn, each in turns)


@form_page
@never_cache
def play(request: HttpRequest) -> HttpResponse:
    code = devices.joined_code(request)
    return take_a_tap(request, WayIn(code, reverse("join"), reverse("class-manifest")))


def take_a_tap(request: HttpRequest, way_in: WayIn) -> HttpResponse:
    practice = store.read(request.session)
    if practice is None or practice.saved is None:
        return leave_for(request, way_in.address)
    if not practice.is_recorded or handover.is_old_page(request, practice):
        return handover.send_away(request, way_in.address)
    stored = _stored_turns(request, practice, way_in)
    if len(stored) < len(practice.turns):  # a pupil has been deleted, or the code has changed
        return _hand_on(request, practice, way_in)
    if not way_in.is_from_home:
        practice = practice.without_pauses(stored[0].pupil.classroom.seconds_paused)
    saved, pupils = practice.saved, [each.pupil for each in stored]
    if saved is None or saved.has_timed_out:
        return _hand_on(request, practice, way_in)

    own_language = get_language()
    speak(pupils[0].speaks)
    is_paused = pupils[0].classroom.is_paused and not way_in.is_from_home
    page_language, move = get_language(), commands.move_for(request, practice, saved)
    if move and move.verb is Verb.NEXT_PUPIL and not is_paused and not _leaver(practice, move):
        return _hand_on(request, practice, way_in)
    if move is None:
        after, reply = practice, cycle.unchanged(request, saved)
    elif is_paused:
        after, reply = practice, Reply(saved, ViewState.before(move), 409)
    else:
        after, reply = _after(request, move, practice, saved, stored, way_in)
    if after is not practice:
        store.write(request.session, after)

    by_turn = {turn.id: pupil for turn, pupil in zip(practice.turns, pupils, strict=True)}
    pupils = [by_turn.get(turn.id, pupils[n]) for n, turn in enumerate(after.turns)]
    speak(pupils[0].speaks or own_language)  # the go may have passed
    context = _class_context(request, after, pupils, way_in)._replace(is_paused=is_paused)
    # The page round the board has words too, so another language needs a whole new one.
    return commands.show(request, after, reply, context, get_language() != page_language)


def _after(
    request: HttpRequest,
    move: Move,
    practice: PracticeSession,
    saved: SavedTurn,
    stored: list[PupilTurn],
    way_in: WayIn,
) -> tuple[PracticeSession, Reply[SavedTurn]]:
    moved = Reply(saved, ViewState(just_moved=True))
    are_all_over = all(turn.is_over for turn in practice.turns)
    if leaver := _leaver(practice, move):
        records.leave([leaver])
        return pairs.without(practice, int(move.argument)), moved
    if move.verb is Verb.ANOTHER_BOX and are_all_over:
        try:
            return _next_turns(request, practice, [each.pupil for each in stored], way_in), moved
        except Refused as refusal:
            return practice, cycle.refusal(saved, move, refusal)
    if move.verb in (Verb.CARRY_ON, Verb.ANOTHER_BOX) and practice.partner and saved.turn.is_over:
        return pairs.passed_on(practice), Reply(saved, ViewState(panel=PASSING))

    reply = commands.reply_to(move, saved)
    shown = Reply(saved, reply.view, reply.status)
    if reply.state is saved:
        return practice, shown
    records.record_move(stored[0], saved.turn, reply.state.turn)
    after = practice.with_turn(reply.state.turn)
    passed = pairs.passed_on(after) if pairs.ends_a_go(saved.turn, reply.state.turn) else after
    return passed, shown if passed is after else Reply(saved, ViewState(panel=PASSING))


def _leaver(practice: PracticeSession, move: Move) -> Turn | None:
    """The turn of the partner whom this move takes out of a pair, if it does."""
    if move.verb is Verb.NEXT_PUPIL and practice.partner and move.argument in ("0", "1"):
        return practice.turns[int(move.argument) != practice.seat]
    return None


def _next_turns(
    request: HttpRequest, practice: PracticeSession, pupils: list[Pupil], way_in: WayIn
) -> PracticeSession:
    if _has_had_enough(practice, pupils[0], way_in):
        raise Refused(_("It is someone else’s turn now."))
    if not way_in.is_from_home:
        contact.note_tablet(request, pupils[0].classroom)
    with transaction.atomic():
        first, *others = [
            last.followed_by(records.begin_turn(pupil, is_from_home=way_in.is_from_home))
            for last, pupil in zip(practice.turns, pupils, strict=True)
        ]
    partner = next(iter(others), None)
    return replace(practice.with_turn(first), partner=partner, boxes=practice.boxes + 1)


def _has_had_enough(practice: PracticeSession, pupil: Pupil, way_in: WayIn) -> bool:
    most = pupil.classroom.boxes_a_turn
    return bool(most and practice.boxes >= most) and not way_in.is_from_home


def _class_context(
    request: HttpRequest, practice: PracticeSession, pupils: list[Pupil], way_in: WayIn
) -> ClassContext:
    children = tuple(Child(pupil.name, pupil.picture, pupil.speaks) for pupil in pupils)
    context = ClassContext(children, is_at_home=way_in.is_from_home, manifest=way_in.manifest)
    pupil, turn = pupils[0], practice.turns[0]
    if not turn.is_over:
        return context
    context = context._replace(shelf=Shelf.of(learner_of(pupil), pupil.plan, turn.shelf_had))
    if not _has_had_enough(practice, pupil, way_in):
        return context
    wanted = queue.next_up(request, pupil.classroom, queue.places_in(pupil.classroom))
    next_up = Child(wanted.name, wanted.picture) if wanted else None
    return context._replace(has_had_enough=True, next_up=next_up)


def _stored_turns(
    request: HttpRequest, practice: PracticeSession, way_in: WayIn
) -> list[PupilTurn]:
    if request.POST.get("action") == Verb.ANOTHER_BOX:
        # A new turn needs its pupil, who is locked before the turn, as when deleting.
        theirs = Pupil.objects.filter(turns__token__in=[turn.id for turn in practice.turns])
        list(theirs.order_by("pk").select_for_update(of=["self"]).values_list("pk"))
    stored = records.stored_turns(practice.turns, lock=request.method == "POST")
    return list(filter(way_in.opens, stored))


def _hand_on(request: HttpRequest, practice: PracticeSession, way_in: WayIn) -> HttpResponse:
    response = handover.hand_on(request, practice, way_in.address)
    records.leave(practice.turns)
    return response
