"""What the board says: whose go it is, what just happened and how it ended."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from play.analysis.solver import solve
from play.board import words
from play.board.pictures import Scene
from play.rules import Game, Phase, Scoring, Shut

_LONGEST_LIST_OF_NAMES = 64


def prompt(game: Game, adds: bool = False, knows_the_rules: bool = False) -> Scene:
    """`adds` is for a player who does their own adding, and so is told no total."""
    if game.round.wants_faces:
        return _roll_prompt(game)._replace(detail=_("Roll your own dice, and tap what they show."))
    if game.round.step is Phase.ROLL:
        return _roll_prompt(game)
    if game.round.step is Phase.SHUT:
        return _adding_prompt(game) if adds else _shut_prompt(game)
    return _solo_result(game, adds, knows_the_rules) if game.setup.is_solo else _table_result(game)


def _addressed(game: Game, alone: str, named: str, **gaps: object) -> str:
    if game.setup.is_solo:
        return alone % gaps
    return words.filled(named, name=_name(game, game.round.seat), **gaps)


def _roll_prompt(game: Game) -> Scene:
    now = game.round
    shut = ""
    if now.box.throws and len(now.group) == 1:
        shut = _("You shut %(tiles)s.") % {"tiles": words.plus(now.box.throws[-1].shut)}
    if now.may_roll_one_die:
        wait = _("The dice roll when everyone has chosen.") if len(now.waiting) > 1 else ""
        headline = _addressed(game, _("One die or two?"), _("One die or two, %(name)s?"))
        return Scene(headline, wait or shut or _("You choose."))
    name = _name(game, now.seat)
    if len(now.group) > 1:
        headline = words.filled(_("Roll for everyone, %(name)s."), name=name)
        return Scene(headline, _("You all get the same dice."))
    if shut:
        return Scene(_addressed(game, _("Roll again."), _("Roll again, %(name)s.")), shut)
    if game.setup.is_solo:
        return Scene(_("Roll the dice."), _("Then shut tiles that add up to them."))
    return Scene(_over_to(game), _("You play until you are stuck."))


def _shut_prompt(game: Game) -> Scene:
    total = game.round.box.total
    headline = _addressed(
        game, _("You rolled %(total)s."), _("You rolled %(total)s, %(name)s."), total=total
    )
    if game.setup.rules.most_tiles_per_roll:
        return Scene(headline, _("Pick one or two tiles that make %(total)d.") % {"total": total})
    return Scene(headline, _("Pick tiles that make %(total)d.") % {"total": total})


def _adding_prompt(game: Game) -> Scene:
    headline = _addressed(game, _("Count the dots."), _("Count the dots, %(name)s."))
    if game.setup.rules.most_tiles_per_roll:
        return Scene(headline, _("Pick one or two tiles that make the same."))
    return Scene(headline, _("Pick tiles that make the same."))


def _solo_result(game: Game, adds: bool, knows_the_rules: bool) -> Scene:
    box, rules = game.round.box, game.setup.rules
    so_far = _("Match total: %(total)d.") % {"total": game.totals[0]} if game.setup.is_match else ""
    if box.is_shut:
        return Scene(
            _("You shut the box!"),
            " ".join([_("You score 0. Nothing beats that."), so_far]).strip(),
        )
    left, score = sorted(box.open_tiles), rules.score(box.open_tiles)
    shows_working = rules.scoring is Scoring.SUM and 1 < len(left) < 6
    scored = _("You score %(tiles)s = %(score)d.") if shows_working else _("You score %(score)d.")
    scored %= {"tiles": words.plus(left), "score": score}
    why = _("No open tiles match the dice.") if adds else words.cannot_make(box.total, rules)
    reminder = "" if knows_the_rules else _("Lower is better.")
    return Scene(why, " ".join(filter(None, [scored, _good_word(game), so_far or reminder])))


def _good_word(game: Game) -> str:
    """Praise for a score below the average of best play from the same start, or ""."""
    rules = game.setup.rules
    average = solve(rules).before_roll(game.setup.starting_tiles(0)).expected_score
    score = rules.score(game.round.box.open_tiles)
    if score > average:
        return ""
    return _("Brilliant!") if score <= average / 2 else _("Well done!")


def _table_result(game: Game) -> Scene:
    setup, now = game.setup, game.round
    ends_match = setup.is_match and game.is_over
    winners = game.winners if ends_match else now.winners
    gaps = {
        "who": _listed(game, winners),
        "players": len(winners),
        "score": min(game.totals) if ends_match else now.lowest_score,
    }
    why = _("The lowest score wins.")
    if len(winners) > 1:
        headline = _shared_win(len(winners), ends_match, are_named=bool(gaps["who"]))
        why = _("Equal scores share the win.")
        if setup.shares_dice:
            why = _("On the same dice, equally good choices often tie.")
    elif ends_match:
        headline = _("%(who)s wins the match with %(score)s.")
    elif now.boxes[winners[0]].is_shut:
        headline, why = _("%(who)s shut the box!"), _("That wins the round.")
    else:
        headline = _("%(who)s wins the round with %(score)s.")
    return Scene(words.filled(headline, **gaps), why)


def _shared_win(players: int, ends_match: bool, are_named: bool) -> str:
    if are_named and ends_match:
        return _("%(who)s share the match on %(score)s.")
    if are_named:
        return _("%(who)s share the round on %(score)s.")
    if ends_match:
        return ngettext(
            "%(players)s player wins the match with %(score)s.",
            "%(players)s players share the match on %(score)s.",
            players,
        )
    return ngettext(
        "%(players)s player wins the round with %(score)s.",
        "%(players)s players share the round on %(score)s.",
        players,
    )


def last_result(game: Game) -> str:
    """For a game that was replaced before its result came on show."""
    return words.filled(_("The last game: %(result)s"), result=_table_result(game).headline)


def passing_on(game: Game, mover: int) -> Scene:
    """The prompt while the box passes on. It names no tile, as the next player may hear it."""
    if mover == game.setup.computer_seat:  # it moves last, so everybody has chosen
        return Scene(_computers_closure(game), _over_to(game))
    if game.is_computers_turn:
        return Scene(
            words.filled(_("%(name)s has moved."), name=_name(game, mover)), _over_to(game)
        )
    return Scene(
        words.filled(_("%(name)s has moved."), name=_name(game, mover)),
        words.filled(_("Pass the box to %(name)s."), name=_name(game, game.round.seat)),
    )


def computers_go(game: Game) -> Scene:
    now, hurry = game.round, _("Tap to hurry.")
    name = _name(game, now.seat)
    if now.step is Phase.SHUT:
        headline = words.filled(_("%(name)s needs %(total)s."), name=name, total=now.box.total)
        return Scene(headline, hurry)
    if game.last_mover == now.seat:
        return Scene(_computers_closure(game), hurry)
    if now.may_roll_one_die:
        return Scene(words.filled(_("One die or two, %(name)s?"), name=name), hurry)
    return Scene(_over_to(game), hurry)


def _computers_closure(game: Game) -> str:
    tiles = words.plus(game.round.boxes[-1].throws[-1].shut)
    return words.filled(_("%(name)s shut %(tiles)s."), name=_name(game, -1), tiles=tiles)


def _over_to(game: Game) -> str:
    return words.filled(_("Over to %(name)s."), name=_name(game, game.round.seat))


def switching(size: int) -> Scene:
    """The question before a change of box."""
    headline = ngettext("Switch to %(size)d tile?", "Switch to %(size)d tiles?", size)
    headline %= {"size": size}
    return Scene(headline, _("This game will wait for you."))


def asking_for_score(game: Game, seat: int) -> Scene:
    headline = _("You are stuck. What is your score?")
    if not game.setup.is_solo:
        headline = words.filled(_("Stuck! What is your score, %(name)s?"), name=_name(game, seat))
    if game.setup.rules.scoring is Scoring.COUNT:
        return Scene(headline, _("Count your open tiles."))
    return Scene(headline, _("Add up your open tiles."))


def finished(game: Game, seats: tuple[int, ...], adds: bool) -> Scene:
    """The prompt for players whose go has just ended."""
    box, score = game.round.boxes[seats[0]], game.round.scores[seats[0]]
    who = _listed(game, seats)
    if box.is_shut:
        return Scene(
            words.filled(_("%(who)s shut the box!"), who=who), _("Score 0. Nothing beats that.")
        )
    if len(seats) > 1:
        headline = (
            words.filled(_("%(who)s are stuck."), who=who) if who else _("These players are stuck.")
        )
        return Scene(headline, _("No tiles match their dice. They keep their scores."))
    headline = _("%(who)s is stuck.") if adds else _("%(who)s is stuck: no way to make %(total)s.")
    return Scene(
        words.filled(headline, who=who, total=box.total), _("Score %(score)s.") % {"score": score}
    )


def last_move(game: Game) -> str:
    """For screen readers: the closure that the prompt no longer mentions."""
    action = game.actions[-1] if game.actions else None
    if not isinstance(action, Shut):
        return ""
    if game.last_mover == game.setup.computer_seat:
        return "" if game.is_computers_turn else _computers_closure(game)
    if game.setup.shares_dice and not game.setup.is_solo:
        return _("Tiles shut.")  # which ones stays hidden from the next player
    is_in_prompt = game.round.step is Phase.ROLL and game.round.box.throws
    return "" if is_in_prompt else _("Shut %(tiles)s.") % {"tiles": words.plus(action.tiles)}


def _name(game: Game, seat: int) -> str:
    return words.name(game.setup.players[seat])


def _listed(game: Game, seats: tuple[int, ...]) -> str:
    """The players' names as a list, or "" when so many would push the box off a phone."""
    names = [game.setup.players[seat] for seat in seats]
    return "" if len(", ".join(names)) > _LONGEST_LIST_OF_NAMES else words.names(names)
