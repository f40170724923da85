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
from play.board.cycle import Look, Refused, Reply
from play.board.moves import Move, Verb
from play.classroom.accounts import devices
from play.classroom.learners import learner_of
from play.classroom.models import Pupil, PupilTurn
from play.classroom.tablets import contact, queue, records
from play.practice import company, desk, dice_game, handover, store
from play.practice.company import Child, Company
from play.practice.screen import PASSING
from play.practice.shelf import Shelf
from play.practice.store import SavedTurn, Stay
from play.practice.tasks.plans import Task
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


def begin_stay(request: HttpRequest, pupils: list[Pupil], is_from_home: bool = False) -> Turn:
    """Raises Refused. The caller holds the pupils' locks."""
    stay = handover.current(request)
    if stay and stay.saved and _can_go_on(stay, pupils, is_from_home):
        store.write(request.session, stay.with_turn(stay.saved.turn) if stay.is_in_doubt else stay)
        return stay.saved.turn
    with transaction.atomic():  # both of a pair, or neither
        first, *others = [records.begin_turn(one, is_from_home=is_from_home) for one in pupils]
    records.leave(stay.turns if stay else [])
    begun = replace(
        Stay.begin(first),
        is_recorded=True,
        seconds_paused=pupils[0].classroom.seconds_paused,
        partner=next((replace(turn, first_id=first.id) for turn in others), None),
    )
    store.write(request.session, begun)
    return first


def _can_go_on(stay: Stay, pupils: list[Pupil], is_from_home: bool) -> bool:
    """After the first half of a double tap on "Yes", or a slip onto Back during the repeats."""
    stored = records.stored_turns(stay.turns, lock=False)
    are_theirs = {(each.pupil, each.is_from_home) for each in stored} == {
        (pupil, is_from_home) for pupil in pupils
    }
    if (
        not (stay.saved and are_theirs and len(stored) == len(stay.turns))
        or stay.saved.has_timed_out
    ):
        return False
    turns = zip(stay.turns, stored, strict=True)
    are_new = all(turn.is_untouched and turn.plan == each.pupil.plan for turn, each in turns)
    return are_new or bool(stay.saved.turn.repeat)


@form_page
@never_cache
def play(request: HttpRequest) -> HttpResponse:
    code = devices.joined_code(request)
    return take_a_tap(request, WayIn(code, reverse("join"), reverse("class-manifest")))


def take_a_tap(request: HttpRequest, way_in: WayIn) -> HttpResponse:
    stay = handover.current(request)
    if stay is None or stay.saved is None:
        return leave_for(request, way_in.address)
    if not stay.is_recorded or handover.is_old_page(request, stay):
        return handover.send_away(request, way_in.address)
    stored = _stored_turns(request, stay, way_in)
    if len(stored) < len(stay.turns):  # a pupil has been deleted, or the code has changed
        return _hand_on(request, stay, way_in)
    if not way_in.is_from_home:
        stay = stay.without_pauses(stored[0].pupil.classroom.seconds_paused)
    saved, pupils = stay.saved, [each.pupil for each in stored]
    if saved is None or saved.has_timed_out:
        return _hand_on(request, stay, way_in)

    own_language = get_language()
    speak(pupils[0].speaks)
    is_paused = pupils[0].classroom.is_paused and not way_in.is_from_home
    game = None if stay.is_in_doubt else stay.dice_game
    move = cycle.current_move(request, game) if game else desk.move_for(request, stay, saved)
    if move and move.verb is Verb.NEXT_PUPIL and not is_paused and not _leaver(stay, move):
        return _hand_on(request, stay, way_in)
    reply: Reply[cycle.Saved]
    if move is None:
        after, reply = stay, cycle.unchanged(request, game or saved)
    elif is_paused:
        after, reply = stay, Reply(saved, Look.before(move), 409)
    else:
        after, reply = _after(request, move, stay, saved, stored, way_in)
    if after is not stay:
        store.write(request.session, after)

    if bool(game) != bool(after.dice_game and not after.is_in_doubt):
        # The other board needs a page of its own.
        return leave_for(request, f"{request.path}?{handover.query_for(after.turns[0])}")

    by_turn = {turn.id: pupil for turn, pupil in zip(stay.turns, pupils, strict=True)}
    pupils = [by_turn.get(turn.id, pupils[n]) for n, turn in enumerate(after.turns)]
    speak(pupils[0].speaks or own_language)  # the go may have passed
    around = _company(request, after, pupils, way_in)._replace(is_paused=is_paused)
    if game and after.dice_game:
        return dice_game.show(
            request, after, Reply(after.dice_game, reply.look, reply.status), around
        )
    return desk.show(request, after, Reply(saved, reply.look, reply.status), around)


