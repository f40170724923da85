"""Keep the current game in the session, and the last one that finished."""

from dataclasses import replace

from django.contrib.sessions.backends.base import SessionBase

from play.base import earlier_formats
from play.base.sessions import Codec
from play.game import unfinished
from play.game.session import GameSession
from play.household import people, record

KEY = "game"
FINISHED_KEY = "finished"


def _check(state: GameSession) -> None:
    if not state.is_possible:
        raise ValueError("No game can go like that.")


_CODEC = Codec(GameSession, earlier_formats.game_session_1, check=_check)


def load(session: SessionBase) -> GameSession:
    """The saved game, or a fresh box when there is none that can be read."""
    return load_from(session, KEY) or GameSession.fresh()


def save(session: SessionBase, state: GameSession) -> None:
    now = state.game.round
    if state.last_game or _is_another_game(session, state):
        unfinished.make_way(session, state)
    if now.is_over:
        session.pop(FINISHED_KEY, None)
    elif state.last_game or not state.game.actions:  # it has taken another round's place
        _put_aside_if_finished(session)
    save_to(session, KEY, state)
    if now.is_over and not state.ending_is_saved:
        record_ending(session, state)


def record_ending(session: SessionBase, state: GameSession) -> None:
    """Add a round that has just ended to the record. A retry is on known dice, and adds nothing."""
    game = state.game
    if state.attempt > 1:
        return
    if state.counts_for_record:
        record.add_round(session, game.round)
    if state.is_the_browsers_own:
        record.add_recent(session, game.round)
    if game.is_over and not game.setup.is_solo:
        people.add_win(session, game)


def resume(session: SessionBase, chosen: GameSession) -> None:
    """Swap an unfinished game with the one on the box, so that neither is lost."""
    on_the_box = load(session)
    unfinished.make_way(session, replace(chosen, last_game=on_the_box.way_back))
    _put_aside_if_finished(session)
    save_to(session, KEY, chosen.back_after(on_the_box))


def last_finished(session: SessionBase) -> GameSession | None:
    """The latest round to be played out, whatever has been started since."""
    states = (load_from(session, key) for key in (KEY, FINISHED_KEY))
    return next((found for found in states if found and found.game.round.is_over), None)


def load_from(session: SessionBase, key: str) -> GameSession | None:
    return _CODEC.read(session, key)


def save_to(session: SessionBase, key: str, state: GameSession) -> None:
    _CODEC.write(session, key, replace(state, ending_is_saved=state.game.round.is_over))


def _is_another_game(session: SessionBase, state: GameSession) -> bool:
    stored = session.get(KEY)
    return not isinstance(stored, dict) or stored.get("id") != state.id


def _put_aside_if_finished(session: SessionBase) -> None:
    if (replaced := load_from(session, KEY)) and replaced.game.round.is_over:
        session[FINISHED_KEY] = session[KEY]
