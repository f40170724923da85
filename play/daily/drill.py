"""Which would you shut? A set of five puzzles, and the answers given so far."""

import secrets
from dataclasses import dataclass, replace
from functools import reduce
from random import Random

from django.contrib.sessions.backends.base import SessionBase
from django.http import HttpRequest

from play.analysis import puzzles
from play.analysis.puzzles import Puzzle
from play.analysis.review import Decision, decide, review
from play.base import earlier_formats
from play.base.sessions import Codec
from play.game.session import CODEC
from play.household import record
from play.household.cookie import household_of
from play.rules import Action, Rules

KEY = "puzzles"
PUZZLES_IN_A_SET = 5
MOST_OF_YOUR_OWN = 3
_ROUNDS_SEARCHED = 20


@dataclass(frozen=True)
class Drill:
    id: str
    puzzles: tuple[Puzzle, ...]
    own: int  # how many of them, from the first, are the player's mistakes
    answers: tuple[Action, ...] = ()

    @property
    def is_finished(self) -> bool:
        return len(self.answers) == len(self.puzzles)

    @property
    def decisions(self) -> list[Decision]:
        answered = zip(self.puzzles, self.answers, strict=False)
        return [decide(answer, puzzle.options()) for puzzle, answer in answered]

    @property
    def solved(self) -> list[Puzzle]:
        judged = zip(self.puzzles, self.decisions, strict=False)
        return [puzzle for puzzle, decision in judged if not decision.cost]

    def answered(self, action: Action) -> "Drill":
        if self.is_finished or action not in self.puzzles[len(self.answers)].actions():
            raise ValueError("That is not an answer to the next puzzle.")
        return replace(self, answers=(*self.answers, action))


def new_set(request: HttpRequest, random: Random) -> Drill:
    """Whatever was solved in the last set sits this one out."""
    last = load(request.session)
    taken = {puzzle.question for puzzle in last.solved} if last else set()

    def some(pool: tuple[Puzzle, ...], most: int) -> list[Puzzle]:
        fresh = list({p.question: p for p in pool if p.question not in taken}.values())
        picked = random.sample(fresh, min(most, len(fresh)))
        taken.update(puzzle.question for puzzle in picked)
        return picked

    own = some(_mistakes(request), MOST_OF_YOUR_OWN)
    one_die = some(puzzles.where_one_die_is_better(Rules()), 1)
    room = PUZZLES_IN_A_SET - len(own) - len(one_die)
    computed = one_die + some(puzzles.where_highest_first_is_wrong(Rules()), room)
    random.shuffle(computed)
    return Drill(secrets.token_urlsafe(6), (*own, *computed), len(own))


def _check(drill: Drill) -> None:
    for puzzle in drill.puzzles:
        if not puzzle.open_tiles <= puzzle.rules.full_box or len(puzzle.actions()) < 2:
            raise ValueError("A puzzle is a position with a choice in it.")
    reduce(Drill.answered, drill.answers, replace(drill, answers=()))


_CODEC = Codec(Drill, earlier_formats.drill_1, check=_check)


def load(session: SessionBase) -> Drill | None:
    return _CODEC.read(session, KEY)


def save(session: SessionBase, drill: Drill) -> None:
    _CODEC.write(session, KEY, drill)


def _mistakes(request: HttpRequest) -> tuple[Puzzle, ...]:
    rows = record.listed_rounds(household_of(request))[:_ROUNDS_SEARCHED]
    states = filter(None, (CODEC.decode(row.state) for row in rows))
    rounds = [(state.game.round.box, state.game.setup.rules) for state in states]
    return tuple(
        puzzle
        for box, rules in rounds
        for puzzle in puzzles.from_mistakes(review(box, rules), rules)
    )
