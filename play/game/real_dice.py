"""A game with real dice: the faces that the players tap in, and the roll that they make."""

from typing import NamedTuple

from play.board.moves import Move
from play.rules import IllegalAction, Reason, Roll, Round
from play.rules.dice import FACES

FIRST_DIE_ONLY = "1"  # a button's argument: two dice fell, and this player takes the first


class FacePicker(NamedTuple):
    first: int  # the faces that are ticked, or 0
    second: int
    needs_second: bool
    faces: range = FACES


def picker(now: Round, ticked: tuple[int, ...]) -> FacePicker:
    first, second, *_ = (*ticked, 0, 0)
    return FacePicker(first, second, not now.may_roll_one_die or others_want_two(now))


def others_want_two(now: Round) -> bool:
    return not now.chose_one_die.issuperset(set(now.group) - {now.seat})


def roll(now: Round, move: Move) -> Roll:
    if not (move.faces and all(face in FACES for face in move.faces)):
        raise IllegalAction(Reason.FACES_MISSING)
    takes_one = move.argument == FIRST_DIE_ONLY or (len(move.faces) == 1 and now.may_roll_one_die)
    return Roll(1 if takes_one else 2, move.faces)
