"""`/practice/`: the teacher's set-up, the link it makes, and practice with no account."""

from dataclasses import replace

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from play.base import home_screen
from play.base.addresses import shareable_url
from play.base.http import form_page, leave_for
from play.base.languages import speak
from play.board import cycle
from play.board.moves import Verb
from play.practice import commands, handover, store
from play.practice.class_context import ClassContext
from play.practice.forms import CHOOSING, PlanForm, link_to, link_to_set_up, plan_query
from play.practice.store import PracticeSession
from play.practice.tasks.plans import Plan
from play.practice.turn import Turn


@form_page
def start(request: HttpRequest) -> HttpResponse:
    form = PlanForm(request.GET)
    if not form.is_valid() or "task" not in request.GET or CHOOSING in request.GET:
        return _set_up(request, form)
    plan = form.plan()
    speak(plan.language)
    if request.method != "POST":
        handover.start_page_opened(request)
        return render(
            request, "practice/start.html", {"plan": plan, "manifest": _manifest_of(plan)}
        )
    turn = Turn.new(plan)
    store.write(request.session, PracticeSession.begin(turn))
    return handover.go_to_board("practice-play", turn)


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    form = PlanForm(request.GET)
    if not form.is_valid():
        raise BadRequest
    return home_screen.manifest(form.plan().child_name, link_to(form.plan()))


def _manifest_of(plan: Plan) -> str:
    return f"{reverse('practice-manifest')}?{plan_query(plan)}"


@require_safe
def share(request: HttpRequest) -> HttpResponse:
    form = PlanForm(request.GET)
    if not form.is_valid():
        return _set_up(request, form)
    plan = replace(form.plan(), on_whiteboard=False)
    context = {
        "plan": plan,
        "path": link_to(plan),
        "url": shareable_url(request, link_to(plan)),
        "whiteboard_path": link_to(replace(plan, on_whiteboard=True)),
        "choose_again": link_to_set_up(plan),
    }
    return render(request, "practice/share.html", context)


@form_page
def play(request: HttpRequest) -> HttpResponse:
    practice = _session_for(request)
    if practice is None:
        return leave_for(request, reverse("practice"))
    if practice.is_recorded:
        return handover.send_away(request, reverse("practice"))
    speak(practice.plan.language)
    saved, way_out = practice.saved, link_to(practice.plan)
    if saved is None or saved.has_timed_out:
        return (
            handover.hand_on(request, practice, way_out) if saved else leave_for(request, way_out)
        )
    if handover.is_old_page(request, practice):
        return handover.send_away(request, way_out)
    move = commands.move_for(request, practice, saved)
    if move and move.verb is Verb.NEXT_PUPIL:
        return handover.hand_on(request, practice, way_out)
    reply = commands.reply_to(move, saved) if move else cycle.unchanged(request, saved)
    if reply.state is not saved:
        practice = practice.with_turn(reply.state.turn)
        store.write(request.session, practice)
    return commands.show(
        request, practice, reply, ClassContext(manifest=_manifest_of(practice.plan))
    )


def _session_for(request: HttpRequest) -> PracticeSession | None:
    """The practice session that the request names, or else the one played last."""
    practices = [store.read(request.session, key) for key in (store.KEY, store.WHITEBOARD_KEY)]

    def is_meant(practice: PracticeSession) -> tuple[bool, float]:
        is_named = any(handover.is_page_of(request, turn) for turn in practice.turns)
        return (
            is_named,
            practice.saved.seen_at if practice.saved and not practice.is_recorded else 0,
        )

    return max(filter(None, practices), key=is_meant, default=None)


def _set_up(request: HttpRequest, form: PlanForm) -> HttpResponse:
    if CHOOSING not in request.GET:  # which is how the whiteboard gets here
        handover.start_page_opened(request)
    status = 400 if form.errors else 200
    return render(request, "practice/set_up.html", {"form": form}, status=status)
