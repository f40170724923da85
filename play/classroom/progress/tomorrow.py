"""What the teacher could do next: small groups to teach, and pupils to move on."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from play.classroom.models import Pupil
from play.classroom.progress.findings import IN_NEED
from play.classroom.progress.learning import in_order
from play.classroom.progress.periods import DAY
from play.classroom.progress.rows import PupilRow, latest_lesson
from play.classroom.progress.trend import RECENT_DAYS, Direction, Score
from play.practice.forms import link_to
from play.practice.learning.evidence import Outcome
from play.practice.learning.facts import Pair, Step, step_of
from play.practice.learning.knowledge import State
from play.practice.paper.worksheet import worksheet_url
from play.practice.tasks.plans import Plan, Task, Ways

MOST_GROUPS, MOST_IN_A_GROUP, MOST_FACTS = 3, 6, 5
_WORTH_TEACHING = 2  # two facts, or one fact on two days running


class Topic(NamedTuple):
    step: Step | None  # None for taking away, and for facts that are in no step
    is_taking_away: bool = False

    @property
    def name(self) -> str:
        if self.is_taking_away:
            return "Taking away"
        return self.step.label if self.step else "Other facts within 20"


class Need(NamedTuple):
    pupil: Pupil
    topic: Topic
    facts: Counter[Pair]  # how many times each has needed help
    struggle: float  # the share of their recent answers that needed help

    @property
    def weight(self) -> float:
        """Squared, so that two who are lost come before five who have met something new."""
        return self.struggle**2


class Group(NamedTuple):
    topic: Topic
    pupils: list[Pupil]
    facts: dict[Pair, int]  # how many of the group need help with each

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


class Promotion(NamedTuple):
    to: Step
    ways: Ways
    rows: list[PupilRow]


@dataclass(frozen=True)
class Tomorrow:
    groups: list[Group]
    moves: list[Promotion]
    to_watch: dict[str, list[Pupil]]  # by the reason

    @classmethod
    def of(cls, rows: list[PupilRow]) -> "Tomorrow":
        # Counted back from the latest lesson, so that a holiday does not empty the groups.
        latest = latest_lesson([row.learning for row in rows])
        since = latest - RECENT_DAYS * DAY if latest else date.min
        needs = [need for row in rows if not row.is_missing and (need := _need_of(row, since))]
        groups = _groups(needs)
        placed = {pupil for group in groups for pupil in group.pupils}
        left_over = [
            need.pupil for need in needs if need.pupil not in placed and need.struggle > IN_NEED
        ]
        to_watch = {
            "Slipping": [row.pupil for row in rows if row.trend.direction is Direction.SLIPPING],
            "No turn lately": [row.pupil for row in rows if row.is_missing],
            "Often need help, but did not fit in a group": left_over,
            "Right but slow, as if counting": [row.pupil for row in rows if row.slowness],
        }
        moves = _moves([row for row in rows if row.pupil not in placed])
        return cls(groups, moves, {reason: who for reason, who in to_watch.items() if who})


def _need_of(row: PupilRow, since: date) -> Need | None:
    """A pupil's earliest need, since later steps build on it."""
    if row.taking_away:
        topic, struggle = Topic(None, is_taking_away=True), 1 - row.taking_away.taking.share
        return Need(row.pupil, topic, _missed_when_taking_away(row), struggle)
    missed: dict[Step | None, Counter[Pair]] = defaultdict(Counter)
    for pair, history in row.learning.knowledge.items():
        if history.state is State.NEEDS_HELP and history.last_asked > since:
            missed[step_of(pair)][pair] = 2 if history.day_before is Outcome.HELPED else 1
    states = {standing.step: standing.state for standing in row.standings}
    for step in (*Step, None):
        facts = missed[step]
        is_more_than_slips = step is None or states[step] is State.NEEDS_HELP or 2 in facts.values()
        if is_more_than_slips and facts.total() >= _WORTH_TEACHING:
            return Need(row.pupil, Topic(step), facts, _struggle(row))
    return None


def _struggle(row: PupilRow) -> float:
    """With no recent first tries, as at Show me or after a holiday, it goes by facts instead."""
    learning = row.learning
    score = Score.within(RECENT_DAYS, learning.tries.values())
    if score.asked:
        return 1 - score.share
    return len(learning.pairs_in(State.NEEDS_HELP)) / len(learning.knowledge)


def _missed_when_taking_away(row: PupilRow) -> Counter[Pair]:
    missed: Counter[Pair] = Counter()
    for question, tries in row.learning.tries.items():
        if question.pair and question.is_taking_away:
            score = Score.within(RECENT_DAYS, [tries])
            missed[question.pair] += score.asked - score.right
    without_zero = Counter({pair: times for pair, times in missed.items() if pair.low})
    return +without_zero or +missed  # 5 - 0 is a poor way to show what taking away is


def _groups(needs: list[Need]) -> list[Group]:
    """Each group is the neediest few that are left on one topic. Nobody is in two."""
    groups: list[Group] = []
    waiting = sorted(needs, key=lambda need: -need.weight)
    while waiting and len(groups) < MOST_GROUPS:
        by_topic: dict[Topic, list[Need]] = defaultdict(list)
        for need in waiting:
            if len(by_topic[need.topic]) < MOST_IN_A_GROUP:
                by_topic[need.topic].append(need)
        members = max(by_topic.values(), key=lambda some: sum(need.weight for need in some))
        groups.append(_group_of([need for need in needs if need in members]))
        waiting = [need for need in waiting if need.pupil not in groups[-1].pupils]
    return groups


def _group_of(members: list[Need]) -> Group:
    pupils = Counter(pair for need in members for pair in need.facts)
    times = sum((need.facts for need in members), Counter[Pair]())
    facts = sorted(in_order(pupils), key=lambda pair: (-pupils[pair], -times[pair]))[:MOST_FACTS]
    sharing = [need.pupil for need in members if need.facts.keys() & facts]
    return Group(members[0].topic, sharing, {pair: pupils[pair] for pair in facts})


def _moves(rows: list[PupilRow]) -> list[Promotion]:
    ready: dict[tuple[Step, Ways], list[PupilRow]] = defaultdict(list)
    for row in rows:
        if row.move_on and not row.taking_away:
            ready[row.move_on.to, row.pupil.plan.ways].append(row)
    moves = [Promotion(step, ways, movers) for (step, ways), movers in ready.items()]
    return sorted(moves, key=lambda move: list(Step).index(move.to))
