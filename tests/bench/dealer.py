"""The dealer's figures in docs/practice.md. It times nothing, and is seeded."""

from statistics import mean

from play.learning.facts import Step
from tests.bench.results import Result
from tests.helpers.children import SimulatedPupil
from tests.helpers.dealing import figures_for

ONLY_BY_NAME = True


def measure(folder, scale):
    pupils = max(4, int(100 * scale))
    return [*(_step(step, pupils) for step in Step), _always_right(pupils)]


def _step(step, pupils):
    rolls, from_step, choice, boxes = figures_for(step, pupils)
    least_choice = 0.11 if step in (Step.COUNTING, Step.WITHIN_5) else 0.3
    most_boxes = 9 if step is Step.TEENS else 5
    return Result(
        f"Dealer, {step.label}",
        f"{rolls:.1f} rolls, {from_step:.0%} from the step, {choice:.0%} with a choice, "
        f"all met by box {boxes}",
        f"8 rolls and {most_boxes} boxes, with 82% and {least_choice:.0%}",
        round(rolls, 1) <= 8
        and from_step >= 0.82
        and choice >= least_choice
        and boxes <= most_boxes,
    )


def _always_right(pupils):
    played = [SimulatedPupil(seed, lambda fact: True, (1, 1, 1)).play(8) for seed in range(pupils)]
    past_ten = mean(asked.about.total > 10 for pupil in played for asked in pupil.sums(4))
    without = sum(not any(pupil.learner.shelf) for pupil in played)
    figure = f"{past_ten:.0%} of boxes 4 to 8 pass ten; {without} of {pupils} have no prize"
    return Result("My box, always right", figure, "none without a prize", not without)
