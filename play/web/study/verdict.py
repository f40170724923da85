"""One line on a finished solo box: was that my choices, or the dice?"""

from decimal import Decimal
from typing import NamedTuple

from django.contrib.sessions.backends.base import SessionBase

from play.analysis.review import Review
from play.web import figures, record
from play.web.sitting import Sitting
from play.web.study import solving

EVERY_CHOICE_BEST = "Every choice was the best one."


class Verdict(NamedTuple):
    sentence: str
    cost: Decimal
    is_perfect: bool
    is_new_best: bool


def verdict(session: SessionBase, sitting: Sitting) -> Verdict:
    rules = sitting.game.setup.rules
    reviewed = solving.review(sitting.game.round.box, rules)
    scores = record.scores_under(session, rules)
    # The record already holds this round, and a first round has nothing to beat.
    stands_alone = len(scores) > 1 and min(scores) == reviewed.score and scores[reviewed.score] == 1
    return Verdict(
        sentence=sentence(reviewed),
        cost=figures.cost_of_choices(reviewed),
        is_perfect=not reviewed.mistakes,
        is_new_best=sitting.counts_for_record and stands_alone,
    )


def sentence(reviewed: Review) -> str:
    if not reviewed.mistakes:
        return EVERY_CHOICE_BEST
    return f"Your choices cost {figures.points(figures.cost_of_choices(reviewed))}."
