"""Turn a game into the one value that the board's templates draw."""

from dataclasses import dataclass

from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from play.board import words
from play.board.cycle import ViewState
from play.board.pieces import Button
from play.game.playback import before_quick_roll
from play.game.screen import buttons, players, prompts, stages
from play.game.screen.players import SharedDice, shared_dice
from play.game.screen.stages import Stage
from play.game.screen.verdict import Verdict, verdict
from play.game.session import GameSession, current_pause
from play.game.storage import store, unfinished
from play.household import record
from play.household.cookie import household_of
from play.household.people import Family
from play.rules import Box, Length, Roll, Rules, Scoring


@dataclass(frozen=True)
class Restarts:
    buttons: tuple[Button, ...]
    other_layout: Button | None
    has_last_result: bool
    has_unfinished_games: bool


@dataclass(frozen=True)
class Margin:
    """What stands beside the stage, or below it on a phone."""

    seats: tuple[players.Seat, ...]
    scoreboard: tuple[players.ScoreRow, ...]
    rolls: Box | None
    dice: SharedDice | None
    restarts: Restarts


@dataclass(frozen=True)
class GameScreen:
    size: int
    is_solo: bool
    needs_extras: bool  # the style sheets that a plain solo round does without
    event: str  # which sound it earns
    rests_long: bool
    said: str  # for screen readers, where the prompt does not say
    pause: Stage | None
    live: Stage | None  # hidden under a pause, so that the form can still be read and posted
    passing: Stage | None
    edges: tuple[players.Edge, ...]
    margin: Margin | None
    fine_print: str
    verdict: Verdict | None
    tells_costs: bool  # not to a child who does the adding
    is_first: bool  # nothing has been played, so it also leads to practice and to teachers' pages


def screen(request: HttpRequest, saved: GameSession, view: ViewState) -> GameScreen:
    state = saved.on_show
    game, setup = state.game, state.game.setup
    pause = current_pause(state)
    paused = stages.paused(state, pause, view) if pause else None
    keeps_score_back = bool(pause and pause.asks_for_score)
    live = _live(request, saved, ViewState() if pause else view)
    on_stage = (paused or live).player
    event = _event(state, view, is_paused=bool(pause))
    has_shut = event.startswith("shut")
    is_judged = setup.is_solo and game.round.is_over and not pause
    return GameScreen(
        size=setup.rules.tiles,
        is_solo=setup.is_solo,
        needs_extras=not setup.is_solo or setup.is_match or setup.real_dice or bool(state.adders),
        event=event,
        rests_long=_rests_long(state, view),
        said=view.just_did or (prompts.last_move(before_quick_roll(state)) if has_shut else ""),
        pause=paused,
        live=None if keeps_score_back else live,
        passing=stages.passing(state, view),
        edges=players.edges(state, view, on_stage.seat if on_stage else None, has_shut),
        margin=None if keeps_score_back else _margin(request, state, bool(pause)),
        fine_print=_fine_print(state),
        verdict=verdict(household_of(request), state) if is_judged else None,
        tells_costs=not state.adders,
        is_first=buttons.is_first_screen(state),
    )


def _live(request: HttpRequest, state: GameSession, view: ViewState) -> Stage:
    game = state.game
    if game.is_over and not game.setup.is_solo:
        tally = Family(household_of(request)).tally(game, state.people)
        return stages.live(state, view, None, tally)
    best = record.best_score(request, game.setup.rules) if state.is_the_browsers_own else None
    return stages.live(state, view, best, {})


def _event(state: GameSession, view: ViewState, is_paused: bool) -> str:
    game = state.game
    if game.round.is_over and not game.setup.is_solo and not is_paused and view.just_moved:
        return "win" if game.is_over else "star"
    if not stages.shows_latest_action(state, view):
        return "shut" if view.movers else ""
    if before_quick_roll(state) is not game:
        return "shut-roll"
    if isinstance(game.latest_action, Roll):
        are_others_choosing = len(game.round_before.waiting) > 1
        return "" if are_others_choosing or game.setup.real_dice else "roll"
    return "shut-box" if game.just_finished else "shut"


def _rests_long(state: GameSession, view: ViewState) -> bool:
    """Whether the board shows a result, or now acts for someone other than whoever last tapped."""
    game, pause = before_quick_roll(state), current_pause(state)
    is_same_choice = view.ticked is not None and not (view.just_moved or view.panel == "move")
    if is_same_choice or (pause and pause.is_for_the_computer):
        return False
    if pause or state.game.round.is_over:
        return True
    if game.setup.is_solo or view.movers:  # round the table, it acts for everyone
        return False
    return not game.actions or game.last_mover not in (None, state.game.round.seat)


def _margin(request: HttpRequest, state: GameSession, is_paused: bool) -> Margin:
    game, is_solo = state.game, state.game.setup.is_solo
    shows_result = game.round.is_over and not is_paused
    has_code = not (state.day or game.setup.real_dice)
    return Margin(
        seats=() if is_solo or shows_result else players.seats(state),
        scoreboard=players.scoreboard(state) if shows_result or not game.round.is_over else (),
        rolls=game.round.box if is_solo or not (shows_result or is_paused) else None,
        dice=shared_dice(request, game) if shows_result and has_code else None,
        restarts=Restarts(
            buttons=buttons.quiet(state),
            other_layout=buttons.other_layout(state),
            has_last_result=not (state.day or game.round.is_over) and _has_a_result(request, state),
            has_unfinished_games=not state.day and unfinished.rows(request, state).exists(),
        ),
    )


def _has_a_result(request: HttpRequest, state: GameSession) -> bool:
    """Whether any round has finished. The database is asked only if none has on this browser."""
    return state.knows_the_rules or store.finished_at_the_box(request).exists()


def _fine_print(state: GameSession) -> str:
    game = state.game
    setup, rules, now = game.setup, game.setup.rules, game.round
    is_locked = not now.is_over and not rules.allows_one_die(now.box.open_tiles)
    tells_one_die = rules.one_die != Rules().one_die or (is_locked and not state.knows_the_rules)
    is_to_100 = setup.length is Length.TO_100
    applies = {
        ngettext("%(tiles)d tile.", "%(tiles)d tiles.", rules.tiles): True,
        _("At most two tiles a roll."): rules.most_tiles_per_roll,
        _("The score is how many are open."): rules.scoring is Scoring.COUNT,
        _("Same dice.") if setup.shares_dice else _("Own dice."): not setup.is_solo,
        _("This is round %(round)d, playing to 100."): is_to_100,
        _("This is round %(round)d of %(rounds)s."): setup.is_match and not is_to_100,
        _("Try %(try)d on these dice."): state.attempt > 1,
        words.one_die_unlock(rules): tells_one_die,
    }
    gaps = {
        "tiles": rules.tiles,
        "round": game.round_number,
        "rounds": setup.length,
        "try": state.attempt,
    }
    return " ".join(sentence % gaps for sentence, is_so in applies.items() if is_so)
