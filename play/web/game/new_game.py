"""`/new/`: set a game up, starting from the choices that this browser last made."""

import secrets
from dataclasses import dataclass, replace

from django.contrib.sessions.backends.base import SessionBase
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from play.base.http import form_page
from play.base.sessions import Codec
from play.rules import Game
from play.rules.codes import new_code
from play.web.game import store
from play.web.game.forms import NewGameForm
from play.web.game.sitting import Sitting

KEY = "setup"


@dataclass(frozen=True)
class _Choices:
    fields: dict[str, list[str]]


_CODEC = Codec(_Choices)


def last_choices(session: SessionBase) -> QueryDict:
    fields = QueryDict(mutable=True)
    for name, values in (_CODEC.read(session, KEY) or _Choices({})).fields.items():
        fields.setlist(name, values)
    return fields


def remember_choices(session: SessionBase, changes: dict[str, list[str]]) -> None:
    _CODEC.write(session, KEY, _Choices(dict(last_choices(session).lists()) | changes))


@form_page
@never_cache
def new_game(request: HttpRequest) -> HttpResponse:
    is_post = request.method == "POST"
    form = NewGameForm(request.POST if is_post else _from_link_or_memory(request))
    if not form.is_valid():
        return _show(request, form, status=422 if is_post else 400)
    if not is_post:
        return _show(request, form)

    sitting = store.load(request.session)
    if _is_second_click(request, form, sitting):
        return redirect("box")
    if _would_end_a_match(sitting, agreed_for=request.POST.get("end_match")):
        return _show(request, form, match_to_end=sitting.id)
    code = form.cleaned_data["code"]
    started = sitting.replaced_by(Game(form.setup(), code or new_code()), bool(code))
    store.save(request.session, replace(started, layout=form.chosen_layout(), adders=form.adders()))
    _remember(request, form, started)
    return redirect("box")


def _show(
    request: HttpRequest, form: NewGameForm, status: int = 200, match_to_end: str = ""
) -> HttpResponse:
    context = {"form": form, "match_to_end": match_to_end, "showing": secrets.token_urlsafe(6)}
    return render(request, "web/game/new/page.html", context, status=status)


def _would_end_a_match(sitting: Sitting, agreed_for: str | None) -> bool:
    """Someone who agreed to end one match has not agreed to end another, even a brand-new one."""
    game = sitting.game
    if not game.setup.is_match or game.is_over or agreed_for == sitting.id:
        return False
    return game.is_under_way or agreed_for is not None


def _is_second_click(request: HttpRequest, form: NewGameForm, sitting: Sitting) -> bool:
    is_same_page = last_choices(request.session).get("started") == _receipt(request, sitting)
    is_just_started = sitting.game.setup == form.setup() and not sitting.game.is_under_way
    return "end_match" in request.POST and is_same_page and is_just_started


def _receipt(request: HttpRequest, started: Sitting) -> str:
    """Which showing of the form started which game."""
    return f"{request.POST.get('showing', '')[:8]} {started.id}"


def _remember(request: HttpRequest, form: NewGameForm, started: Sitting) -> None:
    choices, before = form.to_remember(), last_choices(request.session)
    names = choices["player"]
    choices["player"] = names + before.getlist("player")[len(names) :]
    if form.is_from_a_friend():
        # Their rules are no choice of this family's.
        has_own_dice = len(names) > 1 and not started.game.setup.shares_dice
        choices = {name: choices[name] for name in ["player"] + ["dice"] * has_own_dice}
    remember_choices(request.session, choices | {"started": [_receipt(request, started)]})


def _from_link_or_memory(request: HttpRequest) -> QueryDict:
    memory = last_choices(request.session)
    if not request.GET.keys() & NewGameForm.base_fields.keys():
        if "together" in request.GET and memory.get("players") == "1":
            memory["players"] = "2"
        return memory
    # A link means exactly its own rules, so only what belongs to the players carries over.
    link = request.GET.copy()
    link.setlistdefault("player", memory.getlist("player"))
    link.setlistdefault("adds", memory.getlist("adds"))
    if link.get("code"):
        link.setdefault("players", "1")
        link["from_link"] = "1"
    return link
