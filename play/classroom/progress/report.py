"""What a class's answers add up to. The screen and the CSV both read this."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, TypeVar

from django.db.models import Count, QuerySet, Value
from django.db.models.functions import Coalesce, NullIf
from django.utils.translation import gettext as _

from play.board.words import listed
from play.classroom.learners import stored_fact
from play.classroom.models import Classroom, Pupil, RecordedAnswer
from play.classroom.progress.periods import Period, Span, answers_in
from play.learning.evidence import KIND_NAMES, LEVEL_NAMES, NUMBER_BONDS, Fact, Level, Outcome
from play.learning.facts import LARGEST_TOTAL

LARGEST_SUM = LARGEST_TOTAL
SUPPORT = Coalesce(NullIf("support", Value("")), "turn__level")  # that an answer was given with
Group = TypeVar("Group")
_KIND_ORDER = {kind: place for place, kind in enumerate(KIND_NAMES)}


@dataclass(slots=True)
class Tally:
    first_time: int = 0
    helped: int = 0
    supported: int = 0
    supported_and_helped: int = 0
    guessed: int = 0  # guesses are left out of every other count

    def add(self, outcome: str, at_show_me: bool, times: int) -> None:
        if outcome == Outcome.HELPED and at_show_me:
            self.supported_and_helped += times
        elif outcome == Outcome.HELPED:
            self.helped += times
        elif outcome == Outcome.SUPPORTED:
            self.supported += times
        elif outcome == Outcome.FIRST_TIME:
            self.first_time += times
        else:
            self.guessed += times

    @property
    def unsupported(self) -> int:
        """Answers that could have been right first time: none at Show me can be."""
        return self.first_time + self.helped

    @property
    def with_support(self) -> int:
        return self.supported + self.supported_and_helped

    @property
    def needed_help(self) -> int:
        return self.helped + self.supported_and_helped

    @property
    def answers(self) -> int:
        return self.unsupported + self.with_support

    def __str__(self) -> str:
        counts = [
            (self.first_time, _("%(count)d right first time")),
            (self.supported, _("%(count)d right with things to count")),
            (self.needed_help, _("%(count)d needed help")),
            (self.guessed, _("%(count)d right, but perhaps by guessing")),
        ]
        return listed(words % {"count": n} for n, words in counts if n) or _("not asked")


class Counted(NamedTuple):
    pupil: int
    fact: Fact
    level: str
    outcome: str
    times: int


class FactEvidence(NamedTuple):
    """One pupil's evidence on one fact at one level."""

    pupil: Pupil
    kind: str
    fact: Fact
    level: str
    tally: Tally


@dataclass(frozen=True)
class Report:
    pupils: list[Pupil]
    counted: list[Counted]

    @classmethod
    def of(cls, classroom: Classroom, period: Period | Span, only: Pupil | None = None) -> "Report":
        answers = answers_in(period, classroom)
        if only:
            answers = answers.filter(turn__pupil=only)
        counted = _count(answers)
        # Read after the answers, and filtered, in case the class changed in between.
        pupils = [only] if only else classroom.register()
        present = {pupil.pk for pupil in pupils}
        return cls(pupils, [row for row in counted if row.pupil in present])

    @cached_property
    def evidence(self) -> list[Counted]:
        return [row for row in self.counted if row.outcome != Outcome.GUESS]

    @cached_property
    def waiting(self) -> list[Pupil]:
        have_answered = {row.pupil for row in self.counted}
        return [pupil for pupil in self.pupils if pupil.pk not in have_answered]

    @cached_property
    def by_pupil(self) -> list[tuple[Pupil, Tally]]:
        tallies = self.tallies(lambda row: row.pupil)
        waiting = set(self.waiting)
        return [(pupil, tallies[pupil.pk]) for pupil in self.pupils if pupil not in waiting]

    @property
    def needed_help(self) -> list[tuple[Pupil, Tally]]:
        helped = [(pupil, tally) for pupil, tally in self.by_pupil if tally.needed_help]
        return sorted(helped, key=lambda entry: -entry[1].needed_help / entry[1].answers)

    @property
    def also_played(self) -> list[tuple[Pupil, Tally]]:
        return [(pupil, tally) for pupil, tally in self.by_pupil if not tally.needed_help]

    @cached_property
    def grid(self) -> list[list[tuple[int, int, Tally]]]:
        """A row for each sum, holding its bonds with the smaller part first."""
        tallies = self.tallies(lambda row: row.fact.parts if row.fact.kind in NUMBER_BONDS else ())
        return [
            [(low, total - low, tallies[low, total - low]) for low in range(total // 2 + 1)]
            for total in range(LARGEST_SUM + 1)
        ]

    @cached_property
    def by_kind(self) -> list[tuple[str, Tally]]:
        tallies = self.tallies(lambda row: row.fact.kind)
        return [(_(name), tallies[kind]) for kind, name in KIND_NAMES.items() if kind in tallies]

    def lines(self) -> list[FactEvidence]:
        tallies = self.tallies(lambda row: (row.pupil, row.fact, row.level))
        places = {pupil.pk: place for place, pupil in enumerate(self.pupils)}
        in_order = sorted(tallies, key=lambda key: (places[key[0]], fact_order(key[1]), key[2]))
        return [
            FactEvidence(
                self.pupils[places[pupil]],
                KIND_NAMES[fact.kind],
                fact,
                LEVEL_NAMES[Level(level)],
                tallies[pupil, fact, level],
            )
            for pupil, fact, level in in_order
        ]

    def tallies(self, group: Callable[[Counted], Group]) -> defaultdict[Group, Tally]:
        tallies: defaultdict[Group, Tally] = defaultdict(Tally)
        for row in self.evidence:
            tallies[group(row)].add(row.outcome, row.level == Level.SHOW, row.times)
        return tallies


def _count(answers: QuerySet[RecordedAnswer]) -> list[Counted]:
    columns = (SUPPORT, "outcome", "kind", "parts", "total")
    rows = answers.values_list("turn__pupil", *columns).annotate(times=Count("*"))
    return [
        Counted(pupil, stored_fact(kind, parts, total), level, outcome, times)
        for pupil, level, outcome, kind, parts, total, times in rows.iterator()
    ]


def fact_order(fact: Fact) -> tuple[int, int, tuple[int, ...]]:
    return _KIND_ORDER[fact.kind], fact.total, fact.parts
