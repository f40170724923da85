"""One line on a finished solo box: was that my choices, or the dice?"""

from decimal import Decimal
from typing import NamedTuple

from django.utils.translation import gettext as _

from play.analysis.review import Review, review
from play.board import figures
from play.game.session import GameSession
from play.household import record
from play.household.models import Household


class Verdict(NamedTuple):
    sentence: str
    cost: Decimal
    is_new_best: bool


def verdict(household: Household | None, state: GameSession) -> Verdict:
    rules = state.game.setup.rules
    reviewed = review(state.game.round.box, rules)
    scores = record.scores_by_rules(household)[rules]
    # The record already holds this round, and a first round has nothing to beat.
    stands_alone = len(scores) > 1 and min(scores) == reviewed.score and scores[reviewed.score] == 1
    return Verdict(
        sentence=sentence(reviewed),
        cost=figures.cost_of_choices(reviewed),
        is_new_best=state.counts_for_record and stands_alone,
    )


def sentence(reviewed: Review) -> str:
    if not reviewed.mistakes:
        return _("Every choice was the best one.")
    cost = figures.points(figures.cost_of_choices(reviewed))
    return _("Your choices cost %(points)s.") % {"points": cost}