def _after(
    request: HttpRequest,
    move: Move,
    stay: Stay,
    saved: SavedTurn,
    stored: list[PupilTurn],
    way_in: WayIn,
) -> tuple[Stay, Reply[cycle.Saved]]:
    moved: Reply[cycle.Saved] = Reply(saved, Look(just_moved=True))
    are_all_over = all(turn.is_over for turn in stay.turns)
    if leaver := _leaver(stay, move):
        records.leave([leaver])
        return company.without(stay, int(move.argument)), moved
    if move.verb in desk.NEXT_TURNS and are_all_over:
        try:
            return _next_turns(request, move, stay, [each.pupil for each in stored], way_in), moved
        except Refused as refusal:
            return stay, cycle.refusal(saved, move, refusal)
    if stay.dice_game and not stay.is_in_doubt:
        return dice_game.after(move, stay, stay.dice_game)
    if move.verb in (Verb.CARRY_ON, *desk.NEXT_TURNS) and stay.partner and saved.turn.is_over:
        return company.passed_on(stay), Reply(saved, Look(panel=PASSING))

    reply = desk.reply_to(move, saved)
    shown: Reply[cycle.Saved] = Reply(saved, reply.look, reply.status)
    if reply.state is saved:
        return stay, shown
    records.record_move(stored[0], saved.turn, reply.state.turn)
    after = stay.with_turn(reply.state.turn)
    passed = company.passed_on(after) if company.ends_a_go(saved.turn, reply.state.turn) else after
    return passed, shown if passed is after else Reply(saved, Look(panel=PASSING))


def _leaver(stay: Stay, move: Move) -> Turn | None:
    """One of a pair, named by their seat."""
    if move.verb is Verb.NEXT_PUPIL and stay.partner and move.argument in ("0", "1"):
        return stay.turns[int(move.argument) != stay.seat]
    return None


def _next_turns(
    request: HttpRequest, move: Move, stay: Stay, pupils: list[Pupil], way_in: WayIn
) -> Stay:
    turn, is_dice = stay.turns[0], move.verb is Verb.NEW_DICE
    has_had_dice = stay.dice_game if stay.partner else turn.plan.task is Task.GAME
    if _has_had_enough(stay, pupils[0], way_in) and (has_had_dice or not is_dice):
        raise Refused(_("It is someone else’s turn now."))
    if not way_in.is_from_home:
        contact.note_tablet(request, pupils[0].classroom)
    if is_dice and stay.partner:
        return dice_game.begun(stay.with_turn(turn))
    if is_dice:
        game = records.begin_turn(pupils[0], turn.dice_plan, way_in.is_from_home)
        is_their_task = turn.teachers_plan.task is Task.GAME
        return replace(
            stay.with_turn(turn.followed_by_dice(game)), boxes=stay.boxes + is_their_task
        )
    with transaction.atomic():
        first, *others = [
            last.followed_by(records.begin_turn(pupil, is_from_home=way_in.is_from_home))
            for last, pupil in zip(stay.turns, pupils, strict=True)
        ]
    partner = next(iter(others), None)
    return replace(stay.with_turn(first), partner=partner, boxes=stay.boxes + 1, dice_game=None)


def _has_had_enough(stay: Stay, pupil: Pupil, way_in: WayIn) -> bool:
    most = pupil.classroom.boxes_a_turn
    return bool(most and stay.boxes >= most) and not way_in.is_from_home


def _company(request: HttpRequest, stay: Stay, pupils: list[Pupil], way_in: WayIn) -> Company:
    children = tuple(Child(pupil.name, pupil.picture, pupil.speaks) for pupil in pupils)
    around = Company(children, is_at_home=way_in.is_from_home, manifest=way_in.manifest)
    pupil, turn = pupils[0], stay.turns[0]
    if not turn.is_over:
        return around
    if not stay.dice_game:
        around = around._replace(shelf=Shelf.of(learner_of(pupil), pupil.plan, turn.shelf_had))
    if not _has_had_enough(stay, pupil, way_in):
        return around
    wanted = queue.next_up(request, pupil.classroom, queue.places_in(pupil.classroom))
    next_up = Child(wanted.name, wanted.picture) if wanted else None
    return around._replace(has_had_enough=True, next_up=next_up)


def _stored_turns(request: HttpRequest, stay: Stay, way_in: WayIn) -> list[PupilTurn]:
    if request.POST.get("action") in desk.NEXT_TURNS:
        # A new turn needs its pupil, who is locked before the turn, as when deleting.
        theirs = Pupil.objects.filter(turns__token__in=[turn.id for turn in stay.turns])
        list(theirs.order_by("pk").select_for_update(of=["self"]).values_list("pk"))
    stored = records.stored_turns(stay.turns, lock=request.method == "POST")
    return list(filter(way_in.opens, stored))


def _hand_on(request: HttpRequest, stay: Stay, way_in: WayIn) -> HttpResponse:
    response = handover.hand_on(request, stay, way_in.address)
    records.leave(stay.turns)
    return response
