"""The four-sided box: a rack along each player's edge of a tablet that lies flat."""

from typing import NamedTuple

from play.rules import Shut
from play.web import pauses, table
from play.web.pieces import Pick, Tray, rack
from play.web.sitting import Sitting

# Play goes clockwise.
_SIDES = {2: ("near", "far"), 3: ("near", "left", "right"), 4: ("near", "left", "far", "right")}


class Edge(NamedTuple):
    side: str
    player: table.Player
    tray: Tray
    status: str
    stars: int


def side_of(sitting: Sitting, seat: int) -> str:
    return _SIDES[len(sitting.game.setup.players)][seat] if sitting.is_at_the_table else ""


def edges(sitting: Sitting, on_stage: int | None, shows_move: bool) -> tuple[Edge, ...]:
    """Every rack but the one that the stage draws."""
    if not sitting.is_at_the_table:
        return ()
    seats = range(len(sitting.game.setup.players))
    return tuple(_edge(sitting, seat, shows_move) for seat in seats if seat != on_stage)


def _edge(sitting: Sitting, seat: int, shows_move: bool) -> Edge:
    game, player = sitting.game, table.Player.at(seat, sitting.game)
    open_tiles, action = game.round.boxes[seat].open_tiles, game.latest_action
    is_moving = shows_move and seat == game.last_mover
    falling = action.tiles if is_moving and isinstance(action, Shut) else ()
    tiles = rack(sorted(game.setup.rules.full_box), open_tiles, falling=falling, pick=Pick.NONE)
    pause = pauses.current(sitting)
    return Edge(
        side=side_of(sitting, seat),
        player=player,
        tray=Tray(
            tiles,
            label=f"{player.name}’s tiles",
            rack_of=player.name,
            moved_by=player.name if falling else "",
        ),
        status=_status(sitting, seat, pause),
        stars=0 if pause else game.rounds_won[seat],
    )


def _status(sitting: Sitting, seat: int, pause: pauses.Pause | None) -> str:
    """The standings face one player, so each edge carries its own figures the right way up."""
    game = sitting.game
    if pause and pause.asks_for_score:
        return ""
    if game.setup.is_match and game.round.is_over and not pause:
        return f"Score {game.round.scores[seat]}, total {game.totals[seat]}"
    return table.status(sitting, seat, game.round.boxes[seat].open_tiles)
