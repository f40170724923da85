"""The report as it is shown. Its figures cover the whole period; its advice is about lately."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import NamedTuple

from django.db.models import Max
from django.utils import timezone

from play.classroom.models import Pupil, RecordedAnswer
from play.classroom.needs import Topic, most_missed, pupils_in_need
from play.classroom.periods import DAY, Span, start_of
from play.classroom.report import Report
from play.classroom.scope import Scope
from play.classroom.tally import Tally

_MARKS = {"right": "✓", "help": "!"}


class Cell(NamedTuple):
    """The words come ready made, because a template is slow to format 121 cells of numbers."""

    bond: str
    look: str
    mark: str
    title: str
    right: str
    supported: str
    lately: str

    @classmethod
    def of(cls, bond: str, whole: Tally, lately: Tally) -> "Cell":
        look = (lately if lately.answers else whole).look
        differs = lately.unsupported and lately != whole
        return cls(
            bond,
            look,
            _MARKS.get(look, ""),
            f"{bond}: {whole}",
            f"{whole.first_time} of {whole.unsupported}" if whole.unsupported else "",
            str(whole.with_support or ""),
            f"{lately.first_time}/{lately.unsupported}" if differs else "",
        )


@dataclass(frozen=True)
class Findings:
    scope: Scope
    whole: Report
    lately: Report
    lately_span: Span | None = None  # None where the whole period is recent
    not_lately: tuple[tuple[Pupil, date], ...] = ()  # with the day that each last played

    @classmethod
    def of(cls, scope: Scope) -> "Findings":
        classroom, period, pupil = scope.classroom, scope.period, scope.pupil
        if not scope.is_long:
            report = Report.of(classroom, period, pupil)
            return cls(scope, report, report)
        whole = (
            Report.of(classroom, period, pupil) if pupil else Report.of_everyone(classroom, period)
        )
        # The fortnight ends at the latest answer, so that a holiday does not empty the report.
        latest = scope.answers().order_by("-given_at").values_list("given_at", flat=True).first()
        span = scope.span.lately(timezone.localdate(latest) if latest else scope.span.last)
        lately = Report.of(classroom, span, pupil)
        return cls(scope, whole, lately, span, _last_played(lately.waiting, scope))

    @cached_property
    def away(self) -> list[Pupil]:
        return [pupil for pupil in self.lately.waiting if self.scope.is_today and pupil.is_away]

    @cached_property
    def waiting(self) -> list[Pupil]:
        listed = {*self.away, *(pupil for pupil, _ in self.not_lately)}
        return [pupil for pupil in self.lately.waiting if pupil not in listed]

    @property
    def present(self) -> int:
        return len(self.lately.pupils) - len(self.away)

    @property
    def nobody_waiting(self) -> str:
        if not self.lately.pupils:
            return "No pupils yet."
        if self.not_lately:
            return "Everyone has played, but not everyone lately."
        return "Everyone who is here has had a turn." if self.away else "Everyone has had a turn."

    @cached_property
    def needed_help(self) -> list[tuple[Pupil, Tally]]:
        return self.whole.needed_help if self.scope.is_today else pupils_in_need(self.lately)

    @cached_property
    def also_played(self) -> list[tuple[Pupil, Tally]]:
        listed = {pupil for pupil, _ in self.needed_help}
        return [(pupil, tally) for pupil, tally in self.lately.by_pupil if pupil not in listed]

    @cached_property
    def to_teach(self) -> list[Topic]:
        if self.scope.is_today:
            return [Topic(*trouble) for trouble in self.whole.to_teach]
        return most_missed(self.lately)

    @cached_property
    def grid(self) -> dict[int, list[Cell]]:
        """A row for each sum. Today's keeps its empty rows, so that it holds still in a lesson."""
        rows = {}
        for total, whole in enumerate(self.whole.grid):
            lately = self.lately.grid[total]
            if self.scope.is_today or any(tally.answers for *_, tally in whole):
                rows[total] = [
                    Cell.of(f"{low} + {high}", tally, recent)
                    for (low, high, tally), (*_, recent) in zip(whole, lately, strict=True)
                ]
        return rows

    @property
    def grid_columns(self) -> range:
        return range(max(map(len, self.grid.values()), default=0))


def _last_played(pupils: list[Pupil], scope: Scope) -> tuple[tuple[Pupil, date], ...]:
    """Those who played in the period at all."""
    until = start_of(scope.span.last + DAY, scope.classroom)
    answers = RecordedAnswer.objects.filter(turn__pupil__in=pupils, given_at__lt=until)
    latest = dict(answers.values_list("turn__pupil").annotate(Max("given_at")))
    days = [(pupil, timezone.localdate(latest[pupil.pk])) for pupil in pupils if pupil.pk in latest]
    days = [(pupil, day) for pupil, day in days if day >= (scope.span.first or date.min)]
    return tuple(sorted(days, key=lambda entry: entry[1]))
