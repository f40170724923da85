"""`/review/`: was that my choices, or the dice?"""

from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from play.analysis.hindsight import best_finish
from play.analysis.review import Parting, Review, review, where_they_part
from play.rules import Box, Game, Roll
from play.web import figures, store, words
from play.web.charts import Chart, chart
from play.web.http import small_number
from play.web.sitting import Sitting
from shutbox_site.errors import error_page


class Attempt(NamedTuple):
    number: int
    box: Box
    score: int
    parting: Parting | None


@require_safe
@never_cache
def review_round(request: HttpRequest) -> HttpResponse:
    sitting = store.load(request.session)
    game, players = sitting.game, sitting.game.setup.players
    if not game.round.is_over:
        return render(request, "web/review_not_yet.html")
    who_played = [seat for seat, box in enumerate(game.round.boxes) if box.throws]
    number = small_number(request.GET.get("player", str(who_played[0] + 1)))
    if not number or number > len(players):
        message = "Open the review from the finished round."
        return error_page(request, 400, "There is no such player", message)

    seat = number - 1
    context: dict[str, Any] = {"sitting": sitting, "setup": game.setup, "number": number}
    context["name"] = players[seat]
    if seat in who_played:
        context |= _review_of(sitting, seat)
        if "hindsight" in request.GET:
            context |= _hindsight(game, seat)
    return render(request, "web/review.html", context)


def _review_of(sitting: Sitting, seat: int) -> dict[str, Any]:
    setup = sitting.game.setup
    reviewed = review(sitting.game.round.boxes[seat], setup.rules)
    average, choices = map(figures.rounded, (reviewed.best_average, reviewed.cost_of_choices))
    return {
        "review": reviewed,
        "verdict": _verdict(reviewed),
        "average": average,
        "choices": figures.signed(choices),
        # Luck takes the rounding, so that the printed figures add up too.
        "luck": figures.signed(reviewed.score - average - choices),
        "chart": _chart(reviewed),
        "size": setup.rules.tiles,
        "can_retry": setup.is_solo and not setup.is_match,
        "attempts": _attempts(sitting, seat),
    }


def _verdict(reviewed: Review) -> str:
    if not reviewed.costliest:
        return "Every choice was as good as it could be. The rest was the dice."
    roll, decision = reviewed.costliest
    verb = "rolling" if isinstance(decision.chosen.action, Roll) else "shutting"
    chosen, best = words.action(decision.chosen.action), words.action(decision.best.action)
    return (
        f"Your costliest choice was on roll {roll.number}: {verb} {chosen} instead of {best} "
        f"cost {figures.points(decision.cost)} on average."
    )


def _chart(reviewed: Review) -> Chart:
    along = [(str(roll.number), roll.expected_after) for roll in reviewed.rolls]
    values = [("Start", reviewed.best_average), *along]
    names = ("After roll", "Expected score")
    return chart("Expected score along the round", names, values, is_line=True)


def _attempts(sitting: Sitting, seat: int) -> list[Attempt]:
    boxes = {number: game.round.boxes[seat] for number, game in sitting.attempts().items()}
    played = [(number, box) for number, box in boxes.items() if box.throws]
    score = sitting.game.setup.rules.score
    return [
        Attempt(number, box, score(box.open_tiles), where_they_part(played[0][1], box))
        for number, box in played
    ]


def _hindsight(game: Game, seat: int) -> dict[str, Any]:
    rules = game.setup.rules
    box = best_finish(rules, game.code, game.setup.stream(seat))
    return {"hindsight": box, "hindsight_score": rules.score(box.open_tiles)}
