"""This browser's solo first tries: counts of scores, what choices cost, and the latest rounds."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from django.contrib.sessions.backends.base import SessionBase

from play.analysis.review import Review, review
from play.base import earlier_formats
from play.base.packing import PackedCodec, now_packed
from play.board import figures
from play.household.days import HERE, MINUTE, day_of, moment
from play.household.moves import read_moves, write_moves
from play.rules import Action, Box, Game, IllegalAction, Roll, Round, Rules, Setup, Shut

KEY = "record"
BROUGHT_KEY = "brought"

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
class Brought:
    """What other browsers have counted. Each is kept apart, so that it can be brought again."""

    records: dict[str, Record] = field(default_factory=dict)
    # For each browser, the days on which another's try was earlier. Each is "score:moves".
    second_tries: dict[str, dict[date, str]] = field(default_factory=dict)


class MarkedRound(NamedTuple):
    order: int  # the minute, or a little later where the clock stood still or went back
    browser: str
    day: date | None  # for a day's box
    mark: Mark


@dataclass(frozen=True)
class ListedRound:
    order: int
    game: Game
    finished_at: int = 0  # a moment, which releases up to 1.1 did not keep
    browser: str = HERE
    number: int = field(default=0, compare=False)  # in this browser's links


@dataclass(frozen=True)
class _Skill:
    marks: dict[Rules, list[MarkedRound]]  # oldest first

    def __post_init__(self) -> None:
        marks = (marked.mark for some in self.marks.values() for marked in some)
        if any(mark.hundredths < 0 or not 0 <= mark.best <= mark.decisions for mark in marks):
            raise ValueError("No round can be marked so.")


@dataclass(frozen=True)
class _Recent:
    count: int = 0  # of all that have ever been added
    rounds: tuple[ListedRound, ...] = ()  # oldest first


def _check_brought(brought: Brought) -> None:
    for tries in brought.second_tries.values():
        if not all(word.partition(":")[0].isdecimal() for word in tries.values()):
            raise ValueError("A second try begins with its score.")


_RECORD = PackedCodec(Record, now_packed)
_BROUGHT = PackedCodec(Brought, check=_check_brought)
_SKILL = PackedCodec(_Skill, earlier_formats.skill_1, earlier_formats.skill_2)
_RECENT = PackedCodec(_Recent, earlier_formats.recent_1, earlier_formats.recent_2)


def load(session: SessionBase) -> Record:
    """Every browser's counts together, with each day's box counted once."""
    own, brought = load_counts(session)
    records = [own, *brought.records.values()]
    totals = sum((each.totals for each in records), Counter[int]())
    for day, _, moves in _second_tries(brought):
        totals -= _totals_on(read_moves(day, moves).round.box)
    played = dict.fromkeys(rules for each in records for rules in each.scores)
    return Record({rules: _scores(own, brought, rules) for rules in played}, totals)


def scores_under(session: SessionBase, rules: Rules) -> Counter[int]:
    return _scores(*load_counts(session), rules)


def marks_by_rules(session: SessionBase) -> dict[Rules, list[Mark]]:
    return {rules: [each.mark for each in some] for rules, some in load_marks(session).items()}


def recent_rounds(session: SessionBase) -> dict[int, Game]:
    """Newest first. A round keeps its number for as long as it is kept, so links stay true."""
    games = {}
    for listed in reversed(load_listed(session)):
        with suppress(IllegalAction):
            if listed.game.round.is_over:
                games[listed.number] = listed.game
    return games


def moves_in_the_record(session: SessionBase, day: date) -> str:
    """Releases up to 1.1 kept a day's moves only among the last twenty rounds."""
    rounds = recent_rounds(session).values()
    return next((write_moves(game) for game in rounds if day_of(game) == day), "")


def best_score(session: SessionBase, rules: Rules) -> int | None:
    return min(scores_under(session, rules), default=None)


