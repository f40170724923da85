"""`/new/`: set a game up."""

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from play.rules import Game
from play.rules.codes import new_code
from play.web import store
from play.web.formats import MALFORMED
from play.web.forms import NewGameForm
from play.web.http import form_page

KEY = "setup"


@form_page
@never_cache
def new_game(request: HttpRequest) -> HttpResponse:
    is_post = request.method == "POST"
    form = NewGameForm(request.POST if is_post else _from_link_or_memory(request))
    if not form.is_valid():
        return render(request, "web/new.html", {"form": form}, status=422 if is_post else 400)
    if not is_post:
        return render(request, "web/new.html", {"form": form})

    sitting = store.load(request.session)
    is_in_match = sitting.game.setup.is_match and sitting.game.is_under_way
    if is_in_match and request.POST.get("end_match") != sitting.id:
        return render(request, "web/new.html", {"form": form, "match_to_end": sitting.id})
    code = form.cleaned_data["code"]
    game = Game(form.setup(), code or new_code())
    store.save(request.session, sitting.replaced_by(game, code_was_entered=bool(code)))
    request.session[KEY] = {"version": 1, "fields": form.to_remember()}
    return redirect("box")


def _from_link_or_memory(request: HttpRequest) -> QueryDict:
    remembered = QueryDict(mutable=True)
    try:
        for name, values in request.session[KEY]["fields"].items():
            remembered.setlist(name, [str(value) for value in values])
    except MALFORMED:
        remembered.clear()
    if not request.GET.keys() & NewGameForm.base_fields.keys():
        return remembered
    # A link means exactly its own rules, so only the names carry over.
    link = request.GET.copy()
    link.setlistdefault("player", remembered.getlist("player"))
    if "code" in link:
        link.setdefault("players", "1")
    return link
