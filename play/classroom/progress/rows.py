"""One pupil's line on the progress page."""

from dataclasses import dataclass
from datetime import date

from play.classroom.giving_way import giving_way
from play.classroom.learning import Learning
from play.classroom.models import Pupil
from play.classroom.periods import LATELY
from play.classroom.progress.signs import Slowness, TakingAway, cannot_take_away, right_but_slow
from play.classroom.progress.steps import MoveOn, Standing, move_on, step_now
from play.classroom.progress.trend import Trend, trend_of
from play.classroom.progress.weeks import Weeks
from play.practice.facts import Step


@dataclass(frozen=True)
class Row:
    learning: Learning
    weeks: Weeks
    step: Step | None
    trend: Trend
    standings: list[Standing]
    taking_away: TakingAway | None
    slowness: Slowness | None
    move_on: MoveOn | None
    is_missing: bool  # no turn in the class's latest fortnight

    @property
    def pupil(self) -> Pupil:
        return self.learning.pupil


def rows_of(learnings: list[Learning]) -> list[Row]:
    """Every chart has the same weeks and the same scale, so that the rows can be compared."""
    counts = [learning.known_by_week for learning in learnings]
    mondays = max(map(list, counts), key=len, default=[])
    highest = max((known for by_week in counts for known in by_week.values()), default=0)
    latest = latest_lesson(learnings)
    return [
        Row(
            learning=learning,
            weeks=Weeks({day: learning.known_by_week.get(day, 0) for day in mondays}, highest),
            step=step_now(learning),
            trend=trend_of(learning.tries),
            standings=[Standing.on(step, learning.knowledge) for step in Step],
            taking_away=cannot_take_away(learning),
            slowness=right_but_slow(learning),
            move_on=move_on(learning),
            is_missing=bool(latest and latest - (learning.last_played or date.min) >= LATELY),
        )
        for learning in giving_way(learnings, every=1)
    ]


def latest_lesson(learnings: list[Learning]) -> date | None:
    return max((each.last_played for each in learnings if each.last_played), default=None)
