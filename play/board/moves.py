"""One press of a button on a board, whether the board is a game's or a practice turn's."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from django.http import QueryDict

from play.base.http import numbers_among, small_number
from play.rules import IllegalAction, Reason
from play.rules.setup import MOST_PLAYERS

FACE_FIELDS = ("first_die", "second_die")


class Verb(StrEnum):
    """What a button posts as `action`. Each board has one table of those that it understands."""

    UNKNOWN = ""
    # On both boards.
    ROLL_ONE = "roll-1"
    ROLL_TWO = "roll-2"
    SHUT = "shut"
    PICK = "pick"
    DIGIT = "digit"
    COMBINATIONS = "combinations"
    # In the game.
    BOARD = "board"
    CARRY_ON = "carry-on"
    SCORE = "score"
    FACES = "faces"
    TAKE_BACK = "take-back"
    RETRY = "retry"
    RETRY_FROM = "retry-from"
    NEW_DICE = "new-dice"
    NEXT_ROUND = "next-round"
    OWN_DICE = "own-dice"
    SWITCH = "switch"
    SWITCH_ANYWAY = "switch-anyway"
    LAST_GAME = "last-game"
    LAYOUT = "layout"
    COMPUTER = "computer"
    QUICK = "quick"
    # In practice.
    NUMBER = "number"
    STUCK = "stuck"
    HELP = "help"
    HIDE_COMBINATIONS = "hide-combinations"
    ANOTHER_BOX = "another-box"
    STILL_HERE = "still-here"
    ASK_NEXT_PUPIL = "ask-next-pupil"
    NEXT_PUPIL = "next-pupil"

    @classmethod
    def _missing_(cls, value: object) -> "Verb":
        return cls.UNKNOWN


@dataclass(frozen=True)
class Move:
    verb: Verb
    argument: str  # what follows the colon in a button's value, such as "pick:3+5"
    ticked: tuple[int, ...]
    has_unknown_tile: bool
    typed: str  # on the number pad
    panel: str  # what was open on the board, such as the combinations
    help_step: int
    racks: Mapping[int, tuple[int, ...]]  # round the table, what each other seat has ticked
    faces: tuple[int, ...]  # of real dice, with 0 for one that is missing or is no number

    @classmethod
    def read(cls, fields: QueryDict) -> Self:
        """Read a move from a post or an address. It refuses nothing: the rules do, and say why."""

        def text(name: str) -> str:
            return fields.get(name, "").strip()

        verb, _, argument = text("action").partition(":")
        ticked = numbers_among(fields.getlist("tile"))
        first, second = (small_number(text(name)) or 0 for name in FACE_FIELDS)
        return cls(
            verb=Verb(verb),
            argument=argument,
            ticked=ticked,
            has_unknown_tile=len(ticked) != len(fields.getlist("tile")),
            typed=text("number"),
            panel=text("show"),
            help_step=small_number(text("helped")) or 0,
            racks={
                seat: numbers_among(fields.getlist(rack_field(seat)))
                for seat in range(MOST_PLAYERS)
                if rack_field(seat) in fields
            },
            faces=(first, second) if text("second_die") else (first,) * bool(first),
        )

    def tiles_to_shut(self) -> tuple[int, ...]:
        if self.has_unknown_tile:
            raise IllegalAction(Reason.UNKNOWN_TILE)
        return self.ticked

    @property
    def number(self) -> int | None:
        return small_number(self.typed)


def rack_field(seat: int) -> str:
    return f"tile_{seat + 1}"


def is_current(form: QueryDict, game_id: str, revision: int) -> bool:
    return form.get("game", "") == game_id and form.get("revision") == str(revision)
