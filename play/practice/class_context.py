"""What a class adds to a practice board: the children at the tablet, their shelf and the pause."""

from typing import NamedTuple

from django.utils.translation import get_language

from play.practice.shelf import Shelf


class Child(NamedTuple):
    name: str
    animal: str
    language: str = ""

    def __str__(self) -> str:
        return f"{self.animal} {self.name}"


class ClassContext(NamedTuple):
    """What a class adds to a turn. Practice with no account uses the defaults."""

    children: tuple[Child, ...] = ()  # whoever's go it is comes first
    shelf: Shelf | None = None  # at the end of a box
    has_had_enough: bool = False  # as many boxes as make a turn
    next_up: Child | None = None  # whom the tablet is calling
    call_lasts: int = 0  # for this many more seconds
    is_at_home: bool = False
    is_paused: bool = False
    manifest: str = ""  # so that a Home Screen icon leads back here

    @property
    def child(self) -> Child | None:
        return next(iter(self.children), None)

    @property
    def heading(self) -> str:
        """What the page round the board was drawn for: its language and its children."""
        return " ".join([get_language(), *sorted(map(str, self.children))])

    def by_seat(self, whose_go: int) -> tuple[Child, ...]:
        return self.children[:: -1 if whose_go else 1]

    @property
    def is_in_class(self) -> bool:
        return bool(self.children) and not self.is_at_home
