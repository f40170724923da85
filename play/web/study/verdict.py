"""One line on a finished solo box: was that my choices, or the dice?"""

from decimal import Decimal
from typing import NamedTuple

from django.contrib.sessions.backends.base import SessionBase
from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from play.analysis.review import Review, review
from play.analysis.solver import solve
from play.base.locking import holds_lock, lock_session, unlock_session
from play.rules import Character, Rules
from play.web.game.sitting import Sitting
from play.web.study import figures, record

EVERY_CHOICE_BEST = gettext_noop("Every choice was the best one.")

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
        return _(EVERY_CHOICE_BEST)
    cost = figures.points(figures.cost_of_choices(reviewed))
    return _("Your choices cost %(points)s.") % {"points": cost}


def solve_unlocked(request: HttpRequest, sitting: Sitting) -> bool:
    """Get ready to judge a finished round, or for Sharp to choose. True if that let go of the lock.

    The first solve of a rule set takes as long as twenty moves, and on SQLite the lock stops every
    other writer.
    """
    setup = sitting.game.setup
    is_to_be_judged = setup.is_solo and sitting.game.round.is_over
    needs_solving = is_to_be_judged or setup.computer is Character.SHARP
    if not needs_solving or setup.rules in _solved or not holds_lock(request):
        return False
    unlock_session(request)
    solve(setup.rules)
    _solved.add(setup.rules)
    lock_session(request)
    return True
