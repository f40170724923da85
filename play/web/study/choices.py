"""One decision against its alternatives, as the review and the puzzles both show it."""

from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from play.analysis.review import Decision, Option
from play.rules import Closure, Roll, Shut, Tiles
from play.web import figures, words


class Way(NamedTuple):
    name: str
    tiles: Closure
    expected_score: Decimal
    is_chosen: bool
    is_best: bool
    is_equal: bool  # to another way


@dataclass(frozen=True)
class Choice:
    decision: Decision
    size: int
    open_tiles: Tiles

    @property
    def is_about_dice(self) -> bool:
        return isinstance(self.decision.chosen.action, Roll)

    @property
    def cost(self) -> Decimal:
        return figures.cost_of(self.decision)

    @property
    def judgement(self) -> str:
        decision = self.decision
        if decision.is_forced:
            return "Forced: there was only one way."
        if decision.cost:
            return f"This choice cost {figures.points(self.cost)}."
        if decision.best in decision.equal_options:
            return "Equal best: nothing was better."
        return "Best choice."

    @property
    def ways(self) -> list[Way]:
        """Best first."""
        return [self._way(option) for option in self.decision.options]

    @property
    def main_ways(self) -> list[Way]:
        return [way for way in self.ways if way.is_best or way.is_chosen]

    @property
    def other_ways(self) -> list[Way]:
        return [way for way in self.ways if not (way.is_best or way.is_chosen)]

    def _way(self, option: Option) -> Way:
        decision, action = self.decision, option.action
        is_lowest = option.expected_score == decision.best.expected_score
        return Way(
            name=words.action(action),
            tiles=action.tiles if isinstance(action, Shut) else (),
            expected_score=figures.rounded(option.expected_score),
            is_chosen=option == decision.chosen,
            is_best=is_lowest and not decision.is_forced,
            is_equal=option in decision.equal_options,
        )
