"""Keep the current game in the session, and each finished round in the household."""

from dataclasses import replace

from django.contrib.sessions.backends.base import SessionBase
from django.db.models import QuerySet
from django.http import HttpRequest

from play.base.names import same_name_key
from play.game import unfinished
from play.game.session import CODEC, GameSession
from play.household import record
from play.household.cookie import household_of, household_to_keep_in
from play.household.models import FinishedRound, Member

KEY = "game"


def load(session: SessionBase) -> GameSession:
    """The saved game, or a fresh box when there is none that can be read."""
    return CODEC.read(session, KEY) or GameSession.fresh()


def save(request: HttpRequest, state: GameSession) -> None:
    stored = request.session.get(KEY)
    if not isinstance(stored, dict) or stored.get("id") != state.id:
        unfinished.remove(request, state)
        if state.last_game and state.last_game.id != state.id:
            unfinished.add(request, state.last_game)
    elif stored.get("ending_is_saved") and state.game.just_took_back:  # real dice were put right
        ended = {"game_id": state.id, "round_number": state.game.round_number}
        finished_at_the_box(request).filter(**ended).delete()
    CODEC.write(request.session, KEY, record_if_finished(request, state))


def record_if_finished(request: HttpRequest, state: GameSession) -> GameSession:
    """Store a round that has just ended, and return the state marked so. Retries do not count."""
    if not state.game.round.is_over or state.ending_is_saved:
        return state
    saved, is_first = replace(state, ending_is_saved=True), state.attempt == 1
    record.add_round(
        household_to_keep_in(request),
        state.game,
        state.id,
        state.attempt,
        state=CODEC.encode(replace(saved, last_game=None)),
        is_listed=is_first and state.is_the_browsers_own,
        counts=state.counts_for_record if state.game.setup.is_solo else is_first,
    )
    unfinished.remove(request, state)  # a copy may have waited since a sign-in
    return saved


def resume(request: HttpRequest, chosen: GameSession) -> None:
    """Swap an unfinished game with the one on the box, so that neither is lost."""
    on_the_box = load(request.session)
    if on_the_box.way_back:
        unfinished.add(request, on_the_box.way_back)
    unfinished.remove(request, chosen)
    unseen = on_the_box if on_the_box.has_unseen_result else None
    CODEC.write(request.session, KEY, replace(chosen.back_after(on_the_box), last_game=unseen))


def rename_player(request: HttpRequest, person: Member, name: str) -> None:
    """Give a person their new name in their games, since a win finds its owner by name."""

    def renamed(state: GameSession) -> GameSession:
        setup, key = state.game.setup, same_name_key(person.name)
        players = tuple(name if same_name_key(each) == key else each for each in setup.players)
        game = replace(state.game, setup=replace(setup, players=players))
        return replace(state, game=game, last_game=state.last_game and renamed(state.last_game))

    if on_the_box := CODEC.read(request.session, KEY):
        CODEC.write(request.session, KEY, renamed(on_the_box))
    finished = finished_at_the_box(request).filter(seats__person=person)
    for rows in (finished, person.household.unfinished_games.all()):
        for row in rows:
            if state := CODEC.decode(row.state):
                row.state = CODEC.encode(renamed(state))
                row.save(update_fields=["state"])


def finished_at_the_box(request: HttpRequest) -> QuerySet[FinishedRound]:
    """The household's rounds, oldest first, leaving out the days' boxes."""
    return FinishedRound.objects.filter(household=household_of(request), day=None)


def last_finished(request: HttpRequest) -> GameSession | None:
    """The latest round to be played out, whatever has been started since."""
    row = finished_at_the_box(request).last()
    return CODEC.decode(row.state) if row else None
