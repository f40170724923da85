"""The report as it is shown: plain counts for one period, and no opinion of any child."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext as _

from play.classroom.classes.room import have_had_a_turn
from play.classroom.models import Pupil
from play.classroom.progress.periods import Scope
from play.classroom.progress.report import Report


class GridCell(NamedTuple):
    bond: str
    right: int  # with no help
    answers: int


@dataclass(frozen=True)
class Findings:
    scope: Scope
    report: Report

    @cached_property
    def _without_a_turn(self) -> list[Pupil]:
        if not self.scope.is_today:
            return self.report.waiting
        done = have_had_a_turn(self.scope.classroom)
        return [pupil for pupil in self.report.pupils if pupil.pk not in done]

    @cached_property
    def away(self) -> list[Pupil]:
        return [pupil for pupil in self._without_a_turn if self.scope.is_today and pupil.is_away]

    @cached_property
    def waiting(self) -> list[Pupil]:
        return [pupil for pupil in self._without_a_turn if pupil not in self.away]

    @property
    def present(self) -> int:
        return len(self.report.pupils) - len(self.away)

    @property
    def nobody_waiting(self) -> str:
        if not self.report.pupils:
            return _("No pupils yet.")
        if self.away:
            return _("Everyone who is here has had a turn.")
        return _("Everyone has had a turn.")

    @cached_property
    def grid(self) -> dict[int, list[GridCell]]:
        """A row for each sum. Today's grid keeps empty rows, so it holds still in a lesson."""
        return {
            total: [
                GridCell(f"{low} + {high}", tally.answers - tally.needed_help, tally.answers)
                for low, high, tally in row
            ]
            for total, row in enumerate(self.report.grid)
            if self.scope.is_today or any(cell[-1].answers for cell in row)
        }

    @property
    def grid_columns(self) -> range:
        return range(max(map(len, self.grid.values()), default=0))
