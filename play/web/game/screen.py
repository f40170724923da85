"""Turn a sitting into the one value that the board's templates draw."""

from dataclasses import dataclass

from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from play.board import words
from play.board.cycle import Look
from play.board.pieces import Button
from play.rules import Box, Game, Length, Roll, Rules, Scoring
from play.web.game import buttons, people, players, prompts, stages, store, waiting
from play.web.game.playback import before_quick_roll
from play.web.game.players import SharedDice, shared_dice
from play.web.game.sitting import Sitting, Venue, current_pause
from play.web.game.stages import Stage
from play.web.study import record
from play.web.study.verdict import Verdict, verdict


@dataclass(frozen=True)
class Restarts:
    buttons: tuple[Button, ...]
    other_layout: Button | None
    has_last_result: bool
    has_waiting_games: bool


@dataclass(frozen=True)
class Margin:
    """What stands beside the stage, or below it on a phone."""

    seats: tuple[players.Seat, ...]
    scoreboard: players.Scoreboard | None
    rolls: Box | None
    dice: SharedDice | None
    restarts: Restarts


@dataclass(frozen=True)
class GameScreen:
    size: int
    is_solo: bool
    needs_extras: bool  # the style sheets that a plain solo round does without
    event: str  # which sound it earns
    said: str  # for screen readers, where the prompt does not say
    pause: Stage | None
    live: Stage | None  # hidden under a pause, so that the form can still be read and posted
    passing: Stage | None
    edges: tuple[players.Edge, ...]
    margin: Margin | None
    fine_print: str
    verdict: Verdict | None
    review_url: str
    tells_costs: bool  # not to a child who does the adding
    is_first: bool  # nothing has been played, so it also leads to practice and to teachers' pages


def screen(request: HttpRequest, venue: Venue, saved: Sitting, look: Look) -> GameScreen:
    sitting = saved.on_show
    game, setup = sitting.game, sitting.game.setup
    pause = current_pause(sitting)
    paused = stages.paused(sitting, pause, look) if pause else None
    keeps_score_back = bool(pause and pause.asks_for_score)
    live = _live(request, venue, saved, Look() if pause else look)
    on_stage = (paused or live).player
    event = _event(sitting, look, is_paused=bool(pause))
    has_shut = event.startswith("shut")
    is_judged = setup.is_solo and game.round.is_over and not pause
    return GameScreen(
        size=setup.rules.tiles,
        is_solo=setup.is_solo,
        needs_extras=not setup.is_solo or setup.is_match or bool(sitting.adders),
        event=event,
        said=look.just_did or (prompts.last_move(before_quick_roll(sitting)) if has_shut else ""),
        pause=paused,
        live=None if keeps_score_back else live,
        passing=stages.passing(sitting, look),
        edges=players.edges(sitting, on_stage.seat if on_stage else None, has_shut),
        margin=None if keeps_score_back else _margin(request, venue, sitting, bool(pause)),
        fine_print=_fine_print(sitting, venue),
        verdict=verdict(request.session, sitting) if is_judged else None,
        review_url=venue.review_url,
        tells_costs=not sitting.adders,
        is_first=buttons.is_first_screen(sitting, venue),
    )


def _live(request: HttpRequest, venue: Venue, sitting: Sitting, look: Look) -> Stage:
    session, game = request.session, sitting.game
    best = record.best_score(session, game.setup.rules) if sitting.is_the_browsers_own else None
    has_tally = game.is_over and not venue.has_fixed_dice
    is_full = look.panel == "switch" and waiting.pushed_out_by(
        session, sitting.replaced_by(Game(game.setup, ""))
    )
    tally = people.load(session).tally(game) if has_tally else {}
    return stages.live(sitting, look, venue, best, tally, bool(is_full))


def _event(sitting: Sitting, look: Look, is_paused: bool) -> str:
    game = sitting.game
    if game.round.is_over and not game.setup.is_solo and not is_paused and look.just_moved:
        return "win" if game.is_over else "star"
    if not stages.shows_latest_action(sitting, look):
        return ""
    if before_quick_roll(sitting) is not game:
        return "shut-roll"
    if isinstance(game.latest_action, Roll):
        are_others_choosing = len(game.round_before.waiting) > 1
        return "" if are_others_choosing else "roll"
    return "shut-box" if game.just_finished else "shut"


def _margin(request: HttpRequest, venue: Venue, sitting: Sitting, is_paused: bool) -> Margin:
    game, is_solo = sitting.game, sitting.game.setup.is_solo
    shows_result = game.round.is_over and not is_paused
    is_at_home = not venue.has_fixed_dice
    return Margin(
        seats=() if is_solo or shows_result else players.seats(sitting),
        scoreboard=players.scoreboard(sitting) if shows_result or not game.round.is_over else None,
        rolls=game.round.box if is_solo or not (shows_result or is_paused) else None,
        dice=shared_dice(request, game) if shows_result and is_at_home else None,
        restarts=Restarts(
            buttons=buttons.quiet(sitting, venue),
            other_layout=buttons.other_layout(sitting),
            has_last_result=is_at_home and store.FINISHED_KEY in request.session,
            has_waiting_games=is_at_home and waiting.KEY in request.session,
        ),
    )


def _fine_print(sitting: Sitting, venue: Venue) -> str:
    game = sitting.game
    setup, rules, now = game.setup, game.setup.rules, game.round
    is_locked = not now.is_over and not rules.allows_one_die(now.box.open_tiles)
    tells_one_die = rules.one_die != Rules().one_die or (is_locked and not sitting.knows_the_rules)
    is_to_100 = setup.length is Length.TO_100
    applies = {
        venue.name: True,
        ngettext("%(tiles)d tile.", "%(tiles)d tiles.", rules.tiles): True,
        _("At most two tiles a roll."): rules.most_tiles_per_roll,
        _("The score is how many are open."): rules.scoring is Scoring.COUNT,
        _("Same dice.") if setup.shares_dice else _("Own dice."): not setup.is_solo,
        _("This is round %(round)d, playing to 100."): is_to_100,
        _("This is round %(round)d of %(rounds)s."): setup.is_match and not is_to_100,
        _("Try %(try)d on these dice."): sitting.attempt > 1,
        words.one_die_unlock(rules): tells_one_die,
    }
    gaps = {
        "tiles": rules.tiles,
        "round": game.round_number,
        "rounds": setup.length,
        "try": sitting.attempt,
    }
    return " ".join(sentence % gaps for sentence, is_so in applies.items() if sentence and is_so)
