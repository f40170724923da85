"""Find a child's step. Their first boxes leap ahead on success, and drop back on a miss."""

from collections import Counter
from dataclasses import dataclass, field

from play.learning.evidence import Outcome
from play.learning.facts import STEPS, NumberFact, Step, step_of
from play.learning.knowledge import is_over_a_third

PLACING_BOXES = 5
ENOUGH_TO_TELL = 2  # facts of a step: one could be luck, or a slip
_NEAR, _FAR = (0, 1), (1, 3)  # how far ahead of the child's step a box looks


def is_shaky(missed: int, met: int) -> bool:
    return missed >= ENOUGH_TO_TELL and is_over_a_third(missed, met)


@dataclass
class Placement:
    start: Step = Step.COUNTING
    boxes: int = 0  # of My box, since placing began
    latest: dict[NumberFact, Outcome] = field(default_factory=dict)  # since then, in any task
    slips: int = 0  # in the last of those boxes

    @property
    def is_over(self) -> bool:
        return self.boxes >= PLACING_BOXES

    @property
    def step(self) -> Step:
        """The step after the last that the child has shown, or an earlier one that is shaky."""
        met = Counter(map(step_of, self.latest))
        right, missed = self._steps_with(Outcome.FIRST_TIME), self._steps_with(Outcome.HELPED)
        place = start = STEPS.index(self.start)
        after_shown = 0
        for index, step in enumerate(STEPS):
            if is_shaky(missed[step], met[step]):
                place = index - 1 if index <= start else start
                break
            if right[step] >= ENOUGH_TO_TELL:
                after_shown = index + 1
        return STEPS[min(max(place, after_shown), len(STEPS) - 1)]

    @property
    def steps_to_sample(self) -> tuple[Step, ...]:
        """The two steps that the next box tries out. Two slips stop it, or one by a beginner."""
        here = STEPS.index(self.step)
        if self.is_over or self.slips >= (ENOUGH_TO_TELL if here > 1 else 1):
            return ()
        last = STEPS.index(Step.BONDS_TO_20) if self.step not in STEPS[-2:] else len(STEPS) - 1
        ahead = _FAR if self.latest and not self.slips else _NEAR
        return tuple(dict.fromkeys(STEPS[min(here + steps, last)] for steps in ahead))

    def _steps_with(self, outcome: Outcome) -> Counter[Step]:
        return Counter(step_of(fact) for fact, latest in self.latest.items() if latest is outcome)
