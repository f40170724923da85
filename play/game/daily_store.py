"""Stores a day's box under its own session key, so that it never replaces the game at `/`.

The session holds one day's box at a time. The calendar keeps the first try of every other day.
"""

from dataclasses import replace
from datetime import date
from typing import NamedTuple

from django.contrib.sessions.backends.base import SessionBase

from play.analysis.par import par_box
from play.base.notation import write_actions
from play.game import store
from play.game.session import GameSession
from play.household import days, record
from play.household.days import DayDetail
from play.household.moves import read_moves, write_moves
from play.rules import Game

KEY = "today"


class DaysBox(NamedTuple):
    day: date
    state: GameSession


def load(session: SessionBase) -> DaysBox | None:
    """The day's box that the session holds, if any."""
    state = store.load_from(session, KEY)
    try:
        day = days.day_of(state.game) if state else None
    except ValueError:
        return None
    return DaysBox(day, state) if day and state else None


def box_for(session: SessionBase, day: date) -> DaysBox | None:
    """The box of one day, or None if it was never begun or its moves were not kept."""
    out = load(session)
    if (
        out
        and out.day == day
        and (out.state.attempt == 1 or 1 in dict(out.state.finished_attempts))
    ):
        return out
    history = days.load_history(session)
    # Releases up to 1.1 made a day that had been put away unfinished into one for study.
    if out and out.day == day and history.days.get(day):
        return out
    if day not in history.days:
        return None
    game = read_moves(day, history.detail(day).moves or record.moves_in_the_record(session, day))
    is_over = game.round.is_over
    if is_over != bool(history.days[day]):
        return None
    state = replace(
        store.load(session).for_elsewhere(),
        game=game,
        id=f"{day}.{write_moves(game)}",  # the same each time, since looking saves nothing
        finished_attempts=((1, write_actions(game.actions)),) if is_over else (),
        ending_is_saved=is_over,
    )
    return DaysBox(day, state)


def day_in(box_id: str) -> date | None:
    """The day that a box's id begins with, so that a move made after midnight finds its box."""
    return days.read_day(box_id.partition(".")[0])


def start(session: SessionBase, day: date, is_late: bool = False) -> None:
    """Open a day's box. An unfinished one carries on, and a finished one begins a retry."""
    history, begun = days.load_history(session), box_for(session, day)
    state = store.load(session).for_elsewhere().replaced_by(days.game_for(day))
    state = replace(state, id=f"{day}.{state.id}")
    if history.days.get(day):
        tries = begun.state.finished_attempts[:1] if begun else ()
        state = replace(state, attempt=2, finished_attempts=tries)
    elif begun:
        state = begun.state
    else:
        history = history.with_detail(day, DayDetail(is_late=is_late))
        days.save_history(session, history.with_day(day, None))
    save(session, day, state)


def save(session: SessionBase, day: date, state: GameSession) -> None:
    if (out := load(session)) and out.day != day:
        _put_away(session, out)
    store.save_to(session, KEY, replace(state, last_game=None))
    if state.game.round.is_over and state.attempt == 1 and not state.ending_is_saved:
        _add_first_try(session, day, state)


def give_way_to_the_calendar(session: SessionBase) -> None:
    """After a merge, another browser's first try may stand for the day whose box is out."""
    out, history = load(session), days.load_history(session)
    if not out or history.detail(out.day).browser == days.HERE:
        return
    first_try = read_moves(out.day, history.detail(out.day).moves)
    standing = ((1, write_actions(first_try.actions)),) if first_try.actions else ()
    state = out.state
    if standing and state.finished_attempts[:1] == standing:
        return
    later = tuple(attempt for attempt in state.finished_attempts if attempt[0] > 1)
    if state.attempt == 1 and (state.game.round.is_over or not state.game.actions):
        del session[KEY]
    else:
        number = max(state.attempt, 2)
        save(session, out.day, replace(state, attempt=number, finished_attempts=standing + later))


def par(game: Game) -> int:
    rules = game.setup.rules
    return rules.score(par_box(rules, game.code).open_tiles)


def _put_away(session: SessionBase, box: DaysBox) -> None:
    history = days.load_history(session)
    is_unfinished = box.day in history.days and not history.days[box.day]
    if is_unfinished and box.state.attempt == 1:
        detail = history.detail(box.day)._replace(moves=write_moves(box.state.game))
        days.save_history(session, history.with_detail(box.day, detail))


def _add_first_try(session: SessionBase, day: date, state: GameSession) -> None:
    game, history = state.game, days.load_history(session)
    store.record_ending(session, state)
    result = days.Result(game.setup.rules.score(game.round.box.open_tiles), par(game))
    detail = history.detail(day)._replace(moves=write_moves(game), finished_at=days.moment())
    days.save_history(session, history.with_detail(day, detail).with_day(day, result))
