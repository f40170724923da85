"""A pupil's turns, each with how it went."""

from typing import NamedTuple

from play.classroom.models import PupilTurn, RecordedAnswer
from play.classroom.recording import stored_fact
from play.classroom.tally import Tally
from play.practice.evidence import Outcome
from play.practice.facts import Asked
from play.practice.plans import Level


class PastTurn(NamedTuple):
    turn: PupilTurn
    answered: int
    tally: Tally
    needed_help: list[str]

    @classmethod
    def of(cls, turn: PupilTurn) -> "PastTurn":
        answers, tally = sorted(turn.answers.all(), key=lambda answer: answer.number), Tally()
        for answer in answers:
            tally.add(answer.outcome, turn.level == Level.SHOW, 1)
        missed = [_as_asked(answer) for answer in answers if answer.outcome == Outcome.HELPED]
        return cls(turn, len(answers), tally, list(dict.fromkeys(missed)))


def _as_asked(answer: RecordedAnswer) -> str:
    try:
        return str(Asked.read(answer.asked))
    except ValueError:
        return str(stored_fact(answer.kind, answer.parts, answer.total))
