"""Where a pupil stands on each step, which one they are on, and whether they could leave it."""

from typing import NamedTuple

from play.classroom.progress.learning import Learning
from play.practice.learning.facts import Pair, Step, step_of
from play.practice.learning.knowledge import (
    ONE_SLIP_IN,
    STATE_NAMES,
    Knowledge,
    State,
    current_step,
    is_ready_to_move_on,
    right_when_last_asked,
)
from play.practice.tasks.plans import Plan, Task

_MARKS = {State.KNOWS: "✓", State.NEEDS_HELP: "!"}


class StepProgress(NamedTuple):
    step: Step
    met: int
    known: int
    needs_help: int

    @classmethod
    def on(cls, step: Step, knowledge: Knowledge) -> "StepProgress":
        states = [knowledge[pair].state for pair in step.pairs if pair in knowledge]
        return cls(step, len(states), states.count(State.KNOWS), states.count(State.NEEDS_HELP))

    @property
    def state(self) -> State | None:
        """None where no fact of the step has been asked."""
        facts = len(self.step.pairs)
        if self.known >= facts - facts // ONE_SLIP_IN:
            return State.KNOWS
        if 4 * self.needs_help > self.met:
            return State.NEEDS_HELP
        return State.LEARNING if self.met else None

    @property
    def mark(self) -> str:
        return _MARKS.get(self.state or State.LEARNING, "")

    @property
    def name(self) -> str:
        return STATE_NAMES[self.state] if self.state else "Not met"

    @property
    def figure(self) -> str:
        if self.state is State.NEEDS_HELP:
            return f"with {self.needs_help} of {self.met}"
        if self.state is State.KNOWS:
            return f"{self.known} of {len(self.step.pairs)}"
        return f"knows {self.known} of {len(self.step.pairs)}"


class MoveOn(NamedTuple):
    to: Step
    right: int
    facts: int


def step_now(learning: Learning) -> Step | None:
    """The step that is set, or that My box has reached. Other tasks go by the answers."""
    plan, knowledge = learning.pupil.plan, learning.knowledge
    if plan.step:
        return plan.step
    if not knowledge:
        return None
    if plan.task is Task.MINE:
        return current_step(knowledge)
    worked_on = _worked_on(knowledge)
    unfinished = [step for step in worked_on if not is_ready_to_move_on(step.pairs, knowledge)]
    return next(iter(unfinished or worked_on[::-1]), None)


def move_on(learning: Learning) -> MoveOn | None:
    """None for a pupil who has more to do, or whose task moves on by itself."""
    plan, knowledge, step = learning.pupil.plan, learning.knowledge, step_now(learning)
    if plan.task is Task.MINE or step is None:
        return None
    finished = _bonds_set(plan) if knowledge.keys() & _bonds_set(plan) else step.pairs
    if not is_ready_to_move_on(finished, knowledge):
        return None
    steps = list(Step)
    first = min(steps.index(step_of(pair) or steps[-1]) for pair in finished)
    ahead = [step for step in steps[first:] if not is_ready_to_move_on(step.pairs, knowledge)]
    if not ahead:
        return None
    return MoveOn(ahead[0], right_when_last_asked(finished, knowledge), len(finished))


def _worked_on(knowledge: Knowledge) -> list[Step]:
    """The steps that are at least half met or, failing that, touched."""
    met = {step: StepProgress.on(step, knowledge).met for step in Step}
    half_met = [step for step in Step if 2 * met[step] >= len(step.pairs)]
    return half_met or [step for step in Step if met[step]]


def _bonds_set(plan: Plan) -> tuple[Pair, ...]:
    if plan.task is not Task.MAKE:
        return ()
    return tuple(Pair(low, plan.size - low) for low in range(plan.size // 2 + 1))
