"""What the board shows of everyone: small boxes, the results and the match's scores."""

from typing import NamedTuple

from play.rules import Box, Game, Tiles
from play.web import words
from play.web.sitting import Sitting
from play.web.venue import Venue


class Player(NamedTuple):
    seat: int
    name: str

    @classmethod
    def at(cls, seat: int, game: Game) -> "Player":
        return cls(seat, game.setup.players[seat])


class Seat(NamedTuple):
    player: Player
    open_tiles: Tiles
    status: str
    is_up: bool


class Finisher(NamedTuple):
    player: Player
    open_tiles: Tiles
    dice: tuple[int, ...]
    score: int | None


class Standing(NamedTuple):
    player: Player
    open_tiles: Tiles
    ending: str
    score: int | None  # None for someone whom a shut box beat before their go
    total: int
    stars: int
    is_winner: bool
    review_url: str


class Results(NamedTuple):
    standings: tuple[Standing, ...]  # the lowest first
    champions: tuple[Player, ...]  # once the whole game is over
    title: str
    badge: str
    is_match: bool
    offers_own_dice: bool
    has_confetti: bool


class Line(NamedTuple):
    player: Player
    scores: tuple[int, ...]
    total: int
    stars: int
    is_winner: bool


class Scoreboard(NamedTuple):
    rounds: range
    lines: tuple[Line, ...]


def seats(sitting: Sitting) -> tuple[Seat, ...]:
    game = sitting.game
    listed = []
    for seat in range(len(game.setup.players)):
        shown = game.tiles_on_show(seat)
        is_up = seat == game.round.seat
        listed.append(Seat(Player.at(seat, game), shown, status(sitting, seat, shown), is_up))
    return tuple(listed)


def status(sitting: Sitting, seat: int, shown: Tiles) -> str:
    """It says no more than the tiles on show do."""
    now = sitting.game.round
    box = now.boxes[seat]
    if shown != box.open_tiles:
        return "Has moved"
    if box.is_finished:
        return f"Stuck, score {sitting.game.setup.rules.score(shown)}" if shown else "Shut the box!"
    return "" if sitting.adders & {seat, now.seat} else f"Open {sum(shown)}"


def finishers(game: Game, finished: tuple[int, ...]) -> tuple[Finisher, ...]:
    boxes, scores = game.round.boxes, game.round.scores
    return tuple(
        Finisher(Player.at(s, game), boxes[s].open_tiles, boxes[s].throws[-1].dice, scores[s])
        for s in finished
    )


def results(sitting: Sitting, venue: Venue, celebrates: bool) -> Results:
    game = sitting.game
    is_match, is_tie = game.setup.is_match, len(game.winners) > 1
    if is_match:
        title = "share the match!" if is_tie else "wins the match!"
    else:
        title = "share the win!" if is_tie else "wins!"
    return Results(
        standings=_standings(sitting, venue),
        champions=tuple(Player.at(seat, game) for seat in game.winners),
        title=title,
        badge="Winner" if game.is_over else "Lowest",
        is_match=is_match,
        offers_own_dice=is_tie and game.setup.shares_dice,
        has_confetti=celebrates,
    )


def scoreboard(game: Game) -> Scoreboard | None:
    rounds, winners = game.match_scores, game.winners
    if not rounds:
        return None
    stars = (0,) if game.setup.is_solo else game.rounds_won
    by_seat = enumerate(zip(zip(*rounds, strict=True), game.totals, stars, strict=True))
    lines = (Line(Player.at(seat, game), *line, seat in winners) for seat, line in by_seat)
    return Scoreboard(range(1, len(rounds) + 1), tuple(lines))


def _standings(sitting: Sitting, venue: Venue) -> tuple[Standing, ...]:
    game = sitting.game
    winners = game.winners or game.round.winners
    standings = (
        Standing(
            player=Player.at(seat, game),
            open_tiles=box.open_tiles,
            ending=_ending(box, adds=seat in sitting.adders),
            score=game.round.scores[seat],
            total=game.totals[seat],
            stars=game.rounds_won[seat] if game.setup.is_match else int(seat in winners),
            is_winner=seat in winners,
            review_url=venue.review_of(seat),
        )
        for seat, box in enumerate(game.round.boxes)
    )
    return tuple(sorted(standings, key=lambda row: (row.total, row.score is None, row.score or 0)))


def _ending(box: Box, adds: bool) -> str:
    if box.is_shut:
        return "Shut the box!"
    if not box.throws:
        return "Did not play"
    dice = box.throws[-1].dice
    if adds or len(dice) == 1:
        return f"Stuck on {words.plus(dice)}"
    return f"Stuck on {words.plus(dice)} = {box.total}"
