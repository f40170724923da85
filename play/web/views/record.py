"""`/record/`: how this browser's solo rounds have gone."""

from collections import Counter
from fractions import Fraction
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from play.analysis.solver import solve
from play.rules import Rules, Scoring
from play.rules.dice import WAYS_TO_ROLL
from play.web import record, words
from play.web.charts import Chart, chart
from play.web.http import form_page


@require_safe
@never_cache
def show_record(request: HttpRequest) -> HttpResponse:
    kept = record.load(request.session)
    by_use = sorted(kept.scores.items(), key=lambda entry: -entry[1].total())
    context = {
        "rule_sets": [_summary(rules, scores) for rules, scores in by_use if scores],
        "rolls": kept.totals.total(),
        "dice_chart": _dice_chart(kept.totals),
    }
    return render(request, "web/record.html", context)


@form_page
@never_cache
def forget(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "web/forget.html")
    request.session.flush()
    return redirect("record")


def _summary(rules: Rules, scores: Counter[int]) -> dict[str, Any]:
    return {
        "name": ", ".join(words.house_rules(rules)),
        "rounds": scores.total(),
        "shut": scores[0],
        "best": min(scores),
        "average": Fraction(sum(score * times for score, times in scores.items()), scores.total()),
        "best_play": solve(rules).before_roll(rules.full_box).expected_score,
        "chart": _histogram(rules, scores),
    }


def _histogram(rules: Rules, scores: Counter[int]) -> Chart:
    width = 1 if rules.scoring is Scoring.COUNT else 5 if rules.tiles == 9 else 10
    bars = [("0", scores[0])]
    for low in range(1, rules.score(rules.full_box) + 1, width):
        label = f"{low}–{low + width - 1}" if width > 1 else str(low)
        bars.append((label, sum(scores[score] for score in range(low, low + width))))
    if width > 1:
        # The rare high scores share a bar, which leaves room for the labels on a phone.
        bars[7:] = [(f"{6 * width + 1}+", sum(rounds for _, rounds in bars[7:]))]
    return chart("Your scores", ("Score", "Rounds"), bars)


def _dice_chart(totals: Counter[int]) -> Chart:
    ways = sorted(WAYS_TO_ROLL[2].items())
    return chart(
        "Totals rolled with two dice",
        ("Total", "Times rolled"),
        [(total, totals[total]) for total, _ in ways],
        guide=[Fraction(totals.total() * count, 36) for _, count in ways],
        guide_name="Fair dice, on average",
    )
