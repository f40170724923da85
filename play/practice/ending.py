"""How a box went: kindly and in pictures for the child, and as evidence for an adult."""

from collections import Counter
from typing import NamedTuple

from django.utils.translation import gettext as _

from play.board.words import plus
from play.learning.evidence import KIND_NAMES, OUTCOME_NAMES, Answer, Fact, Kind, Outcome
from play.learning.facts import Asked, Sum
from play.practice.tasks.sum_scenes import solved
from play.practice.turn import Turn


class Ending(NamedTuple):
    right: list[str]
    to_try_again: list[str]


class SummaryEntry(NamedTuple):
    question: str
    outcome: Outcome
    verdict: str


def ending_of(turn: Turn) -> Ending:
    """The child's ending: a star for each right answer, guesses and repeats included."""
    right, missed = [], []
    for asked, answer in _with_questions(turn):
        # No sum on show may answer one that is to be repeated.
        is_hidden = any(_is_about(answer.fact, repeat) for repeat in turn.to_repeat)
        if answer.outcome is not Outcome.HELPED:
            right.append("" if is_hidden else _in_numerals(asked, answer))
        elif asked and not is_hidden and asked not in turn.repeated:
            missed.append(solved_sum(asked))
    right += map(solved_sum, turn.repeated)
    missed += (str(asked) for asked in turn.to_repeat)
    return Ending(right, list(dict.fromkeys(missed)))


def summary_of(turn: Turn, *later: Turn) -> dict[str, list[SummaryEntry]]:
    """The adult's summary: each question as it was asked, under the name of its kind."""
    met = Counter(
        (answer.fact.kind, _as_asked(asked, answer), answer.outcome)
        for each in (turn, *later)
        for asked, answer in _with_questions(each)
    )
    groups: dict[str, list[SummaryEntry]] = {name: [] for name in KIND_NAMES.values()}
    for (kind, question, outcome), times in met.items():
        verdict = _(OUTCOME_NAMES[outcome]) + (f" (× {times})" if times > 1 else "")
        groups[KIND_NAMES[kind]].append(SummaryEntry(question, outcome, verdict))
    return {_(name): lines for name, lines in groups.items() if lines}


def written(fact: Fact) -> str:
    return str(fact) if fact.parts else _("Making %(total)d") % {"total": fact.total}


def _is_about(fact: Fact, asked: Sum) -> bool:
    return fact.parts == asked.about


def _with_questions(turn: Turn) -> list[tuple[Sum | None, Answer]]:
    """Each answer with its question. A box of sums has one answer for each, in order."""
    if turn.sums:
        return list(zip(turn.sums, turn.answers, strict=False))
    return [(None, answer) for answer in turn.answers]


def _as_asked(asked: Sum | None, answer: Answer) -> str:
    if isinstance(asked, Asked):
        return str(asked)
    fact = answer.fact
    return f"{plus(fact.parts)} = ?" if fact.kind in (Kind.DICE, Kind.SCORE) else written(fact)


def _in_numerals(asked: Sum | None, answer: Answer) -> str:
    """An answer written as a sum. Seeing that a total cannot be made has no sum."""
    if asked:
        return solved_sum(asked)
    return str(answer.fact) if answer.fact.parts else ""


def solved_sum(asked: Sum) -> str:
    return solved(asked) if isinstance(asked, Asked) else str(asked.answer)
