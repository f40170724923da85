"""The board of a child at home. Their box is stored with them, so any device can go on with it."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from play.base.http import form_page, leave_for
from play.board import cycle
from play.board.cycle import Reply, ViewState
from play.board.moves import Verb
from play.household import days
from play.household.models import ChildsBox
from play.practice import commands, store, summary
from play.practice.class_context import ClassContext
from play.practice.my_box.children import MY_BOX, child_of, childs_page, learner_of
from play.practice.shelf import Shelf
from play.practice.store import PracticeSession
from play.practice.turn import Turn


@require_POST
@childs_page
def open_box(request: HttpRequest, box: ChildsBox) -> HttpResponse:
    """Go on with a half-played box, or begin one. A check goes on from the summary."""
    practice = store.decode(box.practice) or PracticeSession(MY_BOX)
    going_on = [turn for turn in practice.turns if not (turn.is_over or turn.check)]
    turn = replace(going_on[0], asked_at=0) if going_on else _next_turn(request, box)
    _save(box, practice.with_turn(turn))
    return redirect("my-box-play", box.pk)


@form_page
@childs_page
def play(request: HttpRequest, box: ChildsBox) -> HttpResponse:
    practice = store.decode(box.practice)
    if not (practice and (saved := practice.saved)) or saved.has_timed_out:
        return leave_for(request, reverse("my-box"))
    move = cycle.current_move(request, saved)
    if request.POST.get("action") == Verb.NEXT_PUPIL:  # it changes nothing, so any form will do
        return leave_for(request, reverse("my-box"))
    if move and move.verb is Verb.ANOTHER_BOX and saved.turn.is_over:
        following = saved.turn.followed_by(_next_turn(request, box))
        reply = Reply(saved._replace(turn=following), ViewState(just_moved=True))
    else:
        reply = commands.reply_to(move, saved) if move else cycle.unchanged(request, saved)
    turn, learner = reply.state.turn, learner_of(box)
    if reply.state is not saved:
        if turn.id == saved.id and (answer := summary.answer_given(saved.turn, turn)):
            learner.see(answer, turn.box, days.today(request))
            box.summary = summary.CODEC.encode(learner)
        practice = practice.with_turn(turn)
        _save(box, practice)
    shelf = Shelf.of(learner, MY_BOX, turn.shelf_had) if turn.is_over else None
    context = ClassContext((child_of(box),), shelf, is_at_home=True)
    return commands.show(request, practice, reply, context)


def _next_turn(request: HttpRequest, box: ChildsBox) -> Turn:
    return summary.next_turn(MY_BOX, learner_of(box), days.today(request))


def _save(box: ChildsBox, practice: PracticeSession) -> None:
    box.practice = store.encode(practice)
    box.save(update_fields=["practice", "summary"])
