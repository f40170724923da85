"""Keep the current game in the session, and each finished round in the household."""

from dataclasses import replace

from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest

from play.analysis.solver import solve
from play.game.session import CODEC, GameSession
from play.game.storage import unfinished
from play.household import record
from play.household.cookie import household_of, household_to_keep_in, in_household
from play.household.models import FinishedRound
from play.household.people import Family, is_a_name
from play.rules import Character, Setup

KEY = "game"


def load(request: HttpRequest) -> GameSession:
    """The saved game, or a fresh box when there is none that can be read."""
    state = CODEC.read(request.session, KEY) or GameSession.fresh()
    setup = state.game.setup
    has_names = any(map(is_a_name, setup.players[: setup.computer_seat]))
    return state.among(Family(household_of(request))) if has_names else state


def save(request: HttpRequest, state: GameSession) -> None:
    stored = request.session.get(KEY)
    if not isinstance(stored, dict) or stored.get("id") != state.id:
        unfinished.remove(request, state)
        if state.last_game and state.last_game.id != state.id:
            unfinished.add(request, state.last_game)
        state = _seated_by_name(request, state)
    elif stored.get("ending_is_saved") and state.game.just_took_back:  # real dice were put right
        ended = {"game_id": state.id, "round_number": state.game.round_number}
        finished_at_the_box(request).filter(**ended).delete()
    CODEC.write(request.session, KEY, record_if_finished(request, state))
    solve_ahead(state.game.setup)


def _seated_by_name(request: HttpRequest, state: GameSession) -> GameSession:
    """A new game finds its people afresh, as one may have been forgotten and added again."""
    game, names = state.on_show.game, state.game.setup.players
    is_new = not (game.actions or game.earlier_rounds)
    if is_new and any(state.people) and len(set(names)) == len(names):
        return replace(state, people=()).among(Family(household_of(request)))
    return state


def solve_ahead(setup: Setup) -> None:
    """Solve the rules for a verdict or Sharp's choices. It is slow once, so not under the lock."""
    if setup.is_solo or setup.computer is Character.SHARP:
        transaction.on_commit(lambda: solve(setup.rules))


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
        state.people,
        state=CODEC.encode(replace(saved, last_game=None)),
        is_listed=is_first and state.is_the_browsers_own,
        counts=state.counts_for_record if state.game.setup.is_solo else is_first,
    )
    unfinished.remove(request, state)  # a copy may have waited since a sign-in
    return saved


def resume(request: HttpRequest, chosen: GameSession) -> None:
    """Swap an unfinished game with the one on the box, so that neither is lost."""
    on_the_box = load(request)
    if on_the_box.way_back:
        unfinished.add(request, on_the_box.way_back)
    unfinished.remove(request, chosen)
    unseen = on_the_box if on_the_box.has_unseen_result else None
    CODEC.write(request.session, KEY, replace(chosen.back_after(on_the_box), last_game=unseen))


def finished_at_the_box(request: HttpRequest) -> QuerySet[FinishedRound]:
    """The household's rounds, oldest first, leaving out the days' boxes."""
    return FinishedRound.objects.filter(in_household(request), day=None)


def last_finished(request: HttpRequest) -> GameSession | None:
    """The latest round to be played out, whatever has been started since."""
    row = finished_at_the_box(request).last()
    state = CODEC.decode(row.state) if row else None
    return state.among(Family(household_of(request))) if state else None
