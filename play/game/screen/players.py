"""What the board shows of everyone: small boxes, racks round the table, results and dice links."""

from collections.abc import Mapping
from typing import NamedTuple

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from play.base.addresses import shareable_url
from play.board import words
from play.board.cycle import ViewState
from play.board.moves import rack_field
from play.board.pieces import Button, Pick, Tray, rack
from play.game import playback
from play.game.new.forms import setup_query
from play.game.screen import buttons
from play.game.session import GameSession, Pause, current_pause
from play.rules import Box, Closure, Game, Setup, Shut, Tiles
from play.rules.codes import spell_code

# Play goes clockwise.
_SIDES = {2: ("near", "far"), 3: ("near", "left", "right"), 4: ("near", "left", "far", "right")}


class Player(NamedTuple):
    seat: int
    name: str
    classes: str  # which give them their colour, and their mark or face

    @classmethod
    def at(cls, seat: int, state: GameSession) -> "Player":
        setup = state.game.setup
        face = f" computer {setup.computer}" if seat == setup.computer_seat else ""
        return cls(seat, setup.players[seat], f"seat-{state.colour_of(seat)}{face}")


class Seat(NamedTuple):
    player: Player
    open_tiles: Tiles
    status: str
    is_up: bool
    score: int | None  # so far, or None where someone is to add it up for themselves
    match_total: int


class Placing(NamedTuple):
    player: Player
    box: Box
    ending: str
    score: int | None  # None for someone whom a shut box beat before their go
    total: int
    stars: int
    is_winner: bool
    wins: int | None  # in the family's tally


class Results(NamedTuple):
    standings: tuple[Placing, ...]  # the lowest first
    champions: tuple[Player, ...]  # once the whole game is over
    badge: str
    is_match: bool
    offers_own_dice: bool
    next_opponent: Button | None
    has_confetti: bool


class ScoreRow(NamedTuple):
    player: Player
    scores: tuple[int, ...]
    total: int
    stars: int
    is_winner: bool


def seats(state: GameSession) -> tuple[Seat, ...]:
    game = state.game
    listed = []
    for seat in range(len(game.setup.players)):
        shown = game.tiles_on_show(seat)
        is_told = game.round.boxes[seat].is_finished or not state.adders & {seat, game.round.seat}
        listed.append(
            Seat(
                player=Player.at(seat, state),
                open_tiles=shown,
                status=status(state, seat, shown),
                is_up=seat == game.round.seat,
                score=game.setup.rules.score(shown) if is_told else None,
                match_total=game.totals[seat],
            )
        )
    return tuple(listed)


def status(state: GameSession, seat: int, shown: Tiles) -> str:
    """The line under a player's small box. It reveals no more than the tiles on show."""
    now = state.game.round
    box = now.boxes[seat]
    if shown != box.open_tiles:
        return _("Has moved")
    if box.is_finished:
        score = state.game.setup.rules.score(shown)
        return _("Stuck, score %(score)d") % {"score": score} if shown else _("Shut the box!")
    return "" if state.adders & {seat, now.seat} else _("Open %(total)d") % {"total": sum(shown)}


def results(state: GameSession, celebrates: bool, tally: Mapping[int, int]) -> Results:
    game = state.game
    is_match, is_tie = game.setup.is_match, len(game.winners) > 1
    return Results(
        standings=tuple(sorted(placings(state, tally), key=_lowest_first)),
        champions=tuple(Player.at(seat, state) for seat in game.winners),
        badge=_("Winner") if game.is_over else _("Lowest"),
        is_match=is_match,
        offers_own_dice=is_tie and game.setup.shares_dice,
        next_opponent=buttons.next_opponent(game),
        has_confetti=celebrates,
    )


def scoreboard(state: GameSession) -> tuple[ScoreRow, ...]:
    game = state.game
    rounds, winners = game.match_scores, game.winners
    if not rounds:
        return ()
    stars = (0,) if game.setup.is_solo else game.rounds_won
    by_seat = enumerate(zip(zip(*rounds, strict=True), game.totals, stars, strict=True))
    return tuple(ScoreRow(Player.at(seat, state), *line, seat in winners) for seat, line in by_seat)


def placings(state: GameSession, tally: Mapping[int, int]) -> tuple[Placing, ...]:
    """How each player's go has ended, in the order of their seats."""
    game = state.game
    winners = () if game.setup.is_solo else game.winners or game.round.winners
    return tuple(
        Placing(
            player=Player.at(seat, state),
            box=box,
            ending=_ending(box, adds=seat in state.adders),
            score=game.round.scores[seat],
            total=game.totals[seat],
            stars=game.rounds_won[seat] if game.setup.is_match else int(seat in winners),
            is_winner=seat in winners,
            wins=tally.get(seat),
        )
        for seat, box in enumerate(game.round.boxes)
    )


