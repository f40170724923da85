"""How a box went: kindly and in pictures for the child, and as evidence for an adult."""

from collections import Counter
from typing import NamedTuple

from django.utils.translation import gettext as _

from play.board.help import solved
from play.board.words import plus
from play.learning.evidence import KIND_NAMES, OUTCOME_NAMES, Answer, Fact, Kind, Outcome
from play.learning.facts import Asked, Sum
from play.practice.turn import Turn


class Ending(NamedTuple):
    right: list[str]
    to_try_again: list[str]


class SummaryEntry(NamedTuple):
    question: str
    outcome: Outcome
    verdict: str


def ending_of(turn: Turn) -> Ending:
    """The child's ending. A star is for a sum that they got by themselves, and not by a guess."""
    if turn.check:  # it marks nothing, in front of the child
        return Ending([], [])
    right, missed = [], []
    facts = [asked.about for asked in turn.dealt]
    # A fact's ways stand together.
    for asked, answer in sorted(
        _with_questions(turn), key=lambda e: facts.index(e[0].about) if e[0] else 0
    ):
        if not (asked or answer.fact.parts):  # trouble with a total, or being stuck, has no sum
            continue
        if answer.outcome is Outcome.HELPED:
            missed.append(solved(asked) if asked else str(answer.fact))
        elif answer.outcome is not Outcome.GUESS:
            right.append(solved(asked) if asked else str(answer.fact))
    still_missed = [each for each in dict.fromkeys(missed) if each not in right]
    return Ending(list(dict.fromkeys(right)), still_missed)


def summary_of(turn: Turn) -> dict[str, list[SummaryEntry]]:
    """The adult's summary: each question as it was asked, under the name of its kind."""
    met = Counter(
        (answer.fact.kind, _as_asked(asked, answer), answer.outcome)
        for asked, answer in _with_questions(turn)
    )
    groups: dict[str, list[SummaryEntry]] = {name: [] for name in KIND_NAMES.values()}
    for (kind, question, outcome), times in met.items():
        verdict = _(OUTCOME_NAMES[outcome]) + (f" (× {times})" if times > 1 else "")
        groups[KIND_NAMES[kind]].append(SummaryEntry(question, outcome, verdict))
    return {_(name): lines for name, lines in groups.items() if lines}


def written(fact: Fact) -> str:
    return str(fact) if fact.parts else _("Making %(total)d") % {"total": fact.total}


def _with_questions(turn: Turn) -> list[tuple[Sum | None, Answer]]:
    """Each answer with its question. A box of sums has one answer for each, in order."""
    if turn.dealt:
        return list(zip(turn.dealt, turn.answers, strict=False))
    return [(None, answer) for answer in turn.answers]


def _as_asked(asked: Sum | None, answer: Answer) -> str:
    if isinstance(asked, Asked):
        return str(asked)
    fact = answer.fact
    return f"{plus(fact.parts)} = ?" if fact.kind in (Kind.DICE, Kind.SCORE) else written(fact)
