"""`/practice/`: the teacher's set-up, the link it makes, and practice with no account."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from play.practice import desk, store
from play.practice.forms import PlanForm, plan_query
from play.practice.plans import Plan
from play.practice.turn import Turn
from play.web.http import form_page
from shutbox_site.addresses import shareable_url

KEY = "practice"


@form_page
@never_cache
def start(request: HttpRequest) -> HttpResponse:
    form = PlanForm(request.GET)
    if not form.is_valid() or "task" not in request.GET:
        return _set_up(request, form)
    if request.method != "POST":
        return render(request, "practice/start.html", {"plan": form.plan()})
    store.save(request.session, KEY, Turn.begin(form.plan()))
    return redirect("practice-play")


@require_safe
def share(request: HttpRequest) -> HttpResponse:
    form = PlanForm(request.GET)
    if not form.is_valid():
        return _set_up(request, form)
    plan = replace(form.plan(), on_whiteboard=False)
    context = {
        "plan": plan,
        "path": _link_to(plan),
        "url": shareable_url(request, _link_to(plan)),
        "whiteboard_path": _link_to(replace(plan, on_whiteboard=True)),
        "form": form,
    }
    return render(request, "practice/share.html", context)


@form_page
@never_cache
def play(request: HttpRequest) -> HttpResponse:
    plan = store.load_plan(request.session, KEY)
    way_out = _link_to(plan) if plan else reverse("practice")
    return desk.play(request, desk.Desk(KEY, way_out), store.load(request.session, KEY))


def _set_up(request: HttpRequest, form: PlanForm) -> HttpResponse:
    status = 400 if form.errors else 200
    return render(request, "practice/set_up.html", {"form": form}, status=status)


def _link_to(plan: Plan) -> str:
    return f"{reverse('practice')}?{plan_query(plan)}"