def _lowest_first(row: Placing) -> tuple[int, bool, int]:
    return row.total, row.score is None, row.score or 0


def _ending(box: Box, adds: bool) -> str:
    if box.is_shut:
        return _("Shut the box!")
    if not box.throws:
        return _("Did not play")
    dice = box.throws[-1].dice
    is_bare = adds or len(dice) == 1
    ending = _("Stuck on %(dice)s") if is_bare else _("Stuck on %(dice)s = %(total)d")
    return ending % {"dice": words.plus(dice), "total": box.total}


class Edge(NamedTuple):
    side: str
    player: Player
    tray: Tray
    status: str
    stars: int
    dice: tuple[int, ...]  # to be made, while the rack is live


def side_of(state: GameSession, seat: int) -> str:
    return _SIDES[len(state.game.setup.players)][seat] if state.is_at_the_table else ""


def edges(
    state: GameSession, view: ViewState, on_stage: int | None, shows_move: bool
) -> tuple[Edge, ...]:
    """Every rack but the one that the stage draws."""
    if not state.is_at_the_table:
        return ()
    seats = range(len(state.game.setup.players))
    return tuple(_edge(state, view, seat, shows_move) for seat in seats if seat != on_stage)


def _edge(state: GameSession, view: ViewState, seat: int, shows_move: bool) -> Edge:
    game, player, pause = state.game, Player.at(seat, state), current_pause(state)
    box, is_live = game.round.boxes[seat], seat in state.picking and not pause
    falling = just_shut_by(state, view, seat) if shows_move or view.movers else ()
    tiles = rack(
        sorted(game.setup.rules.full_box),
        box.open_tiles.difference(dict(state.held).get(seat, ())),
        ticked=view.racks.get(seat, ()),
        falling=falling,
        is_live=is_live,
        pick=Pick.SEVERAL if is_live else Pick.NONE,
        field=rack_field(seat),
    )
    return Edge(
        side=side_of(state, seat),
        player=player,
        tray=Tray(
            tiles,
            label=_("%(name)s’s tiles") % {"name": words.called(player.name)},
            rack_of=player.name,
            moved_by=player.name if falling else "",
        ),
        status=_edge_status(state, seat, pause),
        stars=0 if pause else game.rounds_won[seat],
        dice=box.throws[-1].dice if is_live else (),
    )


def just_shut_by(state: GameSession, view: ViewState, seat: int) -> Closure:
    game = playback.before_quick_roll(state)
    if seat in view.movers:
        return dict(state.held).get(seat) or game.round.boxes[seat].throws[-1].shut
    action = game.latest_action if view.just_moved or view.panel == "move" else None
    return action.tiles if isinstance(action, Shut) and seat == game.last_mover else ()


def _edge_status(state: GameSession, seat: int, pause: Pause | None) -> str:
    """The line on a player's edge of the table, so that they can read their own figures."""
    game = state.game
    if pause and pause.asks_for_score:
        return ""
    box = game.round.boxes[seat]
    has_shut = game.round.tiles_on_show(seat) != box.open_tiles and not box.is_shut
    if has_shut or seat in dict(state.held):  # while others are still picking
        return _("Has moved")
    if seat in state.picking and not pause:
        if state.keeps_total_back:
            return _("Pick tiles that make the same.")
        return _("Pick tiles that make %(total)d.") % {"total": box.total}
    if game.setup.is_match and game.round.is_over and not pause:
        figures = {"score": game.round.scores[seat], "total": game.totals[seat]}
        return _("Score %(score)s, total %(total)s") % figures
    return status(state, seat, box.open_tiles)


class SharedDice(NamedTuple):
    code: str
    url: str
    reaches_other_devices: bool
    seats: tuple[tuple[str, str], ...]  # on own dice, each name with a link to its rolls


def shared_dice(request: HttpRequest, game: Game) -> SharedDice:
    setup = game.setup
    new_game = shareable_url(request, reverse("new"))

    def link(to: Setup) -> str:
        return f"{new_game or reverse('new')}?{setup_query(to, game.code)}"

    def alone(seat: int) -> Setup:
        head_starts = (setup.head_start(seat),) if setup.head_start(seat) else ()
        return Setup(setup.rules, ("",), setup.dice, setup.length, setup.stream(seat), head_starts)

    seats = () if setup.shares_dice or setup.is_solo else range(len(setup.players))
    links = tuple((setup.players[seat], link(alone(seat))) for seat in seats)
    return SharedDice(spell_code(game.code), link(setup), bool(new_game), links)
