"""`/odds/`: the exact odds of any position."""

from typing import Any
from urllib.parse import urlencode

from django import forms
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.http import require_safe

from play.analysis.solver import TOTALS, chance_of_a_move, solve
from play.rules import Rules, Tiles
from play.rules.house_rules import BOX_SIZES
from play.web import words
from play.web.forms import RulesForm, choice, rules_fields
from play.web.http import numbers_among


class PositionForm(RulesForm):
    total = choice(
        "Total rolled (to rank the ways to make it)",
        {"none": "None", **{total: total for total in TOTALS}},
        "The dice make a total from 1 to 12.",
    )

    def __init__(self, data: QueryDict) -> None:
        super().__init__(data)
        # A link says open=1,2,5 and the form says open=1&open=2&open=5.
        self.typed = [t for value in data.getlist("open") for t in value.replace(",", " ").split()]

    def size(self) -> int:
        return int(self.cleaned_data.get("tiles", Rules().tiles))

    def open_tiles(self) -> Tiles:
        box = Rules(self.size()).full_box
        return box.intersection(numbers_among(self.typed)) if "open" in self.data else box

    def clean(self) -> None:
        if self.errors:
            return
        if "open" in self.data and len(self.open_tiles()) != len(self.typed):
            message = f"The open tiles must be numbers from 1 to {self.size()}, each only once."
            raise forms.ValidationError(message)
        if self.cleaned_data["total"] == "1" and not self.rules().allows_one_die(self.open_tiles()):
            self.add_error("total", f"Two dice cannot make 1. {words.one_die_unlock(self.rules())}")


@require_safe
def odds(request: HttpRequest) -> HttpResponse:
    form = PositionForm(request.GET)
    is_possible = form.is_valid()
    size, open_tiles = form.size(), form.open_tiles()
    rules = form.rules() if is_possible else Rules(size)
    context: dict[str, Any] = {
        "form": form,
        "size": size,
        "box": rules.full_box,
        "open_tiles": tuple(sorted(open_tiles)),
        "sizes": [(n, urlencode(rules_fields(rules) | {"tiles": n})) for n in BOX_SIZES],
    }
    if is_possible and open_tiles:
        context |= _answer(rules, open_tiles, form.cleaned_data["total"])
    return render(request, "web/odds.html", context, status=200 if is_possible else 400)


def _answer(rules: Rules, open_tiles: Tiles, total: str) -> dict[str, Any]:
    solution = solve(rules)
    answer: dict[str, Any] = {
        "rules": ", ".join(words.house_rules(rules)),
        "outlook": solution.before_roll(open_tiles),
        "rolls": [
            (dice, chance_of_a_move(rules, open_tiles, dice), solution.rolling(open_tiles, dice))
            for dice in rules.dice_choices(open_tiles)
        ],
        "unlock": "" if rules.allows_one_die(open_tiles) else words.one_die_unlock(rules),
    }
    if total != "none":
        answer |= {
            "total": total,
            "ranked": solution.ranked_closures(open_tiles, int(total)),
            "stuck": f"{words.cannot_make(int(total), rules)} You score {rules.score(open_tiles)}.",
        }
    return answer
