"""`/learn/`: how to play, strategy and history. Every figure comes from the solver."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from play.analysis import advice
from play.analysis.solver import chance_of_a_move, solve
from play.rules import Rules
from play.rules.dice import WAYS_TO_ROLL
from play.web.charts import chart

_USUAL = Rules()
_WORKED_CLOSURES = ((8,), (3, 5), (1, 2, 5))


@require_safe
def how_to_play(request: HttpRequest) -> HttpResponse:
    full_box, solution = _USUAL.full_box, solve(_USUAL)
    futures = [
        (closure, solution.before_roll(left), chance_of_a_move(_USUAL, left, 2))
        for closure in _WORKED_CLOSURES
        for left in [full_box.difference(closure)]
    ]
    return render(request, "web/learn/play.html", {"full_box": full_box, "futures": futures})


@require_safe
def strategy(request: HttpRequest) -> HttpResponse:
    ways = WAYS_TO_ROLL[2]
    best = solve(_USUAL).before_roll(_USUAL.full_box)
    highest = advice.outlook_of(advice.highest_first, _USUAL)
    one_die = advice.one_die_is_better(_USUAL)
    context = {
        "ways": {str(total): count for total, count in ways.items()},
        "chart": chart("Ways to roll each total", ("Total", "Ways in 36"), sorted(ways.items())),
        "best": best,
        "habits": [
            ("Best play", best),
            ("Highest tiles first", highest),
            ("Lowest tiles first", advice.outlook_of(advice.lowest_first, _USUAL)),
        ],
        "gap": highest.expected_score - best.expected_score,
        "boards_allowing_one_die": len(one_die),
        "one_die_boards": [board for board, is_better in one_die.items() if is_better],
        "twelve": solve(Rules(12)).before_roll(Rules(12).full_box),
    }
    return render(request, "web/learn/strategy.html", context)


@require_safe
def history(request: HttpRequest) -> HttpResponse:
    return render(request, "web/learn/history.html")
