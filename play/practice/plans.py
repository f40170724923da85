"""What the teacher chose: a task and a support level."""

from dataclasses import dataclass
from enum import StrEnum

GAME_SIZES = (9, 12)
TARGETS = range(5, 21)


class Task(StrEnum):
    GAME = "game"
    MAKE = "make"


class Level(StrEnum):
    SHOW = "show"
    TRY = "try"
    OWN = "own"


LEVEL_NAMES = {Level.SHOW: "Show me", Level.TRY: "I’ll try", Level.OWN: "On my own"}


@dataclass(frozen=True)
class Plan:
    task: Task
    size: int  # how many tiles in the game, or the N of Make N
    level: Level = Level.TRY
    on_whiteboard: bool = False

    def __post_init__(self) -> None:
        if self.size not in (TARGETS if self.is_make else GAME_SIZES):
            raise ValueError("There is no such task.")

    @property
    def is_make(self) -> bool:
        return self.task is Task.MAKE

    @property
    def name(self) -> str:
        return f"Make {self.size}" if self.is_make else f"The game, {self.size} tiles"

    @property
    def level_name(self) -> str:
        return LEVEL_NAMES[self.level]

    @property
    def parts(self) -> range:
        """The parts that Make N shows. With their partners they cover every bond of N."""
        return range(min(self.size, 10) + 1)

    @property
    def tiles(self) -> range:
        return range(max(0, self.size - 10) if self.is_make else 1, self.size + 1)
