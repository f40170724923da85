"""One line on a finished solo box: was that my choices, or the dice?"""

from decimal import Decimal
from typing import NamedTuple

from django.contrib.sessions.backends.base import SessionBase
from django.http import HttpRequest

from play.analysis.review import Review, review
from play.analysis.solver import solve
from play.base.locking import holds_lock, lock_session, unlock_session
from play.rules import Rules
from play.web.game.sitting import Sitting
from play.web.study import figures, record

EVERY_CHOICE_BEST = "Every choice was the best one."

_solved: set[Rules] = set()


class Verdict(NamedTuple):
    sentence: str
    cost: Decimal
    is_perfect: bool
    is_new_best: bool


def verdict(session: SessionBase, sitting: Sitting) -> Verdict:
    rules = sitting.game.setup.rules
    reviewed = review(sitting.game.round.box, rules)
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


def solve_unlocked(request: HttpRequest, sitting: Sitting) -> bool:
    """Get ready to judge a finished round. True if that let go of the lock for a while.

    The first solve of a rule set takes as long as twenty moves, and on SQLite the lock stops every
    other writer.
    """
    setup = sitting.game.setup
    needs_solving = setup.is_solo and sitting.game.round.is_over and setup.rules not in _solved
    if not (needs_solving and holds_lock(request)):
        return False
    unlock_session(request)
    solve(setup.rules)
    _solved.add(setup.rules)
    lock_session(request)
    return True
