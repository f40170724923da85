"""The last twenty solo first tries, move by move, so that they can be reopened."""

from collections.abc import Iterator
from contextlib import suppress

from django.contrib.sessions.backends.base import SessionBase

from play.rules import Action, Box, Game, IllegalAction, Roll, Round, Setup, Shut
from play.web import stored
from play.web.formats import read_actions, read_rules, write_actions, write_rules

KEY = "recent"
VERSION = 1
MOST_ROUNDS = 20


def load(session: SessionBase) -> dict[int, Game]:
    """Newest first. A round keeps its number for as long as it is kept, so links stay true."""
    count, rows = _rows(session)
    games = {}
    for age, row in enumerate(reversed(rows)):
        with suppress(ValueError, IllegalAction):
            games[count - age] = _read_round(row)
    return games


def add(session: SessionBase, finished: Round) -> None:
    count, rows = _rows(session)
    actions = write_actions(tuple(_actions_on(finished.box)))
    setup = finished.setup
    row = f"{write_rules(setup.rules)},{finished.code},{setup.borrowed_seat},{actions}"
    session[KEY] = {"version": VERSION, "count": count + 1, "rounds": [*rows, row][-MOST_ROUNDS:]}


def _rows(session: SessionBase) -> tuple[int, tuple[str, ...]]:
    try:
        data = stored.entry(session, KEY, [VERSION])
        rows = stored.items(data.get("rounds"), str)
        return max(stored.field(data, "count", int), len(rows)), rows
    except ValueError:
        return 0, ()


def _read_round(row: str) -> Game:
    rules, code, seat, actions = row.split(",")
    setup = Setup(read_rules(rules), borrowed_seat=int(seat))
    game = Game(setup, code, actions=read_actions(actions))
    if not game.round.is_over:
        raise stored.Unreadable("Only finished rounds are kept.")
    return game


def _actions_on(box: Box) -> Iterator[Action]:
    for throw in box.throws:
        yield Roll(len(throw.dice))
        if throw.shut:
            yield Shut(throw.shut)
