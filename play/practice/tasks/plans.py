"""What the teacher chose: a task, its settings and a support level."""

from collections.abc import Container, Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext_lazy

from play.base.text import Text
from play.learning.deck import Deck, deck_of, my_deck
from play.learning.evidence import LEVEL_NAMES, Level
from play.learning.facts import PAIRS, Asked, Pair, Step, Sum, Way, write_fact
from play.learning.knowledge import Goal
from play.learning.learner import Learner, PlayedBox

GAME_SIZES = (9, 12)
TARGETS = range(5, 21)
MOST_FACTS = 12


class Task(StrEnum):
    """The tasks, in the order that forms offer them."""

    MINE = "mine"
    STEP = "step"
    MAKE = "make"
    GAME = "game"
    FACTS = "facts"

    @property
    def label(self) -> str:
        return str(TRAITS[self].label)

    @property
    def about(self) -> str:
        return str(TRAITS[self].about)


class Traits(NamedTuple):
    """How one task differs from the others."""

    label: Text
    about: Text
    name: Text  # of a plan, with gaps for its size, step and ways
    child_name: Text = ""  # where the name is not for a child to see
    settings: tuple[str, ...] = ()  # which of "step", "ways" and "facts" its plan has
    size_field: str = ""  # the form field that gives its size, if it has one
    sizes: Container[int] = (0,)
    is_offered: bool = True  # on the form, and not only by a link
    needs_a_pupil: bool = False
    lists_ways: bool = False  # for "Show combinations"
    shows_part: bool = False
    only_adds: bool = False


TRAITS = {
    Task.MINE: Traits(
        label=gettext_lazy("My box"),
        about=gettext_lazy(
            "My box: it finds each child’s level, from counting dots to tens that make 100, "
            "and follows them."
        ),
        name=gettext_lazy("My box"),
        needs_a_pupil=True,
    ),
    Task.STEP: Traits(
        label=gettext_lazy("A step"),
        about=gettext_lazy(
            "A step: one family of facts, asked as 3 + 4 = ?, 3 + ? = 7 and 7 − 3 = ?."
        ),
        name=gettext_lazy("%(step)s: %(ways)s"),
        child_name=gettext_lazy("Number box"),
        settings=("step", "ways"),
    ),
    Task.MAKE: Traits(
        label=gettext_lazy("Make a number"),
        about=gettext_lazy(
            "Make a number: one part is shown, and the child shuts its partner. "
            "Every bond comes up once."
        ),
        name=gettext_lazy("Make %(size)d"),
        size_field="target",
        sizes=TARGETS,
        lists_ways=True,
        shows_part=True,
        only_adds=True,
    ),
    Task.GAME: Traits(
        label=gettext_lazy("The game"),
        about=gettext_lazy("The game: roll the dice, and shut tiles that add up to the total."),
        name=ngettext_lazy("The game, %(size)d tile", "The game, %(size)d tiles", "size"),
        size_field="tiles",
        sizes=GAME_SIZES,
        only_adds=True,
        lists_ways=True,
    ),
    Task.FACTS: Traits(
        label=gettext_lazy("Chosen facts"),
        about=gettext_lazy("Chosen facts: the dice deal these facts."),
        name=gettext_lazy("Chosen facts"),
        child_name=gettext_lazy("Number box"),
        settings=("facts", "ways"),
        is_offered=False,
    ),
}


class Ways(StrEnum):
    ADD = "add"
    TAKE = "take"
    BOTH = "both"

    @property
    def allowed(self) -> tuple[Way, ...]:
        return {Ways.ADD: (Way.TOTAL, Way.PART), Ways.TAKE: (Way.TAKE,)}.get(self, tuple(Way))


def ways_asked(task: Task, ways: Ways) -> tuple[Way, ...]:
    return (Ways.ADD if TRAITS[task].only_adds else ways).allowed


WAYS_NAMES = {
    Ways.BOTH: gettext_lazy("Adding and taking away"),
    Ways.ADD: gettext_lazy("Adding"),
    Ways.TAKE: gettext_lazy("Taking away"),
}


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
    language: str = ""  # or else the browser's
    lesson: int = 0  # the id of the class that a whiteboard leads back to

    def __post_init__(self) -> None:
        settings = self.traits.settings
        if (
            self.size not in self.traits.sizes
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
        """A plan from a row or a form, ignoring any setting that its task does not use."""
        traits = TRAITS[Task(task)]
        return cls(
            Task(task),
            (size or 0) if traits.size_field else 0,
            Level(level),
            step=Step(step) if "step" in traits.settings else None,
            ways=Ways(ways) if ways and "ways" in traits.settings else Ways.BOTH,
            facts=facts if "facts" in traits.settings else (),
            reads_aloud=reads_aloud,
        )

    @classmethod
    def of_sums(cls, sums: Iterable[Sum]) -> "Plan":
        """A box of the first twelve of these facts, asked the same ways. Dots give How many?."""
        asked = [each for each in sums if isinstance(each, Asked) and each.total]
        if not asked:
            return cls(Task.STEP, step=Step.COUNTING)
        taking = [each.way is Way.TAKE for each in asked]
        ways = Ways.TAKE if all(taking) else Ways.BOTH if any(taking) else Ways.ADD
        facts = tuple(dict.fromkeys(each.pair for each in asked))
        return cls(Task.FACTS, facts=facts[:MOST_FACTS], ways=ways)

    @property
    def columns(self) -> dict[str, str | int]:
        """The task and its settings, as a class stores them."""
        return {"task": self.task, "size": self.size, "step": self.step or "", "ways": self.ways}

    @property
    def own_columns(self) -> dict[str, str | int]:
        """The columns of a pupil or a turn, which can also hold chosen facts."""
        return self.columns | {"facts": ",".join(map(write_fact, self.facts))}

    @property
    def traits(self) -> Traits:
        return TRAITS[self.task]

    @property
    def name(self) -> str:
        if self.step is Step.COUNTING:  # it neither adds nor takes away
            return _(self.step.label)
        step, ways = _(self.step.label) if self.step else "", WAYS_NAMES[self.ways].lower()
        return self.traits.name % {"size": self.size, "step": step, "ways": ways}

    @property
    def child_name(self) -> str:
        return str(self.traits.child_name) or self.name

    @property
    def level_name(self) -> str:
        return _(LEVEL_NAMES[self.level])

    @property
    def bonds(self) -> tuple[Pair, ...]:
        """The number bonds that Make N covers."""
        return tuple(Pair(low, self.size - low) for low in range(self.size // 2 + 1))

    def step_for(self, learner: Learner) -> Step | None:
        """The step that this plan practises, or None where the task is not a step."""
        return learner.step if self.task is Task.MINE else self.step

    def deck_for(self, learner: Learner, seed: str) -> Deck | None:
        """What the dealer deals from, or None in Make N and the game with fair dice."""
        if self.task is Task.MINE:
            return my_deck(learner, seed)
        facts = self.step.facts if self.step else self.facts
        return deck_of(facts, self.ways.allowed, learner, seed) if facts else None

    def box(self, box_id: str, is_check: bool = False) -> PlayedBox:
        """What a child's summary needs to know of a box of this plan."""
        is_mine, is_game = self.task is Task.MINE, self.task is Task.GAME
        ways = ways_asked(self.task, self.ways)
        return PlayedBox(box_id, ways, is_mine, is_game, self.level is Level.AUTO, is_check)

    def goal_for(self, learner: Learner) -> Goal:
        step = self.step_for(learner)
        facts = step.facts if step else self.bonds if self.task is Task.MAKE else self.facts
        return Goal(facts, ways_asked(self.task, self.ways))
