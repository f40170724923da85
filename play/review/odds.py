"""`/odds/`: the exact odds of any position."""

from fractions import Fraction
from typing import NamedTuple
from urllib.parse import urlencode

from django import forms
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers
from django_htmx.http import retarget

from play.analysis.solver import TOTALS, Outlook, chance_of_a_move, solve
from play.base.http import is_htmx, numbers_among, small_number
from play.board import words
from play.board.pieces import Tray, rack
from play.game.new.forms import RulesForm, rules_fields
from play.rules import Rules, Tiles


class PositionForm(RulesForm):
    total = forms.ChoiceField(
        label=gettext_lazy("Have you rolled? Pick the total"),
        choices=[("none", gettext_lazy("Not yet")), *((str(n), str(n)) for n in TOTALS)],
        initial="none",
        widget=forms.RadioSelect,
        error_messages={"invalid_choice": gettext_lazy("The dice make a total from 1 to 12.")},
    )

    def __init__(self, data: QueryDict) -> None:
        super().__init__(data)
        self.typed = _typed_tiles(data)

    def size(self) -> int:
        return int(self.cleaned_data.get("tiles", Rules().tiles))

    def open_tiles(self) -> Tiles:
        box = Rules(self.size()).full_box
        return box.intersection(numbers_among(self.typed)) if "open" in self.data else box

    def tray(self) -> Tray:
        """The box for choosing a position. Open tiles are ticked, and any can be tapped."""
        box = range(1, self.size() + 1)
        tiles = rack(box, box, ticked=self.open_tiles(), is_live=True, field="open")
        return Tray(tiles, label=_("Open tiles"))

    def rule_fields(self) -> list[forms.BoundField]:
        """The page shows the size of the box apart from these."""
        return [field for field in super().rule_fields() if field.name != "tiles"]

    def clean(self) -> None:
        if self.errors:
            return
        if "open" in self.data and len(self.open_tiles()) != len(self.typed):
            message = _("The open tiles must be numbers from 1 to %(size)d, each only once.")
            raise forms.ValidationError(message % {"size": self.size()})
        if self.cleaned_data["total"] == "1" and not self.rules().allows_one_die(self.open_tiles()):
            rule = words.one_die_unlock(self.rules())
            self.add_error("total", _("Two dice cannot make 1. %(rule)s") % {"rule": rule})

    def query(self) -> str:
        """The shortest address of a valid position."""
        fields = rules_fields(self.rules())
        if self.open_tiles() != self.rules().full_box:
            fields["open"] = ",".join(map(str, sorted(self.open_tiles())))
        if self.cleaned_data["total"] != "none":
            fields["total"] = self.cleaned_data["total"]
        return urlencode(fields, safe=",")


class NextRoll(NamedTuple):
    dice: int
    chance_of_a_move: Fraction
    outlook: Outlook


@require_safe
@vary_on_headers("HX-Request")
def odds(request: HttpRequest) -> HttpResponse:
    shown = small_number(request.GET.get("shown", ""))  # the size of the box that the form drew
    is_resized = bool(shown) and str(shown) != request.GET.get("tiles")
    form = PositionForm(_resized(request.GET, shown) if shown and is_resized else request.GET)
    is_possible = form.is_valid()
    if is_possible and shown and not is_htmx(request):
        return redirect(f"{request.path}?{form.query()}")
    context = {"form": form, "answer": _answer(form) if is_possible else None}
    if not is_htmx(request):
        return render(request, "review/odds/odds.html", context, status=200 if is_possible else 400)
    # The tiles stay where they are unless the box changes, so that no quick tap is lost.
    part, status = "position" if is_resized else "answer", 200 if is_possible else 422
    return retarget(render(request, f"review/odds/{part}.html", context, status=status), f"#{part}")


def _resized(asked: QueryDict, old_size: int) -> QueryDict:
    """The form's fields for a box of a new size, in which the shut tiles stay shut."""
    fields, new_size = asked.copy(), small_number(asked.get("tiles", "")) or 0
    kept = [tile for tile in numbers_among(_typed_tiles(asked)) if tile <= new_size]
    fields.setlist("open", ["", *map(str, [*kept, *range(old_size + 1, new_size + 1)])])
    return fields


def _typed_tiles(data: QueryDict) -> list[str]:
    """Return the open tiles from a link (open=1,2,5) or from the form (open=1&open=2&open=5)."""
    return [tile for value in data.getlist("open") for tile in value.replace(",", " ").split()]


def _answer(form: PositionForm) -> dict[str, object] | None:
    """The figures for a valid position, or None for a shut box."""
    rules, open_tiles = form.rules(), form.open_tiles()
    if not open_tiles:
        return None
    solution, total = solve(rules), small_number(form.cleaned_data["total"])
    return {
        "open_tiles": sorted(open_tiles),
        "rules": words.listed(words.house_rules(rules)),
        "outlook": solution.before_roll(open_tiles),
        "rolls": [
            NextRoll(n, chance_of_a_move(rules, open_tiles, n), solution.rolling(open_tiles, n))
            for n in rules.dice_choices(open_tiles)
        ],
        "unlock": "" if rules.allows_one_die(open_tiles) else words.one_die_unlock(rules),
        "total": total,
        "ranked": solution.ranked_closures(open_tiles, total) if total else [],
        "cannot_make": words.cannot_make(total, rules) if total else "",
        "score": rules.score(open_tiles),
    }
