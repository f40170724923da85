"""For a player who chose "I'll do the adding": a slip gets help, and never the total at once."""

from dataclasses import replace

from play.rules import Game, IllegalAction, Reason, Scoring
from play.web import adding
from play.web.cycle import Look, Refused
from play.web.moves import Move
from play.web.pictures import Scene

_WITHOUT_THE_TOTAL = {
    Reason.NO_TILES: "Pick some tiles first.",
    Reason.TOO_MANY_TILES: "You can only shut two tiles at most.",
}


def after_refusal(error: IllegalAction, move: Move) -> Look:
    if error.reason is Reason.WRONG_SUM:
        return _with_more_help(move)
    if error.reason in _WITHOUT_THE_TOTAL:
        raise Refused(_WITHOUT_THE_TOTAL[error.reason])
    raise error


def after_wrong_score(game: Game, move: Move) -> Look:
    if move.number is None:
        raise Refused(adding.NO_NUMBER)
    if game.setup.rules.scoring is Scoring.COUNT:
        raise Refused("Not quite. Count again.")
    return replace(_with_more_help(move), typed="")


def help_with_tiles(game: Game, look: Look) -> Scene | None:
    box = game.round.box
    picked = tuple(sorted(box.open_tiles.intersection(look.ticked or ())))
    if not (look.help_step and picked) or look.message or sum(picked) == box.total:
        return None
    return adding.tiles_help(box.throws[-1].dice, picked, look.help_step)


def help_with_score(game: Game, seat: int, look: Look) -> Scene | None:
    if not look.help_step or game.setup.rules.scoring is Scoring.COUNT:
        return None
    return adding.sum_help(tuple(game.round.boxes[seat].open_tiles), look.help_step)


def _with_more_help(move: Move) -> Look:
    return replace(Look.before(move), help_step=min(move.help_step + 1, adding.WHOLE_ANSWER))
