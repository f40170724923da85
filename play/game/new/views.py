"""`/new/`: set a game up, starting from the people and choices that this browser last had."""

from dataclasses import dataclass, replace
from itertools import cycle

from django.contrib.sessions.backends.base import SessionBase
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse

from play.base.http import form_page
from play.base.names import same_name_key
from play.base.sessions import Codec
from play.game.new.forms import Entrant, NewGameForm, entrants_in, with_entrants
from play.game.session import Layout
from play.game.storage import store
from play.household.cookie import household_of, household_to_keep_in
from play.household.people import Family, is_a_name
from play.rules import Game
from play.rules.codes import new_code
from play.rules.setup import HEAD_STARTS, MOST_PLAYERS

KEY = "setup"
_HALF_FILLED = "half_filled"  # marks an address that holds the whole form, as it was left


@dataclass(frozen=True)
class _Choices:
    fields: dict[str, list[str]]


_CODEC = Codec(_Choices, dict)  # version 1 differs only in that upgrade.py takes people from it


def last_choices(session: SessionBase) -> QueryDict:
    fields = QueryDict(mutable=True)
    for name, values in (_CODEC.read(session, KEY) or _Choices({})).fields.items():
        fields.setlist(name, values)
    return fields


def remember_choices(session: SessionBase, changes: dict[str, list[str]]) -> None:
    _CODEC.write(session, KEY, _Choices(dict(last_choices(session).lists()) | changes))


@form_page
def new_game(request: HttpRequest) -> HttpResponse:
    is_post, family = request.method == "POST", Family(household_of(request))
    if request.POST.keys() & {"person", "forget"}:
        return _change_who_plays(request, family)
    form = NewGameForm(request.POST if is_post else _from_link_or_memory(request, family))
    if not form.is_valid():
        return _show(request, form, family, status=422 if is_post else 400)
    if not is_post:
        return _show(request, form, family)

    if named := [entrant for entrant in form.entrants() if is_a_name(entrant.name)]:
        family = Family(household_to_keep_in(request))
    for entrant in named:
        head_start = int(entrant.head_start)
        if form.is_from_a_friend():  # the link's head starts are for this game alone
            head_start = known.head_start if (known := family.find(entrant.name)) else 0
        family.remember(entrant.name, entrant.adds, head_start)
    state, setup, code = store.load(request), form.setup(), form.cleaned_data["code"]
    started = replace(
        state.replaced_by(Game(setup, code or new_code()), bool(code)),
        layout=Layout(form.cleaned_data["layout"]),
        adders=form.adders(),
        colours=family.colours_for(setup.players),
        people=family.keys_for(setup.players[: setup.computer_seat]),
    ).with_quick_play(form.cleaned_data["quick"])
    store.save(request, started)
    choices = form.to_remember() | {"people": list(started.people)}
    if not form.is_from_a_friend():  # their rules are no choice of this family's
        _CODEC.write(request.session, KEY, _Choices(choices))
    elif not setup.is_solo:
        kept = ["players", "player", "people", "adds"] + ["dice"] * (not setup.shares_dice)
        remember_choices(request.session, {name: choices[name] for name in kept})
    return redirect("box")


def _show(
    request: HttpRequest, form: NewGameForm, family: Family, status: int = 200
) -> HttpResponse:
    playing = [family.find(each.name) for each in form.entrants()]
    typed = form.as_typed.getlist("player")
    entrants = entrants_in(form.as_typed, max(MOST_PLAYERS, len(typed)))
    for seat, name in enumerate(typed):
        entrants[seat] = entrants[seat]._replace(name=name)
    colours = family.colours_for(tuple(each.name for each in entrants[:MOST_PLAYERS]))
    in_order = sorted(family.people, key=lambda person: person.colour)  # so that nobody moves
    context = {
        "form": form,
        "rows": [
            (entrant, colour, form.name_errors.get(seat), family.find(entrant.name))
            for seat, (entrant, colour) in enumerate(zip(entrants, cycle(colours), strict=False))
        ],
        "is_layout_open": "layout" not in form.as_typed,
        "head_starts": HEAD_STARTS[1:],
        "people": [(person, person in playing) for person in in_order],
    }
    return render(request, "game/new/page.html", context, status=status)


def _change_who_plays(request: HttpRequest, family: Family) -> HttpResponse:
    """Tap somebody in or out, or forget them. The rest of the form stays as it was left."""
    person = family.find(request.POST.get("forget") or request.POST.get("person", ""))
    entrants = entrants_in(request.POST)
    others = [entrant for entrant in entrants if not person or family.find(entrant.name) != person]
    if person and "forget" in request.POST:
        if "is_sure" not in request.POST:
            context = {"person": person, "back": _as_left(request.POST)}
            return render(request, "household/forget_person.html", context)
        person.delete()
    elif person and others == entrants:
        seat = next((seat for seat, each in enumerate(others) if not each.name), len(others))
        others[seat : seat + 1] = [Entrant(person.name, person.adds, str(person.head_start))]
    return redirect(_as_left(with_entrants(request.POST, others[:MOST_PLAYERS])))


def _as_left(posted: QueryDict) -> str:
    """The address of the form, filled in as it was posted."""
    fields = posted.copy()
    for name in ("person", "forget", "is_sure", "csrfmiddlewaretoken"):
        fields.pop(name, None)
    return f"{reverse('new')}?{_HALF_FILLED}&{fields.urlencode()}"


def _from_link_or_memory(request: HttpRequest, family: Family) -> QueryDict:
    if _HALF_FILLED in request.GET:
        return request.GET
    memory = last_choices(request.session)
    memory = with_entrants(memory, _as_they_are_now(_last_entrants(memory, family), family))
    if not request.GET.keys() & NewGameForm.base_fields.keys():
        fields = memory
        if "together" in request.GET and memory["players"] == "1":
            memory["players"], memory["computer"] = "2", ""
    else:
        fields = _from_link(request.GET, memory, family)
    fields.setdefault("quick", "1" if store.load(request).is_quick else "")
    return fields


def _last_entrants(memory: QueryDict, family: Family) -> list[Entrant]:
    """Those who played last, under their present names. Anybody since forgotten is left out."""
    entrants = entrants_in(memory)
    seated = family.seated(memory.getlist("people") or family.keys_for(e.name for e in entrants))
    return [
        Entrant(seated[seat].name) if seat in seated else entrant
        for seat, entrant in enumerate(entrants)
        if seat in seated or not is_a_name(entrant.name)
    ]


def _from_link(query: QueryDict, memory: QueryDict, family: Family) -> QueryDict:
    """The form's fields for a link: the link's own rules, with this browser's people."""
    link = query.copy()
    if "player" in link:
        memory = with_entrants(link, _as_they_are_now(entrants_in(link, MOST_PLAYERS), family))
    for name in ("player", "adds", "head_start"):
        link.setlistdefault(name, memory.getlist(name))
    if link.get("code"):
        link.setdefault("players", "1")
        link["from_link"] = "1"
    return link


def _as_they_are_now(entrants: list[Entrant], family: Family) -> list[Entrant]:
    """The entrants with each person's saved adding and head start, and no name twice."""
    keys = [same_name_key(entrant.name) for entrant in entrants]
    now = []
    for seat, entrant in enumerate(entrants):
        if entrant.name and keys[seat] in keys[:seat]:
            now.append(Entrant())
        elif person := family.find(entrant.name):
            now.append(Entrant(person.name, person.adds, str(person.head_start)))
        else:
            now.append(entrant)
    return now
