"""Keep the sitting in the session."""

from django.contrib.sessions.backends.base import SessionBase

from play.rules import IllegalAction
from play.web import record
from play.web.formats import MALFORMED, read_game, write_game
from play.web.sitting import Sitting

KEY = "game"
VERSION = 1


def load(session: SessionBase) -> Sitting:
    """The saved sitting, or a fresh box when there is none that can be read."""
    try:
        data = session[KEY]
        if data["version"] != VERSION:
            return Sitting.fresh()
        return Sitting(
            read_game(data),
            str(data["id"]),
            int(data["revision"]),
            int(data["attempt"]),
            bool(data["entered"]),
            tuple((int(number), str(actions)) for number, actions in data["attempts"]),
        )
    except (*MALFORMED, IllegalAction):
        return Sitting.fresh()


def save(session: SessionBase, sitting: Sitting) -> None:
    """Save after an action. A round is saved as over only once, by the action that ends it."""
    session[KEY] = write_game(sitting.game) | {
        "version": VERSION,
        "id": sitting.id,
        "revision": sitting.revision,
        "attempt": sitting.attempt,
        "entered": sitting.code_was_entered,
        "attempts": sitting.finished_attempts,
    }
    if sitting.game.round.is_over and sitting.counts_for_record:
        record.add_round(session, sitting.game.round)
