"""Keep the sitting in the session, and the last one that finished."""

from dataclasses import replace

from django.contrib.sessions.backends.base import SessionBase

from play.base import earlier_formats
from play.base.sessions import Codec
from play.web.game import people, waiting
from play.web.game.sitting import Sitting
from play.web.study import record

KEY = "game"
FINISHED_KEY = "finished"


def _check(sitting: Sitting) -> None:
    if not sitting.is_possible:
        raise ValueError("No game can go like that.")


_CODEC = Codec(Sitting, earlier_formats.sitting_1, check=_check)


def load(session: SessionBase) -> Sitting:
    """The saved sitting, or a fresh box when there is none that can be read."""
    return load_from(session, KEY) or Sitting.fresh()


def save(session: SessionBase, sitting: Sitting) -> None:
    now = sitting.game.round
    if sitting.last_game or _is_another_game(session, sitting):
        waiting.make_way(session, sitting)
    if now.is_over:
        session.pop(FINISHED_KEY, None)
    elif sitting.last_game or not sitting.game.actions:  # it has taken another round's place
        _put_aside_if_finished(session)
    save_to(session, KEY, sitting)
    if now.is_over and not sitting.ending_is_saved:
        record.add_ending(session, sitting)
        people.add_ending(session, sitting)


def resume(session: SessionBase, chosen: Sitting) -> None:
    """A waiting game changes places with the one on the box, so none falls off the end."""
    on_the_box = load(session)
    waiting.make_way(session, replace(chosen, last_game=on_the_box.way_back))
    _put_aside_if_finished(session)
    save_to(session, KEY, chosen.back_after(on_the_box))


def last_finished(session: SessionBase) -> Sitting | None:
    """The latest round to be played out, whatever has been started since."""
    sittings = (load_from(session, key) for key in (KEY, FINISHED_KEY))
    return next((found for found in sittings if found and found.game.round.is_over), None)


def load_from(session: SessionBase, key: str) -> Sitting | None:
    return _CODEC.read(session, key)


def save_to(session: SessionBase, key: str, sitting: Sitting) -> None:
    _CODEC.write(session, key, replace(sitting, ending_is_saved=sitting.game.round.is_over))


def _is_another_game(session: SessionBase, sitting: Sitting) -> bool:
    stored = session.get(KEY)
    return not isinstance(stored, dict) or stored.get("id") != sitting.id


def _put_aside_if_finished(session: SessionBase) -> None:
    if (replaced := load_from(session, KEY)) and replaced.game.round.is_over:
        session[FINISHED_KEY] = session[KEY]
