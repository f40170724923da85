"""`/learn/`: how to play, strategy and history. Every figure comes from the solver."""

from fractions import Fraction
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from play.analysis import advice
from play.analysis.solver import Outlook, chance_of_a_move, solve
from play.board.charts import chart
from play.board.figures import rounded
from play.rules import Closure, Rules, Tiles
from play.rules.dice import WAYS_TO_ROLL

_USUAL = Rules()
_WORKED_CLOSURES = ((8,), (3, 5), (1, 2, 5))


class Future(NamedTuple):
    open_tiles: Tiles
    closure: Closure
    outlook: Outlook
    chance_of_a_move: Fraction


@require_safe
def how_to_play(request: HttpRequest) -> HttpResponse:
    return render(request, "review/learn/play.html", {"futures": map(_future, _WORKED_CLOSURES)})


@require_safe
def strategy(request: HttpRequest) -> HttpResponse:
    ways = sorted(WAYS_TO_ROLL[2].items())
    best = solve(_USUAL).before_roll(_USUAL.full_box)
    highest = advice.outlook_of(advice.highest_first, _USUAL)
    one_die = advice.one_die_is_better(_USUAL)
    context = {
        "chart": chart(_("Ways to roll each total"), (_("Total"), _("Ways in 36")), ways),
        "habits": {
            _("Best play"): best,
            _("Highest tiles first"): highest,
            _("Lowest tiles first"): advice.outlook_of(advice.lowest_first, _USUAL),
        },
        "cost_of_highest_first": rounded(highest.expected_score) - rounded(best.expected_score),
        "positions_allowing_one_die": len(one_die),
        "one_die_positions": [tiles for tiles, is_better in one_die.items() if is_better],
        "nine_tiles": best,
        "twelve_tiles": solve(Rules(12)).before_roll(Rules(12).full_box),
    }
    return render(request, "review/learn/strategy.html", context)


@require_safe
def history(request: HttpRequest) -> HttpResponse:
    return render(request, "review/learn/history.html")


def _future(closure: Closure) -> Future:
    left = _USUAL.full_box.difference(closure)
    outlook = solve(_USUAL).before_roll(left)
    return Future(_USUAL.full_box, closure, outlook, chance_of_a_move(_USUAL, left, 2))
