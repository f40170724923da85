"""Keep the sitting in the session, and the last one that finished."""

from django.contrib.sessions.backends.base import SessionBase

from play.rules import IllegalAction
from play.web import record
from play.web.formats import read_game, write_game
from play.web.sitting import EVERY_PAUSE, Layout, Sitting
from play.web.stored import Json, checked, entry, field, items, row

KEY = "game"
FINISHED_KEY = "finished"
VERSION = 1


def load(session: SessionBase) -> Sitting:
    """The saved sitting, or a fresh box when there is none that can be read."""
    return load_from(session, KEY) or Sitting.fresh()


def save(session: SessionBase, sitting: Sitting) -> None:
    now = sitting.game.round
    if now.is_over:
        session.pop(FINISHED_KEY, None)
    elif sitting.last_game or not sitting.game.actions:  # it has taken another round's place
        _put_aside_if_finished(session)
    session[KEY] = write_sitting(sitting)
    if now.is_over and not sitting.ending_is_saved:
        record.add_ending(session, sitting)


def last_finished(session: SessionBase) -> Sitting | None:
    """The latest round to be played out, whatever has been started since."""
    sittings = (load_from(session, key) for key in (KEY, FINISHED_KEY))
    return next((found for found in sittings if found and found.game.round.is_over), None)


def load_from(session: SessionBase, key: str) -> Sitting | None:
    try:
        return read_sitting(entry(session, key, [VERSION]))
    except (ValueError, IllegalAction):
        return None


def _put_aside_if_finished(session: SessionBase) -> None:
    if (replaced := load_from(session, KEY)) and replaced.game.round.is_over:
        session[FINISHED_KEY] = session[KEY]


def write_sitting(sitting: Sitting) -> Json:
    return write_game(sitting.game) | {
        "version": VERSION,
        "id": sitting.id,
        "revision": sitting.revision,
        "attempt": sitting.attempt,
        "entered": sitting.code_was_entered,
        "attempts": sitting.finished_attempts,
        "dropped": sitting.dropped_attempts,
        "layout": sitting.layout,
        "adders": sorted(sitting.adders),
        "seen": sitting.pauses_seen,
        "last": sitting.last_game and write_sitting(sitting.last_game),
    }


def read_sitting(data: Json) -> Sitting:
    game, last_game = read_game(data), data.get("last")
    attempts = tuple(row(kept, int, str) for kept in items(data.get("attempts"), object))
    return Sitting(
        game,
        id=field(data, "id", str),
        revision=field(data, "revision", int),
        attempt=field(data, "attempt", int),
        code_was_entered=field(data, "entered", bool),
        finished_attempts=attempts,
        dropped_attempts=field(data, "dropped", int, default=0),
        layout=Layout(field(data, "layout", str, default=Layout.PASS)),
        adders=frozenset(items(data.get("adders", ()), int)),
        pauses_seen=field(data, "seen", int, default=EVERY_PAUSE),
        last_game=read_sitting(checked(last_game, dict)) if last_game else None,
        ending_is_saved=game.round.is_over,
    )
