"""The two things a player can do."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Roll:
    """Ask for one die or two. On shared dice they fall once everyone with a choice has asked."""

    dice: int = 2

    def __post_init__(self) -> None:
        if self.dice not in (1, 2):
            raise ValueError("A roll is one die or two.")


@dataclass(frozen=True, slots=True)
class Shut:
    tiles: tuple[int, ...]


Action = Roll | Shut
