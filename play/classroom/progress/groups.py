"""What the teacher could do next: groups to teach, and pupils to move on."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from django.http import QueryDict
from django.urls import reverse

from play.classroom.progress.pupil_progress import PupilProgress
from play.learning.knowledge import PupilStanding
from play.learning.teaching import Topic, topic_for
from play.practice.forms import plan_query
from play.practice.paper.worksheet import worksheet_url
from play.practice.tasks.plans import Plan, Task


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
        return Plan.of_sums(self.topic.sums if self.topic else ())

    @property
    def whiteboard_url(self) -> str:
        asked, lesson = self.topic and self.topic.sums[0].code, self.members[0].pupil.classroom_id
        query = {"sum": asked, "lesson": lesson, "lang": self._language}
        return reverse("teach", query={name: value for name, value in query.items() if value})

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
