"""A try on a day's dice as a letter a roll, so that a year of them fits in the session.

The letter is the closure's place among the legal ones, or z for none. A capital means one die.
"""

from datetime import date
from string import ascii_lowercase

from play.household.days import game_for
from play.rules import Game, IllegalAction, Roll, Shut, Throw

_NOTHING_SHUT = "z"


def write_moves(game: Game) -> str:
    def letter(throw: Throw) -> str:
        ways = game.setup.rules.closures(throw.open_before, throw.total)
        small = ascii_lowercase[ways.index(throw.shut)] if throw.shut else _NOTHING_SHUT
        return small.upper() if len(throw.dice) == 1 else small

    return "".join(map(letter, game.round.box.throws))


def read_moves(day: date, moves: str) -> Game:
    """Moves that cannot be read give a full box."""
    game = game_for(day)
    try:
        for letter in moves:
            game = game.play(Roll(1 if letter.isupper() else 2))
            if letter.lower() != _NOTHING_SHUT:
                game = game.play(Shut(game.round.closures[ascii_lowercase.index(letter.lower())]))
    except (IllegalAction, IndexError, ValueError):
        return game_for(day)
    return game
