"""A task is a value that answers every question about itself.

To add one, name it in `plans.Task`, and write the module of that name here, with a `DEFINITION`.
"""

from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # each of these needs a plan, and a plan needs this module
    from play.practice.evidence import Fact
    from play.practice.facts import Asked
    from play.practice.knowledge import Knowledge
    from play.practice.plans import Plan
    from play.practice.questions import Question
    from play.practice.turn import Turn
    from play.rules import Closure
    from play.web.pictures import Scene


@dataclass(frozen=True, kw_only=True)
class Definition:
    # For the teacher.
    label: str
    about: str  # follows the label and a colon
    name: Callable[["Plan"], str]
    child_name: str = ""  # where the name is not for a child to see
    settings: tuple[str, ...] = ()  # which of "step", "ways" and "facts" its plan has
    size_field: str = ""  # the form field that gives its size, if it has one
    sizes: Container[int] = (0,)
    is_offered: bool = True  # on the form, and not only by a link
    needs_a_pupil: bool = False

    # The box.
    deal: Callable[["Plan", str, "Knowledge"], tuple["Asked", ...]]  # its sums, from a seed
    tiles: Callable[["Plan", tuple["Asked", ...]], Sequence[int]]
    question: Callable[["Turn"], "Question"]
    scene: Callable[["Turn"], "Scene"]
    hint: Callable[["Turn"], "Scene"]
    ways: Callable[["Turn"], list[tuple[int, ...]]] | None = None  # for "Show combinations"
    shows_part: bool = False

    # What an answer is about, given the tiles that were rightly shut, if any.
    fact: Callable[["Turn", "Closure"], "Fact"]
    to_repeat: Callable[["Turn", "Closure"], "Asked | None"]
    counts_after_help: bool = False  # a fact that the box asks again, another way
    repeats_at_once: bool = True  # or else the ending offers them


@cache
def definition_of(task: str) -> Definition:
    """Raises LookupError for a task with no module, so that it cannot pass for another."""
    name = f"{__name__}.{task}"
    try:
        definition: Definition = import_module(name).DEFINITION
    except ModuleNotFoundError as error:
        if error.name != name:
            raise
        raise LookupError(f"There is no task called {task}.") from error
    return definition
