"""The latest day's box. It has a key of its own, so it never costs the game in progress."""

from dataclasses import replace
from datetime import date
from typing import NamedTuple

from django.contrib.sessions.backends.base import SessionBase

from play.analysis.par import par_box
from play.rules import Game
from play.web.daily import days
from play.web.game import store
from play.web.game.sitting import Sitting
from play.web.study import record

KEY = "today"


class DaysBox(NamedTuple):
    day: date
    sitting: Sitting


def load(session: SessionBase) -> DaysBox | None:
    sitting = store.load_from(session, KEY)
    try:
        day = days.day_of(sitting.game) if sitting else None
    except ValueError:
        return None
    return DaysBox(day, sitting) if day and sitting else None


def start(session: SessionBase, day: date) -> None:
    sitting = store.load(session).for_elsewhere().replaced_by(days.game_for(day))
    if day in days.load_history(session).days:  # a change of time zone can bring a day round again
        sitting = replace(sitting, attempt=2)
    else:
        days.add_day(session, day, None)
    save(session, day, sitting)


def save(session: SessionBase, day: date, sitting: Sitting) -> None:
    store.save_to(session, KEY, replace(sitting, last_game=None))
    now = sitting.game.round
    if now.is_over and sitting.attempt == 1 and not sitting.ending_is_saved:
        record.add_ending(session, sitting)
        score = now.setup.rules.score(now.box.open_tiles)
        days.add_day(session, day, days.Result(score, par(sitting.game)))


def par(game: Game) -> int:
    rules = game.setup.rules
    return rules.score(par_box(rules, game.code).open_tiles)
