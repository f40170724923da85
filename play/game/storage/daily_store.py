"""A day's box is kept on the household's row for that day, so every device has the same try."""

from dataclasses import replace
from datetime import date

from django.http import HttpRequest

from play.analysis.par import par_box
from play.game.session import CODEC, GameSession
from play.game.storage import store
from play.household import days
from play.household.cookie import household_to_keep_in


def box_for(request: HttpRequest, day: date) -> GameSession | None:
    """The box of one day, with every finished try. None if it has no box to show."""
    row = days.row_for(request, day)
    if not row or not (state := CODEC.decode(row.box)):
        return None
    rounds = row.household.rounds.filter(day=day).order_by("-counts", "number", "pk")
    tries = list(enumerate(rounds.values_list("actions", flat=True), start=1))
    state = replace(state, finished_attempts=tuple(each for each in tries if each[1]))
    if not state.game.round.is_over:
        state = replace(state, attempt=len(tries) + 1)
    elif state.attempt > 1:  # joining another household may have added tries before this one
        same = (n for n, game in state.attempts().items() if game.actions == state.game.actions)
        state = replace(state, attempt=max(same, default=state.attempt))
    return state


def day_in(box_id: str) -> date | None:
    """The day that a box's id begins with, so that a move made after midnight finds its box."""
    return days.read_day(box_id.partition(".")[0])


def start(request: HttpRequest, day: date, is_late: bool) -> None:
    state = store.load(request).replaced_by(days.game_for(day))
    household = household_to_keep_in(request)
    household.days.get_or_create(date=day, defaults={"is_late": is_late})
    attempt = household.rounds.filter(day=day).count() + 1  # a day may have a score but no moves
    state = replace(state, id=f"{day}.{state.id}", attempt=attempt, adders=frozenset(), colours=())
    save(request, day, state)


def save(request: HttpRequest, day: date, state: GameSession) -> None:
    state = store.record_if_finished(request, replace(state, last_game=None, finished_attempts=()))
    row = household_to_keep_in(request).days.filter(date=day)
    row.update(box=CODEC.encode(state))
    store.solve_ahead(state.game.setup)
    if state.game.round.is_over:
        rules, code = state.game.setup.rules, state.game.code
        row.filter(par=None).update(par=rules.score(par_box(rules, code).open_tiles))
