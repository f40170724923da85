"""The addresses that teach a sum, and the box that practises its strategy."""

from django.urls import reverse

from play.learning.facts import Counting, Step, Sum, Way
from play.learning.strategies import Explanation, sums_like
from play.practice.tasks.plans import MOST_FACTS, Plan, Task, Ways


def teach_url(asked: Sum, lesson: int = 0, language: str = "") -> str:
    """`lesson` is the id of the class whose Lesson page it leads back to."""
    query = {"sum": asked.code, "lesson": lesson, "lang": language}
    return reverse("teach", query={name: value for name, value in query.items() if value})


def plan_for(explanation: Explanation) -> Plan:
    """A box of this sum, and of the nearest ones that suit the same strategy."""
    asked = explanation.asked
    if isinstance(asked, Counting):
        return Plan(Task.STEP, step=Step.COUNTING)
    alike = (each.pair for each in sums_like(explanation) if not isinstance(each, Counting))
    pairs = [pair for pair in dict.fromkeys((asked.pair, *alike)) if pair.total]
    ways = Ways.TAKE if asked.way is Way.TAKE else Ways.ADD
    return Plan(Task.FACTS, facts=tuple(pairs[:MOST_FACTS]), ways=ways)
