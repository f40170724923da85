"""How a box went: kindly and in pictures for the child, and as evidence for an adult."""

from collections import Counter
from typing import NamedTuple

from play.board.words import plus
from play.practice.learning.evidence import (
    KIND_NAMES,
    OUTCOME_NAMES,
    Answer,
    Fact,
    Kind,
    Level,
    Outcome,
)
from play.practice.learning.facts import Asked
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
    """A possible guess was still right. No sum on show may answer one that is to be repeated."""
    right: list[str] = []
    missed: list[str] = []
    for asked, answer in _with_questions(turn):
        if not any(_is_about(answer.fact, repeat) for repeat in turn.to_repeat):
            group = missed if answer.outcome is Outcome.HELPED else right
            group.append(_in_numerals(asked, answer))
    missed += map(str, turn.to_repeat)
    return Ending(list(dict.fromkeys(right)), list(dict.fromkeys(missed)))


def summary_of(turn: Turn) -> dict[str, list[SummaryEntry]]:
    """Each question as it was asked, under the name of its kind."""
    verdicts = OUTCOME_NAMES | {Outcome.GUESS: "right, but could be a guess, so not counted"}
    if turn.plan.level is Level.SHOW:
        verdicts[Outcome.HELPED] = "with support, and with help"
    met = Counter(
        (answer.fact.kind, _as_asked(asked, answer), answer.outcome)
        for asked, answer in _with_questions(turn)
    )
    groups: dict[str, list[SummaryEntry]] = {name: [] for name in KIND_NAMES.values()}
    for (kind, question, outcome), times in met.items():
        verdict = f"{verdicts[outcome]} (× {times})" if times > 1 else verdicts[outcome]
        groups[KIND_NAMES[kind]].append(SummaryEntry(question, outcome, verdict))
    return {name: lines for name, lines in groups.items() if lines}


def _is_about(fact: Fact, asked: Asked) -> bool:
    return fact.parts == asked.pair or fact == Fact(Kind.TOTAL, (), asked.total)


def _with_questions(turn: Turn) -> list[tuple[Asked | None, Answer]]:
    """A box of sums has one answer for each, in order."""
    if turn.sums:
        return list(zip(turn.sums, turn.answers, strict=False))
    return [(None, answer) for answer in turn.answers]


def _as_asked(asked: Asked | None, answer: Answer) -> str:
    if asked:
        return str(asked)
    fact = answer.fact
    return f"{plus(fact.parts)} = ?" if fact.kind in (Kind.DICE, Kind.SCORE) else str(fact)


def _in_numerals(asked: Asked | None, answer: Answer) -> str:
    fact = answer.fact
    if asked:
        return solved(asked)
    if fact.kind is Kind.SCORE:
        return f"Score {fact.total}"
    if fact.kind is Kind.STUCK:
        return f"No {fact.total}"
    return str(fact) if fact.parts else f"Make {fact.total}"
