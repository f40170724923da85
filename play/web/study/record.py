"""This browser's solo first tries: counts of scores, what choices cost, and the latest rounds."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from django.contrib.sessions.backends.base import SessionBase

from play.analysis.review import Review, review
from play.base import earlier_formats
from play.base.sessions import Codec
from play.rules import Action, Box, Game, IllegalAction, Roll, Round, Rules, Setup, Shut
from play.web.game.sitting import Sitting
from play.web.study import figures

KEY = "record"

SKILL_KEY = "skill"
MOST_MARKS = 150  # under all rule sets together
ROUNDS_AVERAGED = 10

RECENT_KEY = "recent"
MOST_RECENT = 20


@dataclass(frozen=True)
class Record:
    scores: dict[Rules, Counter[int]]  # how often each score was made
    totals: Counter[int]  # how often two dice made each total


class Mark(NamedTuple):
    hundredths: int  # what the round's choices cost, as its review prints it
    best: int  # how many of its real decisions were best
    decisions: int

    @classmethod
    def of(cls, reviewed: Review) -> "Mark":
        real = [decision for decision in reviewed.decisions if decision.is_real]
        best = sum(not decision.cost for decision in real)
        return cls(int(figures.cost_of_choices(reviewed) * 100), best, len(real))

    @property
    def cost(self) -> Fraction:
        return Fraction(self.hundredths, 100)


def average_cost(marks: Sequence[Mark]) -> Fraction:
    return sum((mark.cost for mark in marks), Fraction(0)) / len(marks)


def share_best(marks: Sequence[Mark]) -> Fraction | None:
    decisions = sum(mark.decisions for mark in marks)
    return Fraction(sum(mark.best for mark in marks), decisions) if decisions else None


def running(marks: Sequence[Mark]) -> list[Sequence[Mark]]:
    """For each round, the rounds that its running average covers."""
    return [marks[max(0, end - ROUNDS_AVERAGED) : end] for end in range(1, len(marks) + 1)]


@dataclass(frozen=True)
class _Skill:
    marks: dict[Rules, list[Mark]]  # oldest first

    def __post_init__(self) -> None:
        marks = (mark for some in self.marks.values() for mark in some)
        if any(mark.hundredths < 0 or not 0 <= mark.best <= mark.decisions for mark in marks):
            raise ValueError("No round can be marked so.")


@dataclass(frozen=True)
class _Recent:
    count: int = 0  # of all that have ever been added
    rounds: tuple[Game, ...] = ()  # oldest first


_RECORD = Codec(Record)
_SKILL = Codec(_Skill, earlier_formats.skill_1)
_RECENT = Codec(_Recent, earlier_formats.recent_1)


def load(session: SessionBase) -> Record:
    return _RECORD.read(session, KEY) or Record({}, Counter())


def scores_under(session: SessionBase, rules: Rules) -> Counter[int]:
    return load(session).scores.get(rules, Counter())


def marks_by_rules(session: SessionBase) -> dict[Rules, list[Mark]]:
    return (_SKILL.read(session, SKILL_KEY) or _Skill({})).marks


def recent_rounds(session: SessionBase) -> dict[int, Game]:
    """Newest first. A round keeps its number for as long as it is kept, so links stay true."""
    recent, games = _recent(session), {}
    for age, game in enumerate(reversed(recent.rounds)):
        with suppress(IllegalAction):
            if game.round.is_over:
                games[recent.count - age] = game
    return games


def best_score(session: SessionBase, rules: Rules) -> int | None:
    return min(scores_under(session, rules), default=None)


def add_ending(session: SessionBase, sitting: Sitting) -> None:
    """Call it once, as any round ends. Dice that may be known already do not count as skill."""
    if sitting.counts_for_record:
        add_round(session, sitting.game.round)
    if sitting.is_the_browsers_own and sitting.attempt == 1:
        add_recent(session, sitting.game.round)


def add_round(session: SessionBase, finished: Round) -> None:
    record, rules = load(session), finished.setup.rules
    reviewed = review(finished.box, rules)
    record.scores.setdefault(rules, Counter())[reviewed.score] += 1
    record.totals.update(throw.total for throw in finished.box.throws if len(throw.dice) == 2)
    _RECORD.write(session, KEY, record)
    add_mark(session, rules, reviewed)


def add_mark(session: SessionBase, rules: Rules, reviewed: Review) -> None:
    marks = marks_by_rules(session)
    marks.setdefault(rules, []).append(Mark.of(reviewed))
    if sum(map(len, marks.values())) > MOST_MARKS:
        del max(marks.values(), key=len)[0]
    _SKILL.write(session, SKILL_KEY, _Skill(marks))


def add_recent(session: SessionBase, finished: Round) -> None:
    recent = _recent(session)
    setup = Setup(finished.setup.rules, borrowed_seat=finished.setup.borrowed_seat)
    game = Game(setup, finished.code, actions=tuple(_actions_on(finished.box)))
    rounds = (*recent.rounds, game)[-MOST_RECENT:]
    _RECENT.write(session, RECENT_KEY, _Recent(recent.count + 1, rounds))


def _recent(session: SessionBase) -> _Recent:
    recent = _RECENT.read(session, RECENT_KEY) or _Recent()
    return _Recent(max(recent.count, len(recent.rounds)), recent.rounds)


def _actions_on(box: Box) -> Iterator[Action]:
    for throw in box.throws:
        yield Roll(len(throw.dice))
        if throw.shut:
            yield Shut(throw.shut)
