"""Adapters for release 1.1's progress page and report, over today's one picture of a child."""

from collections import Counter, deque
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import Any, NamedTuple

from django.utils import timezone

from play.classroom.models import Classroom, Pupil
from play.classroom.progress import groups, learning, signs, trend
from play.classroom.progress.signs import Slowness, TakingAway
from play.classroom.progress.views import ProgressScreen as TodaysScreen
from play.classroom.progress.weeks import Weeks
from play.compat.learning import learner_from, right_when_last_asked
from play.practice.forms import link_to
from play.practice.learning.evidence import NUMBER_BONDS, Outcome
from play.practice.learning.facts import STEPS, NumberFact, Pair, Step, step_of
from play.practice.learning.knowledge import (
    LATELY_ANSWERS,
    LATELY_SPAN,
    FactHistory,
    Knowledge,
    Making,
    PupilStanding,
    State,
    is_nearly_all,
    is_over_a_third,
)
from play.practice.paper.worksheet import worksheet_url
from play.practice.tasks.plans import Plan, Task, Ways

STATE_NAMES = {
    State.KNOWS: "Knows it",
    State.LEARNING: "Learning",
    State.NEEDS_HELP: "Needs help",
}

TIMED_ANSWERS = LATELY_ANSWERS
MOST_GROUPS, MOST_FACTS = 3, learning.MOST_TO_TEACH
Rows = list[tuple[Any, ...]]


class Learning(learning.Learning):
    def __init__(
        self,
        pupil: Pupil,
        last_played: date | None = None,
        answers: int = 0,
        knowledge: dict[NumberFact, FactHistory] | None = None,
        known_by_week: dict[date, int] | None = None,
        tries: dict[trend.TrendQuestion, trend.Tries] | None = None,
        milliseconds: deque[int] | None = None,
    ) -> None:
        super().__init__(pupil, learner_from(knowledge or {}), last_played or timezone.localdate())
        self.portrait.known = len(self.portrait.facts_in(State.KNOWS))
        self.tries.update(tries or {})
        self.milliseconds.extend(milliseconds or ())
        vars(self).update(last_played=last_played, known_by_week=known_by_week or {})
        vars(self).update(answers=answers)


class LearningMembers(learning.Learning):
    @property
    def answers(self) -> int:
        answers = self.pupil.classroom.answers.filter(turn__pupil=self.pupil)
        return answers.filter(kind__in=NUMBER_BONDS).exclude(outcome=Outcome.GUESS).count()

    @property
    def knowledge(self) -> Knowledge:
        return {f: each for f, each in self.portrait.knowledge.items() if isinstance(f, Pair)}

    def pairs_in(self, state: State, among: Iterable[Pair] | None = None) -> list[Pair]:
        return in_order(f for f in self.portrait.facts_in(state, among) if isinstance(f, Pair))


def in_order(pairs: Iterable[Pair]) -> list[Pair]:
    return sorted(pairs, key=lambda pair: (pair.total, pair))


def weak_facts(classroom: Classroom, pupils: Iterable[Pupil]) -> list[Pair]:
    return groups.pairs_for(groups.ranking_for(learning.standings_of(classroom, list(pupils))))


class Standing(NamedTuple):
    step: Step
    met: int
    known: int
    needs_help: int

    @classmethod
    def on(cls, step: Step, knowledge: Knowledge) -> "Standing":
        states = [knowledge[fact].state for fact in step.facts if fact in knowledge]
        return cls(step, len(states), states.count(State.KNOWS), states.count(State.NEEDS_HELP))

    @property
    def state(self) -> State | None:
        if is_nearly_all(self.known, len(self.step.facts)):
            return State.KNOWS
        if is_over_a_third(self.needs_help, self.met):
            return State.NEEDS_HELP
        return State.LEARNING if self.met else None

    @property
    def mark(self) -> str:
        return {State.KNOWS: "✓", State.NEEDS_HELP: "!"}.get(self.state or State.LEARNING, "")

    @property
    def name(self) -> str:
        return STATE_NAMES[self.state] if self.state else "Not met"

    @property
    def figure(self) -> str:
        if self.state is State.NEEDS_HELP:
            return f"with {self.needs_help} of {self.met}"
        figure = f"{self.known} of {len(self.step.facts)}"
        return figure if self.state is State.KNOWS else f"knows {figure}"


class MoveOn(NamedTuple):
    to: Step
    right: int
    facts: int


