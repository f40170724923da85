"""What the board says: whose go it is, what just happened and how it ended."""

from typing import NamedTuple

from django.utils.html import format_html
from django.utils.translation import gettext as _

from play.analysis.solver import solve
from play.board import words
from play.rules import Game, Phase, Scoring, Shut

_LONGEST_LIST_OF_NAMES = 64


class Prompt(NamedTuple):
    headline: str
    detail: str = ""


def prompt(game: Game, adds: bool = False, knows_the_rules: bool = False) -> Prompt:
    """`adds` is for a player who does their own adding, and so is told no total."""
    if game.round.step is Phase.ROLL:
        return _roll_prompt(game)
    if game.round.step is Phase.SHUT:
        return _adding_prompt(game) if adds else _shut_prompt(game)
    return _solo_result(game, adds, knows_the_rules) if game.setup.is_solo else _table_result(game)


def _addressed(game: Game, alone: str, named: str, **gaps: object) -> str:
    if game.setup.is_solo:
        return alone.format(**gaps)
    return format_html(named, name=_name(game, game.round.seat), **gaps)


def _roll_prompt(game: Game) -> Prompt:
    now = game.round
    shut = ""
    if now.box.throws and len(now.group) == 1:
        shut = f"You shut {words.plus(now.box.throws[-1].shut)}."
    if now.may_roll_one_die:
        wait = "The dice roll when everyone has chosen." if len(now.waiting) > 1 else ""
        headline = _addressed(game, "One die or two?", "One die or two, {name}?")
        return Prompt(headline, wait or shut or "You choose.")
    name = _name(game, now.seat)
    if len(now.group) > 1:
        headline = format_html("Roll for everyone, {name}.", name=name)
        return Prompt(headline, "You all get the same dice.")
    if shut:
        return Prompt(_addressed(game, "Roll again.", "Roll again, {name}."), shut)
    if game.setup.is_solo:
        return Prompt("Roll the dice.", "Then shut tiles that add up to them.")
    return Prompt(_over_to(game), "You play until you are stuck.")


def _shut_prompt(game: Game) -> Prompt:
    total = game.round.box.total
    headline = _addressed(game, "You rolled {total}.", "You rolled {total}, {name}.", total=total)
    if game.setup.rules.most_tiles_per_roll:
        return Prompt(headline, f"Pick one or two tiles that make {total}.")
    return Prompt(headline, f"Pick tiles that make {total}.")


def _adding_prompt(game: Game) -> Prompt:
    headline = _addressed(game, "Count the spots.", "Count the spots, {name}.")
    if game.setup.rules.most_tiles_per_roll:
        return Prompt(headline, "Pick one or two tiles that make the same.")
    return Prompt(headline, "Pick tiles that make the same.")


def _solo_result(game: Game, adds: bool, knows_the_rules: bool) -> Prompt:
    box, rules = game.round.box, game.setup.rules
    so_far = f"Match total: {game.totals[0]}." if game.setup.is_match else ""
    if box.is_shut:
        return Prompt("You shut the box!", f"You score 0. Nothing beats that. {so_far}".strip())
    left, score = sorted(box.open_tiles), rules.score(box.open_tiles)
    shows_working = rules.scoring is Scoring.SUM and 1 < len(left) < 6
    scored = f"You score {words.plus(left)} = {score}." if shows_working else f"You score {score}."
    why = "No open tiles match the dice." if adds else words.cannot_make(box.total, rules)
    reminder = "" if knows_the_rules else _("Lower is better.")
    return Prompt(why, " ".join(filter(None, [scored, _good_word(game), so_far or reminder])))


def _good_word(game: Game) -> str:
    """For a score below the average of best play from the same start."""
    rules = game.setup.rules
    average = solve(rules).before_roll(game.setup.starting_tiles(0)).expected_score
    score = rules.score(game.round.box.open_tiles)
    if score > average:
        return ""
    return _("Brilliant!") if score <= average / 2 else _("Well done!")


