"""Adapters for the opinions that the report used to give, worked out from today's counts."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from typing import NamedTuple

from django.db.models import Max
from django.utils import timezone

from play.classroom.models import Classroom, Pupil, RecordedAnswer
from play.classroom.progress.periods import DAY, Period, Scope, Span, start_of
from play.classroom.progress.report import Report, Tally, fact_order
from play.practice.learning.evidence import KIND_NAMES, NUMBER_BONDS, Fact, Kind, Outcome
from play.practice.learning.knowledge import is_over_a_third

IN_NEED, LATELY = 1 / 3, timedelta(weeks=2)
_BENEFIT_OF_THE_DOUBT = 4
_SHUTTING_TILES = (Kind.PAIR, Kind.MANY, Kind.COPY, Kind.SINGLE)

_MARKS = {"right": "✓", "help": "!"}


def as_taught(fact: Fact) -> Fact:
    return fact._replace(kind=Kind.BOND) if fact.kind in NUMBER_BONDS else fact


def describe(fact: Fact) -> str:
    if fact.kind is Kind.STUCK:
        return f"Seeing that {fact.total} cannot be made"
    if fact.kind in (Kind.DICE, Kind.SCORE):
        return f"{KIND_NAMES[fact.kind]}: {fact}"
    return str(fact)


class Trouble(NamedTuple):
    what: str
    pupils: list[Pupil]


class SpanMembers(Span):
    def lately(self, last: date) -> Span:
        return Span(max(self.first or date.min, last - LATELY + DAY), last)


class TallyMembers(Tally):
    @property
    def look(self) -> str:
        return _look(self)


def _look(tally: Tally) -> str:
    if is_over_a_third(tally.needed_help, tally.answers):
        return "help"
    if not tally.answers:
        return "not-seen"
    return "right" if tally.first_time and not tally.needed_help else "mixed"


class ReportMembers(Report):
    @classmethod
    def of_everyone(cls, classroom: Classroom, period: Period | Span) -> Report:
        return Report([], [row._replace(pupil=0) for row in Report.of(classroom, period).counted])

    @property
    def to_teach(self) -> list[Trouble]:
        return _troubles(self)


def _troubles(report: Report) -> list[Trouble]:
    who: dict[Fact, set[int]] = defaultdict(set)
    for row in report.evidence:
        if row.outcome == Outcome.HELPED:
            who[as_taught(row.fact)].add(row.pupil)
    worst = sorted(who, key=lambda fact: (-len(who[fact]), fact_order(fact)))[:3]
    return [Trouble(describe(f), [p for p in report.pupils if p.pk in who[f]]) for f in worst]


class MissedFact(NamedTuple):
    what: str
    pupils: list[Pupil]
    tally: Tally | None = None


def pupils_in_need(report: Report) -> list[tuple[Pupil, Tally]]:
    worries = [
        (pupil, tally)
        for pupil, tally in report.by_pupil
        if tally.needed_help > IN_NEED * tally.answers
    ]
    return sorted(worries, key=lambda entry: -_need(entry[1]))


def most_missed(report: Report) -> list[MissedFact]:
    """The three facts that needed help on the largest share of the times that they were asked."""
    tallies = report.tallies(lambda row: as_taught(row.fact))
    # "Making 8" is stored only when it goes wrong. Its successes are the tiles that made 8.
    made = report.tallies(lambda row: row.fact.total if row.fact.kind in _SHUTTING_TILES else None)
    for fact, tally in tallies.items():
        if fact.kind is Kind.TOTAL:
            tally.first_time += made[fact.total].first_time
            tally.supported += made[fact.total].supported
    missed = [fact for fact, tally in tallies.items() if tally.needed_help]
    worst = sorted(missed, key=lambda fact: (-_need(tallies[fact]), fact_order(fact)))[:3]
    return [MissedFact(describe(fact), _helped_with(fact, report), tallies[fact]) for fact in worst]


def _need(tally: Tally) -> float:
    return tally.needed_help / (tally.answers + _BENEFIT_OF_THE_DOUBT)


def _helped_with(fact: Fact, report: Report) -> list[Pupil]:
    """Those who were helped most come first."""
    times: Counter[int] = Counter()
    for row in report.evidence:
        if row.outcome == Outcome.HELPED and as_taught(row.fact) == fact:
            times[row.pupil] += row.times
    helped = [pupil for pupil in report.pupils if pupil.pk in times]
    return sorted(helped, key=lambda pupil: -times[pupil.pk])


class GridCell(NamedTuple):
    """The words come ready made, because a template is slow to format 121 cells of numbers."""

    bond: str
    look: str
    mark: str
    title: str
    right: str
    supported: str
    lately: str

    @classmethod
    def of(cls, bond: str, whole: Tally, lately: Tally) -> "GridCell":
        look = _look(lately if lately.answers else whole)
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
        whole = Report.of(classroom, period, pupil)
        # The fortnight ends at the latest answer, so that a holiday does not empty the report.
        latest = scope.answers().order_by("-given_at").values_list("given_at", flat=True).first()
        span = SpanMembers.lately(
            SpanMembers(*scope.span), timezone.localdate(latest) if latest else scope.span.last
        )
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
    def to_teach(self) -> list[MissedFact]:
        if self.scope.is_today:
            return [MissedFact(*trouble) for trouble in _troubles(self.whole)]
        return most_missed(self.lately)

    @cached_property
    def grid(self) -> dict[int, list[GridCell]]:
        """A row for each sum. Today's keeps its empty rows, so that it holds still in a lesson."""
        rows = {}
        for total, whole in enumerate(self.whole.grid):
            lately = self.lately.grid[total]
            if self.scope.is_today or any(tally.answers for *_, tally in whole):
                rows[total] = [
                    GridCell.of(f"{low} + {high}", tally, recent)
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