def add_round(session: SessionBase, finished: Round) -> None:
    (record, _), rules = load_counts(session), finished.setup.rules
    reviewed = review(finished.box, rules)
    record.scores.setdefault(rules, Counter())[reviewed.score] += 1
    record.totals.update(_totals_on(finished.box))
    _RECORD.write(session, KEY, record)
    add_mark(session, rules, reviewed, day_of(finished))


def add_mark(session: SessionBase, rules: Rules, reviewed: Review, day: date | None = None) -> None:
    marks = load_marks(session)
    order = _after((marked.order for some in marks.values() for marked in some), moment() // MINUTE)
    marks.setdefault(rules, []).append(MarkedRound(order, HERE, day, Mark.of(reviewed)))
    save_marks(session, marks)


def add_recent(session: SessionBase, finished: Round) -> None:
    rounds = load_listed(session)
    setup = Setup(finished.setup.rules, borrowed_seat=finished.setup.borrowed_seat)
    game = Game(setup, finished.code, actions=tuple(_actions_on(finished.box)))
    order = _after((listed.order for listed in rounds), moment())
    save_listed(session, (*rounds, ListedRound(order, game, moment())))


def load_counts(session: SessionBase) -> tuple[Record, Brought]:
    own = _RECORD.read(session, KEY) or Record({}, Counter())
    return own, _BROUGHT.read(session, BROUGHT_KEY) or Brought()


def save_counts(session: SessionBase, own: Record, brought: Brought) -> None:
    _RECORD.write(session, KEY, own)
    _BROUGHT.write(session, BROUGHT_KEY, brought)


def load_marks(session: SessionBase) -> dict[Rules, list[MarkedRound]]:
    return (_SKILL.read(session, SKILL_KEY) or _Skill({})).marks


def save_marks(session: SessionBase, marks: dict[Rules, list[MarkedRound]]) -> None:
    """The rule set with most marks gives up its oldest, so that one seldom played keeps its own."""
    kept = {rules: list(some) for rules, some in marks.items() if some}
    for _ in range(sum(map(len, kept.values())) - MOST_MARKS):
        del min(kept.values(), key=lambda some: (-len(some), some[0][:2]))[0]
    _SKILL.write(session, SKILL_KEY, _Skill(kept))


def load_listed(session: SessionBase) -> tuple[ListedRound, ...]:
    return (_RECENT.read(session, RECENT_KEY) or _Recent()).rounds


def save_listed(session: SessionBase, rounds: Sequence[ListedRound]) -> None:
    before = _RECENT.read(session, RECENT_KEY) or _Recent()
    numbers, count = {listed: listed.number for listed in before.rounds}, before.count
    for listed in (kept := rounds[-MOST_RECENT:]):
        if listed not in numbers:
            numbers[listed] = count = count + 1
    numbered = tuple(replace(listed, number=numbers[listed]) for listed in kept)
    _RECENT.write(session, RECENT_KEY, _Recent(count, numbered))


def _scores(own: Record, brought: Brought, rules: Rules) -> Counter[int]:
    counts = (each.scores.get(rules, Counter()) for each in (own, *brought.records.values()))
    twice = Counter(score for _, score, _ in _second_tries(brought) if rules == Rules())
    return sum(counts, Counter[int]()) - twice


def _second_tries(brought: Brought) -> Iterator[tuple[date, int, str]]:
    for tries in brought.second_tries.values():
        for day, word in tries.items():
            score, _, moves = word.partition(":")
            yield day, int(score), moves


def _after(orders: Iterable[int], now: int) -> int:
    return max(now, max(orders, default=0) + 1)


def _totals_on(box: Box) -> Counter[int]:
    return Counter(throw.total for throw in box.throws if len(throw.dice) == 2)


def _actions_on(box: Box) -> Iterator[Action]:
    for throw in box.throws:
        yield Roll(len(throw.dice))
        if throw.shut:
            yield Shut(throw.shut)
