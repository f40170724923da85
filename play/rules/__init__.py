"""The rules of Shut the Box: no Django, no I/O, and nothing that changes in place.

>>> game = Game(Setup(), code="K7QM3XPD").play(Roll(2))
>>> game.round.box.total
10
>>> game.round.closures[-3:]
((2, 8), (3, 7), (4, 6))
>>> sorted(game.play(Shut((3, 7))).round.box.open_tiles)
[1, 2, 4, 5, 6, 8, 9]
"""

from play.rules.actions import Action, Roll, Shut
from play.rules.box import Box, Throw
from play.rules.errors import IllegalAction, Reason
from play.rules.game import Game
from play.rules.house_rules import OneDie, Rules, Scoring
from play.rules.round import Phase, Round
from play.rules.setup import Character, DiceMode, Length, Setup
from play.rules.tiles import Closure, Tiles

__all__ = [
    "Action",
    "Box",
    "Character",
    "Closure",
    "DiceMode",
    "Game",
    "IllegalAction",
    "Length",
    "OneDie",
    "Phase",
    "Reason",
    "Roll",
    "Round",
    "Rules",
    "Scoring",
    "Setup",
    "Shut",
    "Throw",
    "Tiles",
]
