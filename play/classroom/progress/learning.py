"""What each pupil has shown so far, from one pass over their answers."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from functools import cache, lru_cache
from statistics import mean
from typing import Any

from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast

from play.classroom.learners import stored_fact
from play.classroom.models import Classroom, Pupil, RecordedAnswer
from play.classroom.progress.periods import DAY, WEEK, monday_of, start_of
from play.classroom.progress.trend import TREND_DAYS, TrendQuestion, Tries, question_of
from play.practice.learning.evidence import NUMBER_BONDS, Outcome
from play.practice.learning.facts import Pair
from play.practice.learning.knowledge import FactHistory, State, after

WEEKS_IN_A_TERM = 14
TIMED_ANSWERS = 30
_BATCH = 250
_COUNTED = {outcome.value: outcome for outcome in Outcome if outcome is not Outcome.GUESS}
_BONDS = {kind.value for kind in NUMBER_BONDS}
_FACT_COLUMNS = ("turn__pupil", "outcome", "kind", "parts")
_ALL_COLUMNS = (*_FACT_COLUMNS, "total", "turn__level", "turn__task", "milliseconds")

Rows = list[tuple[Any, ...]]


@dataclass
class Learning:
    pupil: Pupil
    last_played: date | None = None
    answers: int = 0  # those that `knowledge` rests on
    knowledge: dict[Any, FactHistory] = field(default_factory=dict)
    # By each week's Monday, from the pupil's first week, and for a term at most.
    known_by_week: dict[date, int] = field(default_factory=dict)
    # These two hold only the weeks that a trend covers.
    tries: dict[TrendQuestion, Tries] = field(default_factory=lambda: defaultdict(Tries))
    milliseconds: deque[int] = field(default_factory=lambda: deque(maxlen=TIMED_ANSWERS))

    @property
    def known(self) -> int:
        return sum(history.is_known for history in self.knowledge.values())

    def pairs_in(self, state: State, among: Iterable[Pair] | None = None) -> list[Pair]:
        met = self.knowledge.keys() if among is None else self.knowledge.keys() & among
        return in_order(pair for pair in met if self.knowledge[pair].state is state)


def learning_of(classroom: Classroom, pupils: list[Pupil]) -> list[Learning]:
    """Two queries, however many pupils and years there are."""
    today = classroom.teacher.today()
    learnings = {pupil.pk: Learning(pupil) for pupil in pupils}
    weeks = deque(monday_of(today) - ago * WEEK for ago in reversed(range(WEEKS_IN_A_TERM)))
    answers = classroom.answers.filter(turn__pupil__in=pupils)
    term_began = start_of(weeks[0], classroom)
    earlier = answers.filter(given_at__lt=term_began).order_by("-given_at")
    this_term = answers.filter(given_at__gte=term_began).order_by("given_at")

    _read_backwards(_day_by_day(earlier, _FACT_COLUMNS, classroom), learnings)
    for day, rows in _day_by_day(this_term, _ALL_COLUMNS, classroom):
        while len(weeks) > 1 and day >= weeks[1]:
            _end_week(weeks.popleft(), learnings.values())
        _read_day(day, (today - day).days, rows, learnings)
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


def _read_backwards(days: Iterable[tuple[date, Rows]], learnings: dict[int, Learning]) -> None:
    """Of earlier terms only each fact's last two days matter. Skipping the rest buys speed."""
    days_asked: dict[tuple[int, str], set[date]] = defaultdict(set)
    kept = []
    for day, rows in days:
        for _, pupil, stored, kind, parts in rows:
            learning = learnings[pupil]
            learning.last_played = learning.last_played or day
            if stored in _COUNTED and kind in _BONDS:
                learning.answers += 1
                asked_on = days_asked[pupil, parts]
                if len(asked_on) < 2 or day in asked_on:
                    asked_on.add(day)
                    kept.append((learning.knowledge, _pair(parts), _COUNTED[stored], day))
    for knowledge, pair, outcome, day in reversed(kept):
        knowledge[pair] = after(knowledge.get(pair), outcome, day)


def _read_day(day: date, days_ago: int, rows: Rows, learnings: dict[int, Learning]) -> None:
    for _, pupil, stored, kind, parts, total, level, task, milliseconds in rows:
        learning, outcome = learnings[pupil], _COUNTED.get(stored)
        learning.last_played = day
        if outcome and kind in _BONDS:
            pair = _pair(parts)
            learning.answers += 1
            learning.knowledge[pair] = after(learning.knowledge.get(pair), outcome, day)
        question = days_ago < TREND_DAYS and _question(kind, parts, total, level, task)
        if outcome and question:
            is_right = outcome is Outcome.FIRST_TIME
            learning.tries[question].add(is_right, days_ago)
            if is_right and question.pair and milliseconds is not None:
                learning.milliseconds.append(milliseconds)


@cache
def _pair(parts: str) -> Pair:
    return Pair.of(*map(int, parts.split("+")))


@lru_cache(maxsize=4096)
def _question(kind: str, parts: str, total: int, level: str, task: str) -> TrendQuestion | None:
    return question_of(stored_fact(kind, parts, total), level, task)


def _day_by_day(
    answers: QuerySet[RecordedAnswer], columns: tuple[str, ...], classroom: Classroom
) -> Iterator[tuple[date, Rows]]:
    """Rows of the time and `columns`. A busy day comes in several lists."""
    # Times stay as UTC text, which sorts as they do: parsing each would double the page's cost.
    rows = answers.values_list(Cast("given_at", TextField()), *columns)
    day, begins, ends = date.min, "", ""
    batch: Rows = []
    for row in rows.iterator(_BATCH):
        if not begins <= row[0] < ends or len(batch) == _BATCH:
            yield day, batch
            moment = datetime.fromisoformat(row[0]).replace(tzinfo=UTC)
            day, batch = moment.astimezone(classroom.teacher.zone).date(), []
            begins, ends = (
                f"{start_of(each, classroom).astimezone(UTC):%Y-%m-%d %H:%M}"
                for each in (day, day + DAY)
            )
        batch.append(row)
    yield day, batch
