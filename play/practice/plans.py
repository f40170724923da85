"""What the teacher chose: a task, its settings and a support level."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from play.practice.facts import PAIRS, Pair, Step, Way
from play.practice.tasks import Definition, definition_of

GAME_SIZES = (9, 12)
TARGETS = range(5, 21)
MOST_FACTS = 12


class Task(StrEnum):
    """In the order that forms offer them. Each value names a module in play/practice/tasks."""

    MINE = "mine"
    STEP = "step"
    MAKE = "make"
    GAME = "game"
    FACTS = "facts"

    @property
    def label(self) -> str:
        return definition_of(self).label

    @property
    def about(self) -> str:
        return definition_of(self).about


class Level(StrEnum):
    SHOW = "show"
    TRY = "try"
    OWN = "own"


LEVEL_NAMES = {Level.SHOW: "Show me", Level.TRY: "I’ll try", Level.OWN: "On my own"}


class Ways(StrEnum):
    ADD = "add"
    TAKE = "take"
    BOTH = "both"

    @property
    def allowed(self) -> tuple[Way, ...]:
        return {Ways.ADD: (Way.TOTAL, Way.PART), Ways.TAKE: (Way.TAKE,)}.get(self, tuple(Way))


WAYS_NAMES = {Ways.BOTH: "Adding and taking away", Ways.ADD: "Adding", Ways.TAKE: "Taking away"}


@dataclass(frozen=True)
class Plan:
    task: Task
    size: int = 0  # how many tiles in the game, or the N of Make N
    level: Level = Level.TRY
    on_whiteboard: bool = False
    step: Step | None = None
    ways: Ways = Ways.BOTH
    facts: tuple[Pair, ...] = ()
    reads_aloud: bool = False

    def __post_init__(self) -> None:
        settings = self.definition.settings
        if (
            self.size not in self.definition.sizes
            or bool(self.step) != ("step" in settings)
            or bool(self.facts) != ("facts" in settings)
            or len(self.facts) > MOST_FACTS
            or not all(pair in PAIRS for pair in self.facts)
        ):
            raise ValueError("There is no such task.")

    @classmethod
    def stored(
        cls,
        task: str,
        size: int | None,
        level: str,
        step: str = "",
        ways: str = "",
        reads_aloud: bool = False,
        facts: tuple[Pair, ...] = (),
    ) -> "Plan":
        """From a row or a form, ignoring whatever its task does not use."""
        definition = definition_of(Task(task))
        return cls(
            Task(task),
            (size or 0) if definition.size_field else 0,
            Level(level),
            step=Step(step) if "step" in definition.settings else None,
            ways=Ways(ways) if ways and "ways" in definition.settings else Ways.BOTH,
            facts=facts if "facts" in definition.settings else (),
            reads_aloud=reads_aloud,
        )

    @property
    def columns(self) -> dict[str, str | int]:
        """The task and its settings, as a class, a pupil or a turn stores them."""
        return {"task": self.task, "size": self.size, "step": self.step or "", "ways": self.ways}

    @property
    def definition(self) -> Definition:
        return definition_of(self.task)

    @property
    def name(self) -> str:
        return self.definition.name(self)

    @property
    def child_name(self) -> str:
        return self.definition.child_name or self.name

    @property
    def level_name(self) -> str:
        return LEVEL_NAMES[self.level]

    @property
    def is_make(self) -> bool:
        """For programs written against version 1.0. Our own code asks the definition."""
        return self.task is Task.MAKE

    @property
    def parts(self) -> range:
        """The parts that Make N shows. With their partners they cover every bond of N."""
        return range(min(self.size, 10) + 1)

    @property
    def tiles(self) -> Sequence[int]:
        """Empty where the tiles depend on the sums that a turn is dealt."""
        return self.definition.tiles(self, ())
