"""What the choices cost in each of the latest rounds: the part of a score that is not luck."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from django.contrib.sessions.backends.base import SessionBase

from play.analysis.review import Review
from play.rules import Rules
from play.web import figures, stored
from play.web.formats import read_rules, write_rules

KEY = "skill"
VERSION = 1
MOST_ROUNDS = 150  # under all rule sets together
ROUNDS_AVERAGED = 10


class Mark(NamedTuple):
    hundredths: int  # what the round's choices cost, as its review prints it
    best: int  # how many of its real decisions were best
    decisions: int

    @classmethod
    def of(cls, reviewed: Review) -> "Mark":
        real = [decision for decision in reviewed.decisions if decision.is_real]
        best = sum(not decision.cost for decision in real)
        return cls(int(figures.cost_of_choices(reviewed) * 100), best, len(real))

    @property
    def cost(self) -> Fraction:
        return Fraction(self.hundredths, 100)


def average_cost(marks: Sequence[Mark]) -> Fraction:
    return sum((mark.cost for mark in marks), Fraction(0)) / len(marks)


def share_best(marks: Sequence[Mark]) -> Fraction | None:
    decisions = sum(mark.decisions for mark in marks)
    return Fraction(sum(mark.best for mark in marks), decisions) if decisions else None


def running(marks: Sequence[Mark]) -> list[Sequence[Mark]]:
    """For each round, the rounds that its running average covers."""
    return [marks[max(0, end - ROUNDS_AVERAGED) : end] for end in range(1, len(marks) + 1)]


def load(session: SessionBase) -> dict[Rules, list[Mark]]:
    """Oldest first."""
    try:
        by_rules = stored.field(stored.entry(session, KEY, [VERSION]), "marks", dict)
        return {read_rules(rules): _read_marks(text) for rules, text in by_rules.items()}
    except ValueError:
        return {}


def add(session: SessionBase, rules: Rules, reviewed: Review) -> None:
    marks = load(session)
    marks.setdefault(rules, []).append(Mark.of(reviewed))
    if sum(map(len, marks.values())) > MOST_ROUNDS:
        del max(marks.values(), key=len)[0]
    session[KEY] = {
        "version": VERSION,
        "marks": {write_rules(rules): _write_marks(kept) for rules, kept in marks.items()},
    }


def _write_marks(marks: list[Mark]) -> str:
    """For example "603:2:3 0:4:4"."""
    return " ".join(f"{cost}:{best}:{decisions}" for cost, best, decisions in marks)


def _read_marks(text: object) -> list[Mark]:
    rows = (map(int, word.split(":")) for word in stored.checked(text, str).split())
    marks = [Mark(cost, best, decisions) for cost, best, decisions in rows]
    if any(mark.hundredths < 0 or not 0 <= mark.best <= mark.decisions for mark in marks):
        raise stored.Unreadable("No round can be marked so.")
    return marks
