"""The two things a player can do."""

from dataclasses import dataclass

from play.rules.dice import FACES


@dataclass(frozen=True, slots=True)
class Roll:
    """Ask for one die or two. On shared dice they fall once everyone with a choice has asked.

    In a game with real dice, the roll that makes them fall also gives their `faces`.
    """

    dice: int = 2
    faces: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        if self.dice not in (1, 2):
            raise ValueError("A roll is one die or two.")
        if len(self.faces) > 2 or not all(face in FACES for face in self.faces):
            raise ValueError("A roll has two faces at most, each from 1 to 6.")


@dataclass(frozen=True, slots=True)
class Shut:
    tiles: tuple[int, ...]


Action = Roll | Shut
