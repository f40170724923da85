"""`/record/`: how a household's solo rounds have gone."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from django.conf import settings
from django.contrib import auth
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from play.analysis.solver import solve
from play.base.http import form_page
from play.base.notation import read_rules
from play.board import words
from play.board.charts import Chart, chart
from play.household import cookie, days, record
from play.household.days import ZONE_COOKIE
from play.household.models import DailyPuzzle, FinishedRound
from play.rules import Rules, Scoring
from play.rules.dice import WAYS_TO_ROLL

_ROUNDS_CHARTED, _ROUNDS_A_PAGE = 500, 20


@dataclass(frozen=True)
class Choices:
    rounds: int  # the latest, which the figures cover
    average_cost: Fraction
    share_best: Fraction | None  # None when there was never anything to get wrong
    cost_chart: Chart
    share_chart: Chart | None


@dataclass(frozen=True)
class RuleSet:
    name: str
    rounds: int
    boxes_shut: int
    best: int
    average: Fraction
    best_play: Fraction
    scores_chart: Chart
    choices: Choices | None  # None when only scores were kept


def _days_and_puzzles(request: HttpRequest) -> dict[str, int]:
    history = days.load_history(request)
    results = [result for result in history.days.values() if result]
    puzzles = DailyPuzzle.objects.filter(cookie.in_household(request)).exclude(finished_at=None)
    answers = [rank for ranks in history.answers.values() for rank in ranks]
    return {
        "run": history.run(days.today(request)),
        "longest_run": history.longest_run,
        "days": len(results),
        "at_par_or_better": sum(result.over_par <= 0 for result in results),
        "puzzles": len(puzzles),
        "puzzles_solved": sum(puzzle.is_solved for puzzle in puzzles),
        "answered": len(answers),  # of the five choices that each day had in release 1.2
        "best_answers": answers.count(0),
    }


def _rule_set(rules: Rules, scores: Counter[int], marks: Sequence[record.Mark]) -> RuleSet:
    return RuleSet(
        name=words.listed(words.house_rules(rules)),
        rounds=scores.total(),
        boxes_shut=scores[0],
        best=min(scores),
        average=Fraction(sum(score * times for score, times in scores.items()), scores.total()),
        best_play=solve(rules).before_roll(rules.full_box).expected_score,
        scores_chart=_histogram(rules, scores),
        choices=_choices(marks, latest_round=max(scores.total(), len(marks))) if marks else None,
    )


def _choices(marks: Sequence[record.Mark], latest_round: int) -> Choices:
    windows, marks = record.running(marks)[-_ROUNDS_CHARTED:], marks[-_ROUNDS_CHARTED:]
    numbers = range(latest_round - len(marks) + 1, latest_round + 1)
    cost_chart = chart(
        _("What your choices cost"),
        (_("Round"), _("Points")),
        [(number, mark.cost) for number, mark in zip(numbers, marks, strict=True)],
        guide=[record.average_cost(window) for window in windows],
        guide_name=_("Average of the last %(rounds)d") % {"rounds": record.ROUNDS_AVERAGED},
        guide_is_line=True,
    )
    shares = [
        (number, 100 * share)
        for number, share in zip(numbers, map(record.share_best, windows), strict=True)
        if share is not None
    ]
    title = _("Choices that were best, over the last %(rounds)d rounds (%%)") % {
        "rounds": record.ROUNDS_AVERAGED
    }
    return Choices(
        rounds=len(windows[-1]),
        average_cost=record.average_cost(windows[-1]),
        share_best=record.share_best(windows[-1]),
        cost_chart=cost_chart,
        share_chart=chart(title, (_("Round"), _("Per cent")), shares, is_line=True)
        if shares
        else None,
    )


def _recent_round(row: FinishedRound) -> tuple[FinishedRound, str, Decimal]:
    """A round, with any rules that are not the usual ones, and what its choices cost."""
    rules = read_rules(row.rules)
    unusual = "" if rules == Rules() else words.listed(words.house_rules(rules))
    return row, unusual, Decimal(row.cost or 0).scaleb(-2)


def _histogram(rules: Rules, scores: Counter[int]) -> Chart:
    width = 1 if rules.scoring is Scoring.COUNT else 5 if rules.tiles == 9 else 10
    bars = [("0", scores[0])]
    for low in range(1, rules.score(rules.full_box) + 1, width):
        label = f"{low}–{low + width - 1}" if width > 1 else str(low)
        bars.append((label, sum(scores[score] for score in range(low, low + width))))
    if width > 1:
        # The rare high scores share a bar, which leaves room for the labels on a phone.
        bars[7:] = [(f"{6 * width + 1}+", sum(rounds for _label, rounds in bars[7:]))]
    return chart(_("Rounds with each score"), (_("Score"), _("Rounds")), bars)


def _dice_chart(totals: Counter[int]) -> Chart:
    ways = sorted(WAYS_TO_ROLL[2].items())
    return chart(
        _("Totals rolled with two dice"),
        (_("Total"), _("Times rolled")),
        [(total, totals[total]) for total, _count in ways],
        guide=[Fraction(totals.total() * count, 36) for _total, count in ways],
        guide_name=_("Fair dice, on average"),
    )


@require_safe
def show_record(request: HttpRequest) -> HttpResponse:
    household = cookie.household_of(request)
    marks, totals = record.marks_by_rules(household), record.totals_rolled(household)
    by_use = sorted(record.scores_by_rules(household).items(), key=lambda entry: -entry[1].total())
    pages = Paginator(record.listed_rounds(household), _ROUNDS_A_PAGE)
    page = pages.get_page(request.GET.get("page"))
    context = {
        "rule_sets": [_rule_set(rules, scores, marks[rules]) for rules, scores in by_use if scores],
        "page": page,
        "recent": [_recent_round(row) for row in page],
        "rolls": totals.total(),
        "dice_chart": _dice_chart(totals),
        "daily": _days_and_puzzles(request),
    }
    return render(request, "household/record/record.html", context)


@form_page
def forget(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        household = cookie.household_of(request)
        context = {"is_shared": household and household.devices.count() > 1}
        return render(request, "household/record/forget.html", context)
    cookie.forget(request, on_every_device="everywhere" in request.POST)
    auth.logout(request)
    response = redirect("record")
    response.delete_cookie(ZONE_COOKIE)
    response.delete_cookie(settings.HOUSEHOLD_COOKIE_NAME)
    return response
