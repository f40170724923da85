"""One pupil's line on the progress page: their weeks, their step and what to watch."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from math import sqrt
from statistics import median
from typing import NamedTuple

from django.utils.dateformat import format as format_date

from play.classroom.models import Pupil
from play.classroom.progress.learning import Learning
from play.classroom.progress.periods import LATELY
from play.classroom.progress.steps import MoveOn, StepProgress, move_on, step_now
from play.classroom.progress.trend import RECENT_DAYS, Score, Trend, Tries, trend_of
from play.practice.learning.facts import Step, step_of

_SLOT, _GAP, _TALLEST = 50, 10, 100  # in the units of the picture

SLOW_SECONDS = 6
_FEWEST_ANSWERS = 8
_MOSTLY_RIGHT = 2 / 3  # no higher, since My box keeps a pupil on facts that are still hard
_WIDE_GAP = 1 / 3


class Bar(NamedTuple):
    monday: date
    known: int
    middle: int
    top: int


@dataclass(frozen=True)
class Weeks:
    known: Mapping[date, int]  # by each week's Monday
    highest: int  # what the full height stands for

    @property
    def width(self) -> int:
        return _SLOT * len(self.known)

    @property
    def bars(self) -> list[Bar]:
        scale = _TALLEST / max(self.highest, 1)
        return [
            Bar(monday, known, _SLOT * place + _SLOT // 2, _TALLEST - round(known * scale))
            for place, (monday, known) in enumerate(self.known.items())
        ]

    @property
    def outline(self) -> str:
        """All the bars as one SVG path. They start below the line, so that nought still shows."""
        wide = _SLOT - _GAP
        return "".join(f"M{bar.middle - wide // 2} 104V{bar.top}h{wide}V104z" for bar in self.bars)

    @property
    def in_words(self) -> str:
        first = format_date(min(self.known), "j F")
        counts = ", ".join(map(str, self.known.values()))
        return f"Facts known, week by week from {first}: {counts}."


class TakingAway(NamedTuple):
    adding: Score
    taking: Score


class Slowness(NamedTuple):
    seconds: int  # the median
    answers: int


def cannot_take_away(learning: Learning) -> TakingAway | None:
    """Compared within the same steps, so that easy sums are not set against hard differences."""
    by_step: dict[bool, dict[Step | None, list[Tries]]] = {False: {}, True: {}}
    for question, tries in learning.tries.items():
        if question.pair and min(tries.right + tries.helped) < RECENT_DAYS:
            by_step[question.is_taking_away].setdefault(step_of(question.pair), []).append(tries)
    steps = by_step[False].keys() & by_step[True].keys()
    adding, taking = (
        Score.within(RECENT_DAYS, [tries for step in steps for tries in way[step]])
        for way in by_step.values()
    )
    if min(adding.asked, taking.asked) < _FEWEST_ANSWERS:
        return None
    both = Score(adding.right + taking.right, adding.asked + taking.asked).share
    error = sqrt(both * (1 - both) * (1 / adding.asked + 1 / taking.asked))
    gap = adding.share - taking.share
    is_one_sided = adding.share >= _MOSTLY_RIGHT and gap >= max(_WIDE_GAP, 2 * error)
    return TakingAway(adding, taking) if is_one_sided else None


def right_but_slow(learning: Learning) -> Slowness | None:
    """By the median, so that a few distractions change nothing."""
    times = learning.milliseconds
    bonds = [tries for question, tries in learning.tries.items() if question.pair]
    if len(times) < _FEWEST_ANSWERS or Score.within(RECENT_DAYS, bonds).share < _MOSTLY_RIGHT:
        return None
    seconds = median(times) / 1000
    return Slowness(round(seconds), len(times)) if seconds >= SLOW_SECONDS else None


@dataclass(frozen=True)
class PupilRow:
    learning: Learning
    weeks: Weeks
    step: Step | None
    trend: Trend
    standings: list[StepProgress]
    taking_away: TakingAway | None
    slowness: Slowness | None
    move_on: MoveOn | None
    is_missing: bool  # no turn in the class's latest fortnight

    @property
    def pupil(self) -> Pupil:
        return self.learning.pupil


def rows_of(learnings: list[Learning]) -> list[PupilRow]:
    """Every chart has the same weeks and the same scale, so that the rows can be compared."""
    counts = [learning.known_by_week for learning in learnings]
    mondays = max(map(list, counts), key=len, default=[])
    highest = max((known for by_week in counts for known in by_week.values()), default=0)
    latest = latest_lesson(learnings)
    return [
        PupilRow(
            learning=learning,
            weeks=Weeks({day: learning.known_by_week.get(day, 0) for day in mondays}, highest),
            step=step_now(learning),
            trend=trend_of(learning.tries),
            standings=[StepProgress.on(step, learning.knowledge) for step in Step],
            taking_away=cannot_take_away(learning),
            slowness=right_but_slow(learning),
            move_on=move_on(learning),
            is_missing=bool(latest and latest - (learning.last_played or date.min) >= LATELY),
        )
        for learning in learnings
    ]


def latest_lesson(learnings: list[Learning]) -> date | None:
    return max((each.last_played for each in learnings if each.last_played), default=None)
