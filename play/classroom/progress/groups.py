"""What the teacher could do next: groups to teach, and pupils to move on."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import chain, zip_longest
from typing import NamedTuple

from django.http import QueryDict

from play.classroom.progress.pupil_progress import MOST_TO_TEACH, PupilProgress
from play.classroom.progress.signs import cannot_take_away
from play.learning.facts import PAIRS, Count, Pair, Step
from play.learning.knowledge import Making, PupilStanding, Teachable, to_teach
from play.practice.forms import link_to, plan_query
from play.practice.paper.worksheet import worksheet_url
from play.practice.tasks.plans import MOST_FACTS, Plan, Task, Ways

MOST_IN_A_GROUP = 6


def ranking_for(progresses: list[PupilProgress]) -> list[Teachable]:
    masteries = [progress.mastery for progress in progresses]
    return to_teach(masteries, progresses[0].latest_lesson) if progresses else []


def pairs_for(things: Iterable[Teachable]) -> list[Pair]:
    """The pairs that practise these things, interleaved. A total becomes its pairs."""

    def pairs(thing: Teachable) -> list[Pair]:
        if isinstance(thing, Making):
            making = [pair for pair in reversed(PAIRS) if pair.total == thing.total]
            return [pair for pair in making if pair.low] or making
        return [thing] if isinstance(thing, Pair) else []

    return list(dict.fromkeys(filter(None, chain(*zip_longest(*map(pairs, things))))))


def fields_for(plan: Plan | None) -> dict[str, str]:
    """What the form that sets pupils' tasks posts. None is the class's own task."""
    fields = QueryDict(plan_query(plan)).dict() if plan else {"task": ""}
    return {name: str(value) for name, value in fields.items() if name != "level"}


@dataclass(frozen=True)
class TeachingGroup:
    """Pupils to teach together, or one pupil alone, and the facts that they need."""

    members: list[PupilProgress]

    @property
    def things(self) -> list[Teachable]:
        return ranking_for(self.members)[:MOST_TO_TEACH]

    @property
    def ways(self) -> Ways:
        if all(map(cannot_take_away, self.members)):
            return Ways.TAKE
        return Ways.BOTH if any(each.mastery.taking_away for each in self.members) else Ways.ADD

    @property
    def plan(self) -> Plan | None:
        things = self.things
        if things and isinstance(things[0], Count):
            return Plan(Task.STEP, step=Step.COUNTING)
        facts = tuple(pairs_for(things)[:MOST_FACTS])
        return Plan(Task.FACTS, facts=facts, ways=self.ways) if facts else None

    @property
    def whiteboard_url(self) -> str:
        return (
            link_to(replace(plan, on_whiteboard=True, language=self._language))
            if (plan := self.plan)
            else ""
        )

    @property
    def worksheet_url(self) -> str:
        plan = self.plan
        language = self._language and f"&lang={self._language}"
        return f"{worksheet_url(plan.facts, plan.step)}&ways={plan.ways}{language}" if plan else ""

    @property
    def _language(self) -> str:
        """The members' language if they share one, or else the class's."""
        spoken = {each.pupil.speaks for each in self.members}
        return spoken.pop() if len(spoken) == 1 else self.members[0].pupil.classroom.language

    @property
    def fields(self) -> dict[str, str]:
        return fields_for(self.plan)


def groups_of(progresses: list[PupilProgress]) -> list[TeachingGroup]:
    """Group every pupil who needs the teacher, each time round the most common need."""
    ungrouped = [each for each in progresses if each.standing is PupilStanding.NEEDS_YOU]
    groups = []
    while ungrouped:
        shared = set(ranking_for(ungrouped)[:1])
        members = [
            one for one in ungrouped if shared <= one.mastery.needs(one.latest_lesson).keys()
        ]
        groups.append(TeachingGroup(members[:MOST_IN_A_GROUP]))
        placed = {each.pupil for each in groups[-1].members}
        ungrouped = [each for each in ungrouped if each.pupil not in placed]
    return groups


class Promotion(NamedTuple):
    to: Plan | None  # None from chosen facts, back to the class's task
    members: list[PupilProgress]

    @property
    def fields(self) -> dict[str, str]:
        return fields_for(self.to)


def promotions_of(
    progresses: list[PupilProgress],
) -> tuple[list[Promotion], list[PupilProgress]]:
    """The ready pupils, grouped by their next task, and those with no step left to pass."""
    going: dict[Plan | None, list[PupilProgress]] = defaultdict(list)
    finished = []
    for each in progresses:
        plan = each.pupil.plan
        if each.standing is not PupilStanding.READY:
            continue
        if plan.task is Task.FACTS:
            going[None].append(each)
        elif step := each.next_step:
            going[Plan(Task.STEP, step=step, ways=plan.ways)].append(each)
        else:
            finished.append(each)
    return [Promotion(*entry) for entry in going.items()], finished
