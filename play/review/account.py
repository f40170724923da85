"""The review of one try by one player, which compares each decision with its alternatives."""

from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from play.analysis.review import (
    Decision,
    Option,
    Parting,
    Review,
    ReviewedRoll,
    review,
    where_they_part,
)
from play.board import figures, words
from play.board.charts import Chart, chart
from play.rules import Box, Closure, Game, Roll, Rules, Shut, Tiles


class Alternative(NamedTuple):
    name: str
    tiles: Closure
    expected_score: Decimal
    is_chosen: bool
    is_best: bool
    is_equal: bool  # another way has the same expected score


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
            return _("Forced: there was only one way.")
        if decision.cost:
            return _("This choice cost %(points)s.") % {"points": figures.points(self.cost)}
        if decision.best in decision.equal_options:
            return _("Equal best: nothing was better.")
        return _("Best choice.")

    @property
    def ways(self) -> list[Alternative]:
        """Every option that the player had, best first."""
        return [self._way(option) for option in self.decision.options]

    @property
    def main_ways(self) -> list[Alternative]:
        return [way for way in self.ways if way.is_best or way.is_chosen]

    @property
    def other_ways(self) -> list[Alternative]:
        return [way for way in self.ways if not (way.is_best or way.is_chosen)]

    def _way(self, option: Option) -> Alternative:
        decision, action = self.decision, option.action
        is_lowest = option.expected_score == decision.best.expected_score
        return Alternative(
            name=words.action(action),
            tiles=action.tiles if isinstance(action, Shut) else (),
            expected_score=figures.rounded(option.expected_score),
            is_chosen=option == decision.chosen,
            is_best=is_lowest and not decision.is_forced,
            is_equal=option in decision.equal_options,
        )


class Attempt(NamedTuple):
    number: int
    box: Box
    score: int
    parting: Parting | None


class Mistake(NamedTuple):
    roll: ReviewedRoll
    choice: Choice


class RollRow(NamedTuple):
    roll: ReviewedRoll
    choices: list[Choice]
    is_open: bool

    @property
    def has_mistake(self) -> bool:
        return any(choice.decision.cost for choice in self.choices)

    @property
    def cost(self) -> Decimal:
        return sum((choice.cost for choice in self.choices), Decimal(0))

    @property
    def is_forced(self) -> bool:
        return all(choice.decision.is_forced for choice in self.choices)


@dataclass(frozen=True)
class Account:
    """A try's review. As they are printed, score == best_average + cost + luck."""

    lead: str
    costliest: Mistake | None
    best_average: Decimal
    cost: Decimal
    luck: Decimal
    score: int
    chart: Chart
    rows: list[RollRow]


def account_of(box: Box, rules: Rules) -> Account:
    reviewed = review(box, rules)
    mistakes = [
        Mistake(roll, Choice(decision, rules.tiles, roll.throw.open_before))
        for roll, decision in figures.costliest_first(reviewed)
    ]
    # The costliest is on show at the top, so only the other mistakes start unfolded.
    unfolded = {mistake.roll.number for mistake in mistakes[1:]}
    all_best = _("Every choice was the best one. The rest was the dice.")
    return Account(
        lead=_lead(mistakes[0]) if mistakes else all_best,
        costliest=mistakes[0] if mistakes else None,
        best_average=figures.rounded(reviewed.best_average),
        cost=figures.cost_of_choices(reviewed),
        luck=figures.luck(reviewed),
        score=reviewed.score,
        chart=_chart(reviewed),
        rows=[RollRow(r, _choices(r, rules), r.number in unfolded) for r in reviewed.rolls],
    )


def attempts_by(seat: int, tries: dict[int, Game]) -> list[Attempt]:
    """Return the tries that this seat played, each with where it parts from the earliest."""
    played = {n: game for n, game in tries.items() if game.round.boxes[seat].throws}
    boxes = [game.round.boxes[seat] for game in played.values()]
    return [
        Attempt(n, box, game.setup.rules.score(box.open_tiles), where_they_part(boxes[0], box))
        for (n, game), box in zip(played.items(), boxes, strict=True)
    ]


def _lead(mistake: Mistake) -> str:
    choice = mistake.choice
    if choice.is_about_dice:
        sentence = _(
            "Your costliest choice was on roll %(roll)d: rolling %(chosen)s instead of %(best)s "
            "cost %(points)s on average."
        )
    else:
        sentence = _(
            "Your costliest choice was on roll %(roll)d: shutting %(chosen)s instead of %(best)s "
            "cost %(points)s on average."
        )
    return sentence % {
        "roll": mistake.roll.number,
        "chosen": words.action(choice.decision.chosen.action),
        "best": words.action(choice.decision.best.action),
        "points": figures.points(choice.cost),
    }


def _choices(roll: ReviewedRoll, rules: Rules) -> list[Choice]:
    """Return a roll's decisions, leaving out a forced roll of two dice."""
    decisions = [d for d in roll.decisions if d is roll.closure or not d.is_forced]
    return [Choice(decision, rules.tiles, roll.throw.open_before) for decision in decisions]


def _chart(reviewed: Review) -> Chart:
    along = [(str(roll.number), roll.expected_after) for roll in reviewed.rolls]
    values = [(pgettext("where a chart begins", "Start"), reviewed.best_average), *along]
    names = (_("After roll"), _("Expected score"))
    return chart(_("Expected score along the round"), names, values, is_line=True)
