"""What each pupil has shown so far, from one pass over their answers, oldest first."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from functools import cache
from statistics import mean
from typing import Any

from django.db.models import TextField
from django.db.models.functions import Cast

from play.classroom.models import Classroom, Pupil
from play.classroom.periods import DAY, WEEK, monday_of, start_of
from play.classroom.progress.trend import TREND_DAYS, Question, Tries, pair_of, question_of
from play.classroom.recording import stored_fact
from play.practice.evidence import Outcome
from play.practice.facts import Pair
from play.practice.knowledge import History, State, after

WEEKS_IN_A_TERM = 14
TIMED_ANSWERS = 30
_BATCH = 5000
_COUNTED = {outcome.value: outcome for outcome in Outcome if outcome is not Outcome.GUESS}
_COLUMNS = ("turn__pupil", "outcome", "milliseconds")
_QUESTION_COLUMNS = ("kind", "parts", "total", "turn__level", "turn__task")


@dataclass
class Learning:
    pupil: Pupil
    last_played: date | None = None
    answers: int = 0  # those that `knowledge` rests on
    knowledge: dict[Pair, History] = field(default_factory=dict)
    # By each week's Monday, from the pupil's first week, and for a term at most.
    known_by_week: dict[date, int] = field(default_factory=dict)
    # These two hold only the weeks that a trend covers.
    tries: dict[Question, Tries] = field(default_factory=lambda: defaultdict(Tries))
    milliseconds: deque[int] = field(default_factory=lambda: deque(maxlen=TIMED_ANSWERS))

    @property
    def known(self) -> int:
        return sum(history.is_known for history in self.knowledge.values())

    def pairs_in(self, state: State, among: Iterable[Pair] | None = None) -> list[Pair]:
        met = self.knowledge.keys() if among is None else self.knowledge.keys() & among
        return in_order(pair for pair in met if self.knowledge[pair].state is state)


def learning_of(classroom: Classroom, pupils: list[Pupil]) -> list[Learning]:
    """One query, and memory that does not grow with the years."""
    today = classroom.teacher.today()
    learnings = {pupil.pk: Learning(pupil) for pupil in pupils}
    weeks = deque(monday_of(today) - ago * WEEK for ago in reversed(range(WEEKS_IN_A_TERM)))
    meaning = cache(_meaning)
    for day, rows in _day_by_day(classroom, pupils):
        while len(weeks) > 1 and day >= weeks[1]:
            _end_week(weeks.popleft(), learnings.values())
        days_ago = (today - day).days
        for _, pupil, stored, milliseconds, kind, parts, total, level, task in rows:
            learning, outcome = learnings[pupil], _COUNTED.get(stored)
            learning.last_played = day
            if outcome is None:
                continue
            pair, question = meaning(kind, parts, total, level, task)
            if pair:
                learning.answers += 1
                learning.knowledge[pair] = after(learning.knowledge.get(pair), outcome, day)
            if question and days_ago < TREND_DAYS:
                is_right = outcome is Outcome.FIRST_TIME
                learning.tries[question].add(is_right, days_ago)
                if is_right and question.pair and milliseconds is not None:
                    learning.milliseconds.append(milliseconds)
    for monday in weeks:
        _end_week(monday, learnings.values())
    return list(learnings.values())


def weak_facts(classroom: Classroom, pupils: Iterable[Pupil]) -> list[Pair]:
    """Weakest first: the facts that most of them need help with, then those being learnt."""
    group = [learning.knowledge for learning in learning_of(classroom, list(pupils))]

    def share(pair: Pair, state: State) -> float:
        return mean(pair in knowledge and knowledge[pair].state is state for knowledge in group)

    met = in_order({pair for knowledge in group for pair in knowledge})
    need = {pair: (share(pair, State.NEEDS_HELP), share(pair, State.LEARNING)) for pair in met}
    return sorted((pair for pair in met if any(need[pair])), key=need.__getitem__, reverse=True)


def in_order(pairs: Iterable[Pair]) -> list[Pair]:
    return sorted(pairs, key=lambda pair: (pair.total, pair))


def _end_week(monday: date, learnings: Iterable[Learning]) -> None:
    for learning in learnings:
        if learning.last_played:
            learning.known_by_week[monday] = learning.known


def _meaning(
    kind: str, parts: str, total: int, level: str, task: str
) -> tuple[Pair | None, Question | None]:
    fact = stored_fact(kind, parts, total)
    return pair_of(fact), question_of(fact, level, task)


def _day_by_day(classroom: Classroom, pupils: list[Pupil]) -> Iterator[tuple[date, list[Any]]]:
    """Rows of the time and the columns. A busy day comes in several lists."""
    # Times stay as UTC text, which sorts as they do: parsing each would double the page's cost.
    answers = classroom.answers.filter(turn__pupil__in=pupils).order_by("given_at")
    rows = answers.values_list(Cast("given_at", TextField()), *_COLUMNS, *_QUESTION_COLUMNS)
    day, midnight = date.min, ""
    batch: list[Any] = []
    for row in rows.iterator():
        if row[0] >= midnight or len(batch) == _BATCH:
            yield day, batch
            moment = datetime.fromisoformat(row[0]).replace(tzinfo=UTC)
            day, batch = moment.astimezone(classroom.teacher.zone).date(), []
            midnight = f"{start_of(day + DAY, classroom).astimezone(UTC):%Y-%m-%d %H:%M}"
        batch.append(row)
    yield day, batch