def step_now(learning: learning.Learning) -> Step | None:
    if learning.step or not learning.portrait.knowledge:
        return learning.step
    return next(map(step_of, learning.goal.facts), learning.learner.step)


def move_on(learning: learning.Learning) -> MoveOn | None:
    facts, to = learning.goal.facts, learning.next_step
    if not (to and facts and learning.portrait.has_passed(learning.goal)):
        return None
    return MoveOn(to, right_when_last_asked(facts, learning.portrait.knowledge), len(facts))


@dataclass(frozen=True)
class Row:
    learning: learning.Learning
    weeks: Weeks
    step: Step | None
    trend: trend.Trend
    standings: list[Standing]
    taking_away: TakingAway | None
    slowness: Slowness | None
    move_on: MoveOn | None
    is_missing: bool

    @property
    def pupil(self) -> Pupil:
        return self.learning.pupil


def latest_lesson(learnings: list[learning.Learning]) -> date | None:
    return max((each.last_played for each in learnings if each.last_played), default=None)


def rows_of(learnings: list[learning.Learning]) -> list[Row]:
    latest = latest_lesson(learnings)
    return [
        Row(
            each,
            weeks,
            step_now(each),
            each.trend,
            [Standing.on(step, each.portrait.knowledge) for step in STEPS],
            signs.cannot_take_away(each),
            signs.right_but_slow(each),
            move_on(each),
            bool(latest and latest - (each.last_played or date.min) >= LATELY_SPAN),
        )
        for each, weeks in TodaysScreen(learnings, [], [], []).rows
    ]


class Topic(NamedTuple):
    step: Step | None
    is_taking_away: bool = False

    @property
    def name(self) -> str:
        if self.is_taking_away:
            return "Taking away"
        return self.step.label if self.step else "Other facts within 20"


class Need(NamedTuple):
    pupil: Pupil
    topic: Topic
    facts: Counter[Pair]
    struggle: float

    @property
    def weight(self) -> float:
        return self.struggle**2


class Group(NamedTuple):
    topic: Topic
    pupils: list[Pupil]
    facts: dict[Pair, int]

    @property
    def ways(self) -> Ways:
        return Ways.TAKE if self.topic.is_taking_away else Ways.BOTH

    @property
    def whiteboard_url(self) -> str:
        facts = tuple(self.facts)
        return link_to(Plan(Task.FACTS, facts=facts, ways=self.ways, on_whiteboard=True))

    @property
    def worksheet_url(self) -> str:
        return f"{worksheet_url(self.facts)}&ways={self.ways}"


def _as_released(group: groups.TeachingGroup) -> Group:
    needs = [each.portrait.needs(each.latest_lesson) for each in group.members]
    pairs = groups.pairs_for(group.things)[:MOST_FACTS]
    facts = {p: sum(p in each or Making(p.total) in each for each in needs) for p in pairs}
    topic = Topic(next(map(step_of, pairs), None), group.ways is Ways.TAKE)
    return Group(topic, [each.pupil for each in group.members], facts)


class Move(NamedTuple):
    to: Step
    ways: Ways
    rows: list[Row]


@dataclass(frozen=True)
class Tomorrow:
    groups: list[Group]
    moves: list[Move]
    to_watch: dict[str, list[Pupil]]

    @classmethod
    def of(cls, rows: list[Row]) -> "Tomorrow":
        moves: dict[tuple[Step, Ways], list[Row]] = {}
        for row in rows:
            if row.move_on and row.learning.standing is not PupilStanding.NEEDS_YOU:
                moves.setdefault((row.move_on.to, row.pupil.plan.ways), []).append(row)
        watch = {
            "Slipping": [r.pupil for r in rows if r.trend.direction is trend.Direction.SLIPPING],
            "No turn lately": [row.pupil for row in rows if row.is_missing],
            "Right but slow, as if counting": [row.pupil for row in rows if row.slowness],
        }
        return cls(
            [_as_released(group) for group in groups.groups_of([row.learning for row in rows])],
            [Move(*key, movers) for key, movers in moves.items()],
            {reason: who for reason, who in watch.items() if who},
        )


@dataclass(frozen=True)
class ProgressScreen:
    rows: list[Row]
    tomorrow: Tomorrow
    steps = STEPS
    trend_weeks = trend.TREND_WEEKS

    @property
    def has_answers(self) -> bool:
        return any(row.learning.last_played for row in self.rows)
