"""What the enum columns may hold. Functions, so that a new task or label needs no migration."""

from play.learning.evidence import KIND_NAMES, LEVEL_NAMES, OUTCOME_NAMES
from play.learning.facts import Step
from play.practice.tasks.plans import WAYS_NAMES, Task

Choices = list[tuple[str, str]]


def tasks() -> Choices:
    return [(task.value, task.label) for task in Task]


def steps() -> Choices:
    return [(step.value, step.label) for step in Step]


def ways() -> Choices:
    return [(ways.value, str(name)) for ways, name in WAYS_NAMES.items()]


def levels() -> Choices:
    return [(level.value, name) for level, name in LEVEL_NAMES.items()]


def kinds() -> Choices:
    return [(kind.value, name) for kind, name in KIND_NAMES.items()]


def outcomes() -> Choices:
    return [(outcome.value, name) for outcome, name in OUTCOME_NAMES.items()]