def _table_result(game: Game) -> Prompt:
    setup, now = game.setup, game.round
    ends_match = setup.is_match and game.is_over
    winners = game.winners if ends_match else now.winners
    gaps = {
        "who": _listed(game, winners) or f"{len(winners)} players",
        "score": min(game.totals) if ends_match else now.lowest_score,
    }
    why = "The lowest score wins."
    if len(winners) > 1:
        headline = "{who} share the round on {score}."
        if ends_match:
            headline = "{who} share the match on {score}."
        why = "Equal scores share the win."
        if setup.shares_dice:
            why = "On the same dice, equally good choices often tie."
    elif ends_match:
        headline = "{who} wins the match with {score}."
    elif now.boxes[winners[0]].is_shut:
        headline, why = "{who} shut the box!", "That wins the round."
    else:
        headline = "{who} wins the round with {score}."
    return Prompt(format_html(headline, **gaps), why)


def passing_on(game: Game, mover: int) -> Prompt:
    """It names no tile, since the next player may be listening."""
    if mover == game.setup.computer_seat:  # it moves last, so everybody has chosen
        return Prompt(_computers_closure(game), _over_to(game))
    if game.is_computers_turn:
        return Prompt(format_html(_("{name} has moved."), name=_name(game, mover)), _over_to(game))
    return Prompt(
        format_html("{name} has moved.", name=_name(game, mover)),
        format_html("Pass the box to {name}.", name=_name(game, game.round.seat)),
    )


def computers_go(game: Game) -> Prompt:
    now, hurry = game.round, _("Tap to hurry.")
    name = _name(game, now.seat)
    if now.step is Phase.SHUT:
        headline = format_html(_("{name} needs {total}."), name=name, total=now.box.total)
        return Prompt(headline, hurry)
    if game.last_mover == now.seat:
        return Prompt(_computers_closure(game), hurry)
    if now.may_roll_one_die:
        return Prompt(format_html(_("One die or two, {name}?"), name=name), hurry)
    return Prompt(_over_to(game), hurry)


def _computers_closure(game: Game) -> str:
    tiles = words.plus(game.round.boxes[-1].throws[-1].shut)
    return format_html(_("{name} shut {tiles}."), name=_name(game, -1), tiles=tiles)


def _over_to(game: Game) -> str:
    return format_html(_("Over to {name}."), name=_name(game, game.round.seat))


def switching(size: int, is_full: bool) -> Prompt:
    """`is_full` says that no more games can wait."""
    headline = _("Switch to %(size)d tiles?") % {"size": size}
    if is_full:
        return Prompt(headline, _("This game will wait, and the oldest of the five will go."))
    return Prompt(headline, _("This game will wait for you."))


def asking_for_score(game: Game, seat: int) -> Prompt:
    headline = "You are stuck. What is your score?"
    if not game.setup.is_solo:
        headline = format_html("Stuck! What is your score, {name}?", name=_name(game, seat))
    if game.setup.rules.scoring is Scoring.COUNT:
        return Prompt(headline, "Count your open tiles.")
    return Prompt(headline, "Add up your open tiles.")


def finished(game: Game, seats: tuple[int, ...], adds: bool = False) -> Prompt:
    """For those whose go has just ended. Where there are several, their cards name them all."""
    box, score = game.round.boxes[seats[0]], game.round.scores[seats[0]]
    who = _listed(game, seats)
    if box.is_shut:
        return Prompt(format_html("{who} shut the box!", who=who), "Score 0. Nothing beats that.")
    if len(seats) > 1:
        headline = format_html("{who} are stuck.", who=who) if who else "These players are stuck."
        return Prompt(headline, "No tiles match their dice. They keep their scores.")
    headline = "{who} is stuck." if adds else "{who} is stuck: no way to make {total}."
    return Prompt(format_html(headline, who=who, total=box.total), f"Score {score}.")


def last_move(game: Game) -> str:
    """For screen readers: the closure that the prompt no longer mentions."""
    action = game.actions[-1] if game.actions else None
    if not isinstance(action, Shut):
        return ""
    if game.last_mover == game.setup.computer_seat:
        return "" if game.is_computers_turn else _computers_closure(game)
    if game.setup.shares_dice and not game.setup.is_solo:
        return "Tiles shut."  # which ones stays hidden from the next player
    is_in_prompt = game.round.step is Phase.ROLL and game.round.box.throws
    return "" if is_in_prompt else f"Shut {words.plus(action.tiles)}."


def _name(game: Game, seat: int) -> str:
    return words.name(game.setup.players[seat])


def _listed(game: Game, seats: tuple[int, ...]) -> str:
    """Their names, or nothing when so many would push the box off a phone."""
    names = [game.setup.players[seat] for seat in seats]
    return "" if len(", ".join(names)) > _LONGEST_LIST_OF_NAMES else words.names(names)
