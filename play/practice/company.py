"""Who is at the tablet, and two children taking it in turns."""

from dataclasses import replace
from typing import NamedTuple

from play.practice.shelf import Shelf
from play.practice.store import Stay
from play.practice.tasks.questions import Ask
from play.practice.turn import Turn


class Child(NamedTuple):
    name: str
    animal: str
    language: str = ""

    def __str__(self) -> str:
        return f"{self.animal} {self.name}"


class Company(NamedTuple):
    """What a class knows and a turn does not. Practice with no account has none of it."""

    children: tuple[Child, ...] = ()  # whoever's go it is comes first
    shelf: Shelf | None = None  # at the end of a box
    has_had_enough: bool = False  # as many boxes as make a turn
    next_up: Child | None = None  # who has not had one
    is_at_home: bool = False
    is_paused: bool = False
    manifest: str = ""  # so that a Home Screen icon leads back here

    @property
    def child(self) -> Child | None:
        return next(iter(self.children), None)

    def by_seat(self, whose_go: int) -> tuple[Child, ...]:
        return self.children[:: -1 if whose_go else 1]

    @property
    def is_in_class(self) -> bool:
        return bool(self.children) and not self.is_at_home


def ends_a_go(before: Turn, after: Turn) -> bool:
    """A sum has been shut, or a roll played out. Whoever ends their box stays to see that."""
    has_moved_on = (after.actions, after.repeated) != (before.actions, before.repeated)
    return has_moved_on and bool(after.asked or after.question.ask is Ask.ROLL)


def passed_on(stay: Stay) -> Stay:
    """To the partner, unless their box is over. Their question is timed from now."""
    if not (stay.saved and stay.partner) or stay.partner.is_over:
        return stay
    swapped = stay.with_turn(replace(stay.partner, asked_at=0))
    return replace(swapped, partner=stay.saved.turn, seat=1 - stay.seat)


def without(stay: Stay, seat: int) -> Stay:
    """One of a pair leaves, and the other plays on alone."""
    staying = stay.turns[seat == stay.seat]
    return replace(stay.with_turn(staying), partner=None, seat=0, dice_game=None)
