"""What the board says: whose go it is, what just happened and how it ended."""

from typing import NamedTuple

from django.utils.html import format_html

from play.rules import Game, Round, Scoring, Shut, Step
from play.web import words

_LONGEST_LIST_OF_NAMES = 64


class Prompt(NamedTuple):
    headline: str
    detail: str = ""


def prompt(game: Game) -> Prompt:
    now = game.round
    if now.step is Step.ROLL:
        return _roll_prompt(game)
    if now.step is Step.SHUT:
        tiles = "one or two tiles" if game.setup.rules.most_tiles_per_roll else "tiles"
        return Prompt(f"You rolled {now.box.total}.", f"Pick {tiles} that make {now.box.total}.")
    return _solo_result(game) if game.setup.is_solo else _table_result(game)


def _roll_prompt(game: Game) -> Prompt:
    now, setup = game.round, game.setup
    shut = ""
    if now.box.throws and len(now.group) == 1:
        shut = f"You shut {words.plus(now.box.throws[-1].shut)}."
    if now.may_roll_one_die:
        wait = "The dice roll when everyone has chosen." if len(now.waiting) > 1 else ""
        return Prompt("One die or two?", wait or shut or "You choose.")
    if len(now.group) > 1:
        return Prompt("Roll for everyone.", "You all get the same dice.")
    if shut:
        return Prompt("Roll again.", shut)
    if setup.is_solo:
        return Prompt("Roll the dice.", "Then shut tiles that add up to them.")
    name = words.names([setup.players[now.seat]])
    return Prompt(format_html("Over to {}.", name), "The box is yours until you are stuck.")


def _solo_result(game: Game) -> Prompt:
    box, rules = game.round.box, game.setup.rules
    total = f" Match total: {game.totals[0]}." if game.setup.is_match else ""
    if box.is_shut:
        return Prompt("You shut the box!", f"You score 0. Nothing beats that.{total}")
    left = sorted(box.open_tiles)
    working = f"{words.plus(left)} = " if rules.scoring is Scoring.SUM and 1 < len(left) < 6 else ""
    score = f"You score {working}{rules.score(box.open_tiles)}."
    return Prompt(words.cannot_make(box.total, rules), score + (total or " Lower is better."))


def _table_result(game: Game) -> Prompt:
    setup, now = game.setup, game.round
    match_is_over = setup.is_match and game.is_over
    winners = game.winners if match_is_over else now.winners
    score = min(game.totals) if match_is_over else now.lowest_score
    what = "the match" if match_is_over else "the round"
    who = _who(now, winners)
    if len(winners) > 1:
        why = "Equal scores share the win."
        if setup.shares_dice:
            why = "On the same dice, equally good choices often tie."
        return Prompt(format_html("{} share {} on {}.", who, what, score), why)
    if not match_is_over and now.boxes[winners[0]].is_shut:
        return Prompt(format_html("{} shut the box!", who), "That wins the round.")
    return Prompt(format_html("{} wins {} with {}.", who, what, score), "The lowest score wins.")


def news(game: Game) -> list[str]:
    """Tell those who have just finished, since play moves on without them."""
    now = game.round
    if game.setup.is_solo or now.is_over:
        return []
    finished = [seat for seat, box in enumerate(now.boxes) if box.is_finished]
    if game.setup.shares_dice:
        seats = [s for s in finished if len(now.boxes[s].throws) == len(now.box.throws)]
    else:
        seats = [seat for seat in finished if seat == seat_just_finished(game)]
    shut = tuple(seat for seat in seats if now.boxes[seat].is_shut)
    stuck = tuple(seat for seat in seats if now.boxes[seat].is_stuck)
    lines: list[str] = [format_html("{} shut the box!", _who(now, shut))] if shut else []
    if len(stuck) == 1:
        box, score = now.boxes[stuck[0]], now.scores[stuck[0]]
        line = "{} is stuck: no way to make {}. Score {}."
        lines.append(format_html(line, _who(now, stuck), box.total, score))
    elif stuck:
        lines.append(format_html("{} are stuck, and keep their scores.", _who(now, stuck)))
    return lines


def seat_just_finished(game: Game) -> int | None:
    """On own dice, whose turn has ended while the next player has yet to roll."""
    now = game.round
    before = (now.seat - 1) % len(now.boxes)
    return before if now.boxes[before].is_finished and not now.box.throws else None


def last_move(game: Game) -> str:
    """For screen readers: the closure that the prompt no longer mentions."""
    action = game.actions[-1] if game.actions else None
    if not isinstance(action, Shut):
        return ""
    if game.setup.shares_dice and not game.setup.is_solo:
        return "Tiles shut."  # which ones stays hidden from the next player
    is_in_prompt = game.round.step is Step.ROLL and game.round.box.throws
    return "" if is_in_prompt else f"Shut {words.plus(action.tiles)}."


def _who(now: Round, seats: tuple[int, ...]) -> str:
    names = [now.setup.players[seat] for seat in seats]
    is_too_long = len(", ".join(names)) > _LONGEST_LIST_OF_NAMES
    return f"{len(seats)} players" if is_too_long else words.names(names)
