"""What a class's answers add up to. The screen and the spreadsheets read this."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, TypeVar

from django.db.models import Count, Value
from django.db.models.functions import Coalesce, NullIf
from django.utils.translation import gettext as _

from play.board.words import listed
from play.classroom.learners import stored_fact
from play.classroom.models import Pupil
from play.classroom.progress.periods import Scope
from play.learning.evidence import KIND_NAMES, Fact, Level, Outcome

SUPPORT = Coalesce(NullIf("support", Value("")), "turn__level")  # that an answer was given with
Group = TypeVar("Group")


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
    def right(self) -> int:
        return self.first_time + self.supported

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
    is_check: bool
    is_from_home: bool
    times: int


@dataclass(frozen=True)
class Report:
    """A period's answers in class. Those from home are kept apart, in `at_home`."""

    scope: Scope
    pupils: list[Pupil]
    counted: list[Counted]
    from_home: list[Counted]

    @classmethod
    def of(cls, scope: Scope) -> "Report":
        columns = (SUPPORT, "outcome", "turn__is_check", "turn__is_from_home")
        rows = scope.answers().values_list("turn__pupil", "kind", "parts", "total", *columns)
        counted = [
            Counted(row[0], stored_fact(*row[1:4]), *row[4:])
            for row in rows.annotate(times=Count("*")).iterator()
        ]
        # Read after the answers, and filtered, in case the class changed in between.
        pupils = [scope.pupil] if scope.pupil else scope.classroom.register()
        present = {pupil.pk for pupil in pupils}
        theirs = [row for row in counted if row.pupil in present]
        in_class = [row for row in theirs if not row.is_from_home]
        return cls(scope, pupils, in_class, [row for row in theirs if row.is_from_home])

    @cached_property
    def at_home(self) -> "Report":
        return replace(self, counted=self.from_home)

    @cached_property
    def in_checks(self) -> "Report":
        return replace(self, counted=[row for row in self.counted if row.is_check])

    @cached_property
    def in_practice(self) -> "Report":
        """All but the checks, which climb until a child fails and have no help to count."""
        return replace(self, counted=[row for row in self.counted if not row.is_check])

    @cached_property
    def without_a_turn(self) -> list[Pupil]:
        have_answered = {row.pupil for row in self.counted}
        return [pupil for pupil in self.pupils if pupil.pk not in have_answered]

    @cached_property
    def away(self) -> list[Pupil]:
        return [pupil for pupil in self.without_a_turn if self.scope.is_today and pupil.is_away]

    @property
    def waiting(self) -> list[Pupil]:
        return [pupil for pupil in self.without_a_turn if pupil not in self.away]

    @property
    def present(self) -> int:
        return len(self.pupils) - len(self.away)

    @cached_property
    def by_pupil(self) -> list[tuple[Pupil, Tally]]:
        tallies = self.tallies(lambda row: row.pupil)
        waiting = set(self.without_a_turn)
        return [(pupil, tallies[pupil.pk]) for pupil in self.pupils if pupil not in waiting]

    @property
    def needed_help(self) -> list[tuple[Pupil, Tally]]:
        helped = [(pupil, tally) for pupil, tally in self.by_pupil if tally.needed_help]
        return sorted(helped, key=lambda entry: -entry[1].needed_help / entry[1].answers)

    @property
    def also_played(self) -> list[tuple[Pupil, Tally]]:
        return [(pupil, tally) for pupil, tally in self.by_pupil if not tally.needed_help]

    @cached_property
    def by_kind(self) -> list[tuple[str, Tally]]:
        tallies = self.tallies(lambda row: row.fact.kind)
        return [(_(name), tallies[kind]) for kind, name in KIND_NAMES.items() if kind in tallies]

    def tallies(self, group: Callable[[Counted], Group]) -> defaultdict[Group, Tally]:
        tallies: defaultdict[Group, Tally] = defaultdict(Tally)
        for row in self.counted:
            if row.outcome != Outcome.GUESS:
                tallies[group(row)].add(row.outcome, row.level == Level.SHOW, row.times)
        return tallies
