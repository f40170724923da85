"""`/practice/`: the teacher's set-up, the link it makes, and practice with no account."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from play.base.addresses import shareable_url
from play.base.http import form_page, leave_for
from play.board import cycle
from play.board.moves import Verb
from play.practice import desk, handover, store
from play.practice.forms import CHOOSING, PlanForm, link_to, link_to_set_up
from play.practice.turn import Turn

KEY = "practice"
# One browser can hold a pupil's turn and the whiteboard's. The one begun earlier waits here.
ASIDE_KEY = "practice_aside"


@form_page
@never_cache
def start(request: HttpRequest) -> HttpResponse:
    form = PlanForm(request.GET)
    if not form.is_valid() or "task" not in request.GET or CHOOSING in request.GET:
        return _set_up(request, form)
    plan = form.plan()
    if request.method != "POST":
        for key in (KEY, ASIDE_KEY):
            handover.end_finished_turn(request, key)
        return render(request, "practice/start.html", {"plan": plan})
    latest = store.load_plan(request.session, KEY)
    if latest and latest.on_whiteboard != plan.on_whiteboard:
        request.session[ASIDE_KEY] = request.session[KEY]
    saved = store.save(request.session, KEY, Turn.new(plan))
    return handover.go_to_board("practice-play", saved.turn)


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
@never_cache
def play(request: HttpRequest) -> HttpResponse:
    aside = store.load(request.session, ASIDE_KEY)
    key = ASIDE_KEY if aside and handover.is_page_of(request, aside.turn) else KEY
    saved = store.load(request.session, key)
    plan = store.load_plan(request.session, key)
    way_out = link_to(plan) if plan else reverse("practice")
    if saved is None:
        handover.end_lost_turn(request, key)
        return leave_for(request, way_out)
    if sent_away := handover.send_old_page_away(request, saved.turn, way_out):
        return sent_away
    move = cycle.current_move(request, saved)
    if move is None:
        return desk.show(request, cycle.unchanged(request, saved))
    if move.verb is Verb.NEXT_PUPIL:
        return handover.hand_on(request, key, way_out)
    return desk.show(request, desk.act(request, key, saved, move))


def _set_up(request: HttpRequest, form: PlanForm) -> HttpResponse:
    status = 400 if form.errors else 200
    return render(request, "practice/set_up.html", {"form": form}, status=status)
