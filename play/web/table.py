"""What the board shows of everyone else: small boxes, results and the match's scores."""

from typing import Any, NamedTuple

from play.rules import Box, Game, Tiles
from play.web import prompts, words


class Seat(NamedTuple):
    number: int
    name: str
    open_tiles: Tiles
    status: str
    is_up: bool


class Result(NamedTuple):
    number: int
    name: str
    open_tiles: Tiles
    ending: str
    score: int | None
    total: int
    is_winner: bool


class Scoreboard(NamedTuple):
    rounds: range
    rows: tuple[tuple[str, tuple[int, ...], int, bool], ...]  # name, scores, total, has won


def table_context(game: Game) -> dict[str, Any]:
    if game.round.is_over:
        is_tie = len(game.winners) > 1
        return {
            "results": _results(game),
            "badge": "Winner" if game.is_over else "Lowest",
            "offers_own_dice": is_tie and game.setup.shares_dice,
        }
    seats = _seats(game)
    context: dict[str, Any] = {"seats": seats, "turn": seats[game.round.seat]}
    context["news"] = prompts.news(game)
    if game.can_take_back:
        context["last_mover"] = game.setup.players[game.take_back().round.seat]
    if (before := prompts.seat_just_finished(game)) is not None:
        # The roll that ended their turn stays on the baize until the next player rolls.
        context |= {"dice": game.round.boxes[before].throws[-1].dice, "is_handover": True}
    return context


def scoreboard(game: Game) -> Scoreboard:
    rounds, winners = game.match_scores, game.winners
    by_seat = zip(game.setup.players, zip(*rounds, strict=True), game.totals, strict=True)
    rows = tuple((*row, seat in winners) for seat, row in enumerate(by_seat))
    return Scoreboard(range(1, len(rounds) + 1), rows)


def _seats(game: Game) -> tuple[Seat, ...]:
    now, seats = game.round, []
    for seat, score in enumerate(now.scores):
        shown = now.tiles_on_show(seat)
        status = f"Open {sum(shown)}"
        if score is not None and shown == now.boxes[seat].open_tiles:
            status = f"Stuck, score {score}" if shown else "Shut the box!"
        seats.append(Seat(seat, game.setup.players[seat], shown, status, seat == now.seat))
    return tuple(seats)


def _results(game: Game) -> list[Result]:
    now = game.round
    winners = game.winners or now.winners
    by_seat = zip(game.setup.players, now.boxes, now.scores, game.totals, strict=True)
    results = [
        Result(seat, name, box.open_tiles, _ending(box), score, total, seat in winners)
        for seat, (name, box, score, total) in enumerate(by_seat)
    ]
    return sorted(results, key=lambda row: (row.total, row.score is None, row.score or 0))


def _ending(box: Box) -> str:
    if box.is_shut:
        return "Shut the box!"
    if not box.throws:
        return "Did not play"
    dice = box.throws[-1].dice
    return f"Stuck on {words.plus(dice)} = {box.total}" if dice[1:] else f"Stuck on {box.total}"
