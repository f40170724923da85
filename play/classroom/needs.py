"""Who needs the teacher, and what to teach, when a report covers more than one lesson."""

from collections import Counter
from typing import NamedTuple

from play.classroom.models import Pupil
from play.classroom.report import Report, as_taught, describe, fact_order
from play.classroom.tally import Tally
from play.practice.evidence import Fact, Kind, Outcome

# A quarter would list most of a class on My box, which keeps everyone on facts that are hard.
IN_NEED = 1 / 3
# Ranking adds a few right answers to every tally, so that 1 of 1 does not outrank 9 of 12.
_BENEFIT_OF_THE_DOUBT = 4
_SHUTTING_TILES = (Kind.PAIR, Kind.MANY, Kind.COPY, Kind.SINGLE)


class Topic(NamedTuple):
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


def most_missed(report: Report) -> list[Topic]:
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
    return [Topic(describe(fact), _helped_with(fact, report), tallies[fact]) for fact in worst]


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
