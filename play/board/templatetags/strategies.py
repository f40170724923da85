"""A strategy's name, its explanation for parents, and a worked example."""

from django import template
from django.utils.translation import gettext as _

from play.board.help import IDEA, SMALL_QUESTION, WHOLE_ANSWER, strategy_scene, sums_so_far
from play.board.pictures import working
from play.learning.strategies import Explanation, Strategy
from play.learning.strategies_in_words import FOR_PARENTS, NAMES

register = template.Library()


@register.filter
def strategy_name(strategy: Strategy) -> str:
    return _(NAMES[strategy])


@register.filter
def for_parents(strategy: Strategy) -> str:
    return _(FOR_PARENTS[strategy])


@register.inclusion_tag("board/worked_example.html")
def worked_example(explanation: Explanation) -> dict[str, object]:
    steps = [
        (
            strategy_scene(explanation, step).headline,
            working(explanation, step, sums_so_far(explanation, step), moves=False),
        )
        for step in (IDEA, SMALL_QUESTION, WHOLE_ANSWER)
    ]
    strategy = explanation.strategy
    return {"strategy": strategy, "name": strategy_name(strategy), "steps": steps}
