"""What the teacher could do next: groups to teach, and pupils to move on."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from django.http import QueryDict

from play.classroom.progress.pupil_progress import PupilProgress
from play.learning.facts import Asked, Step, Way
from play.learning.knowledge import PupilStanding
from play.learning.teaching import Topic, topic_for
from play.practice.forms import plan_query
from play.practice.paper.worksheet import worksheet_url
from play.practice.tasks.plans import Plan, Task, Ways
from play.practice.teach.links import teach_url


def fields_for(plan: Plan | None) -> dict[str, str]:
    """What the form that sets pupils' tasks posts. None is the class's own task."""
    fields = QueryDict(plan_query(plan)).dict() if plan else {"task": ""}
    return {name: str(value) for name, value in fields.items() if name != "level"}


@dataclass(frozen=True)
class TeachingGroup:
    """Pupils to teach together, or one pupil alone. With no topic, only scores trouble them."""

    topic: Topic | None
    members: list[PupilProgress]

    @classmethod
    def among(cls, progresses: list[PupilProgress]) -> "TeachingGroup":
        topic, places = topic_for([each.mastery for each in progresses])
        return cls(topic, [progresses[place] for place in places])

    @property
    def plan(self) -> Plan:
        sums = [each for each in self.topic.sums if isinstance(each, Asked)] if self.topic else []
        if not sums:
            return Plan(Task.STEP, step=Step.COUNTING)
        taking = [asked.way is Way.TAKE for asked in sums]
        ways = Ways.TAKE if all(taking) else Ways.BOTH if any(taking) else Ways.ADD
        return Plan(Task.FACTS, facts=tuple(asked.pair for asked in sums), ways=ways)

    @property
    def whiteboard_url(self) -> str:
        lesson = self.members[0].pupil.classroom_id
        return teach_url(self.topic.sums[0], lesson, self._language) if self.topic else ""

    @property
    def worksheet_url(self) -> str:
        plan, language = self.plan, self._language and f"&lang={self._language}"
        sheet = worksheet_url(plan.facts, plan.step, self.topic.sums[0] if self.topic else None)
        return f"{sheet}&ways={plan.ways}{language}"

    @property
    def _language(self) -> str:
        """The members' language if they share one, or else the class's."""
        spoken = {each.pupil.speaks for each in self.members}
        return spoken.pop() if len(spoken) == 1 else self.members[0].pupil.classroom.language

    @property
    def fields(self) -> dict[str, str]:
        return fields_for(self.plan)


def groups_of(progresses: list[PupilProgress]) -> list[TeachingGroup]:
    """Group every pupil who needs the teacher, each time round the most needed strategy."""
    ungrouped = [each for each in progresses if each.standing is PupilStanding.NEEDS_YOU]
    groups = []
    while ungrouped:
        groups.append(TeachingGroup.among(ungrouped))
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
