"""`/today/choices/`: after a day's round, five positions that are the same for everyone."""

from datetime import date, timedelta

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from play.analysis.daily_choices import choices_for, written
from play.analysis.puzzles import Puzzle
from play.base.http import form_page, row_id
from play.base.locking import lock_session, locks_for_itself
from play.base.notation import write_actions
from play.daily.drill import Drill
from play.daily.puzzles import PuzzleScreen
from play.daily.screens import FiveChoices
from play.daily.views import day_asked_for, no_such_day
from play.household import days
from play.household.cookie import lock_household


@form_page
@never_cache
@locks_for_itself
def todays_choices(request: HttpRequest) -> HttpResponse:
    if not (day := day_asked_for(request)):
        return no_such_day(request)
    five = choices_for(day)  # solves, so it comes before the lock
    if request.method == "POST":
        return _answer(request, day, five)
    history, today = days.load_history(request), days.today(request)
    ending = reverse("today") if day == today else f"{reverse('today')}?day={day}"
    context: dict[str, object] = {"day": day, "ending_url": ending}
    if not history.days.get(day):
        eve = day - timedelta(days=1)
        if history.days.get(eve) and not FiveChoices(history.answers.get(eve, ())).is_finished:
            context["unfinished_day"] = eve
        return render(request, "daily/choices_later.html", context)
    places = history.answers.get(day, ())
    answers = tuple(
        option.action
        for puzzle, place in zip(five, places, strict=False)
        for option in puzzle.options()[: place + 1][-1:]
    )
    reached = len(answers) + 1
    number = min(row_id(request.GET.get("number", "")) or reached, reached)
    if number > len(five):
        return redirect(ending)
    screen = PuzzleScreen(Drill(str(day), five, 0, answers), number)
    context |= {"screen": screen, "position": written(screen.puzzle), "five": FiveChoices(places)}
    return render(request, "daily/choices.html", context)


def _answer(request: HttpRequest, day: date, five: tuple[Puzzle, ...]) -> HttpResponse:
    lock_session(request)
    lock_household(request)
    row, number = days.row_for(request, day), row_id(request.POST.get("number", ""))
    # Only the next one can be answered, so the first answer stands.
    if row and row.par is not None and number == len(row.answers) + 1 <= len(five):
        best_first = [write_actions((option.action,)) for option in five[number - 1].options()]
        if (answer := request.POST.get("answer", "")) in best_first:
            row.answers.append(best_first.index(answer))
            row.save(update_fields=["answers"])
        else:
            messages.error(request, _("That is not one of the answers. Pick one of these."))
    return redirect(f"{request.path}?day={day}&number={number}")
